class_name VoxpadMarker
extends Node3D
## A marker or a zone. It stands at the middle of its floor, and faces along its -Z.

## A character has come into its area.
signal touched(character: CharacterBody3D)

## A body is placed this far above the floor, since one that starts in it may fall through.
const CLEARANCE := 0.02

@export var id := ""
@export var kind := ""
## The name that the builder gave it, which may be empty.
@export var label := ""
## Such as "gate" or "exit", or empty.
@export var role := ""
@export var is_zone := false
## Along the map's axes, whatever the marker faces.
@export var size := Vector3.ONE
## Its flags, numbers, texts and choices.
@export var properties := {}
## The ids that each of its links names. [method linked] gives the nodes.
@export var links: Dictionary[String, PackedStringArray] = {}
## The points of each path, from the marker and along the map's axes.
@export var paths: Dictionary[String, PackedVector3Array] = {}

@export_group("Parts")
@export var level: VoxpadLevel
@export var area: Area3D
## Null unless it is a gate, a mover, a float or a solid prop.
@export var body: StaticBody3D


func _ready() -> void:
	area.body_entered.connect(_on_body_entered)


## The markers that one of its links names, or that any does.
func linked(property := "") -> Array[VoxpadMarker]:
	var found: Array[VoxpadMarker] = []
	for key: String in links:
		for other: String in links[key] if property in ["", key] else PackedStringArray():
			if level.marker(other) and level.marker(other) not in found:
				found.append(level.marker(other))
	return found


## Stands a character here, facing as the marker does, wherever its origin is within its shapes.
func place(character: CharacterBody3D) -> void:
	var lowest := INF
	for holder: int in character.get_shape_owners():
		if character.is_shape_owner_disabled(holder):
			continue
		for index: int in character.shape_owner_get_shape_count(holder):
			var bounds := character.shape_owner_get_shape(holder, index).get_debug_mesh().get_aabb()
			lowest = minf(lowest, (character.shape_owner_get_transform(holder) * bounds).position.y)
	var lift := CLEARANCE - (lowest * character.scale.y if is_finite(lowest) else 0.0)
	character.global_position = global_position + Vector3.UP * lift
	character.global_rotation = Vector3(0.0, global_rotation.y, 0.0)
	character.velocity = Vector3.ZERO
	character.reset_physics_interpolation()


## Whether a character is in its area.
func is_touched() -> bool:
	var bodies := area.get_overlapping_bodies() if area.monitoring else []
	return bodies.any(func(it: Node) -> bool: return it is CharacterBody3D)


func _on_body_entered(other: Node3D) -> void:
	if other is CharacterBody3D:
		touched.emit(other)
		level.marker_touched.emit(self, other)
