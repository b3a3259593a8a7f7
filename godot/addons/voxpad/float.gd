class_name VoxpadFloat
extends AnimatableBody3D
## The hull of a crate or a boat, which rises and tilts with the waves where it lies.

@export var size := Vector3.ONE
## Relative to water.
@export var density := 0.5

var _sea: VoxpadSea


func _ready() -> void:
	_sea = (get_parent() as VoxpadMarker).level.sea
	# One that has sunk or run aground stays as it is.
	var keel := to_global(Vector3.DOWN * (size.y / 2.0 + 0.05))
	set_physics_process(_sea != null and density < 1.0 and _sea.holds(keel))


func _physics_process(_delta: float) -> void:
	var marker: Node3D = get_parent()
	var across := _rise(marker.global_basis.x * size.x / 2.0)
	var along := _rise(marker.global_basis.z * size.z / 2.0)
	var up := along.cross(across).normalized()
	var middle := global_position
	middle.y = _sea.height_at(middle) + size.y * (0.5 - density)
	global_transform = Transform3D(Basis.looking_at(-along, up), middle)


## From one side of the hull to the other, along the surface.
func _rise(half: Vector3) -> Vector3:
	var rise := _sea.height_at(global_position + half) - _sea.height_at(global_position - half)
	return 2.0 * half + Vector3.UP * rise
