extends CharacterBody3D
## A character with Godot's defaults, its origin at its middle, and no code for steps or jumps.

const HEIGHT := 1.7

var speed := 5.0
## The level direction that it walks in, or zero.
var way := Vector3.ZERO


func _init() -> void:
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.3
	capsule.height = HEIGHT
	var holder := CollisionShape3D.new()
	holder.shape = capsule
	add_child(holder)


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity += get_gravity() * delta
	velocity.x = way.x * speed
	velocity.z = way.z * speed
	move_and_slide()


func feet() -> Vector3:
	return global_position + Vector3.DOWN * HEIGHT / 2.0


func stand_at(point: Vector3) -> void:
	global_position = point + Vector3.UP * (HEIGHT / 2.0 + 0.02)
	velocity = Vector3.ZERO


## Walks over the middle of each cell, and returns false if it gets stuck.
func follow(cells: Array[Vector3i]) -> bool:
	for cell: Vector3i in cells:
		for tick: int in 121:
			var ahead := (Vector3(cell) + Vector3.ONE / 2.0 - global_position) * Vector3(1, 0, 1)
			way = ahead.normalized()
			if ahead.length() < 0.1:
				break
			if tick == 120:
				way = Vector3.ZERO
				return false
			await get_tree().physics_frame
	way = Vector3.ZERO
	return true
