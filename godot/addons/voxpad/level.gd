class_name VoxpadLevel
extends Node3D
## The root of an imported map.

## A character has come to a marker, or into a zone.
signal marker_touched(marker: VoxpadMarker, character: CharacterBody3D)
## A character has come onto or into blocks with a tag.
signal tag_touched(tag: String, character: CharacterBody3D)

## If this is set, it starts at the spawn.
@export var player: CharacterBody3D
## Turn this off if the scene has a sun and an environment of its own.
@export var use_daylight := true
## The map's own properties.
@export var properties := {}
## In metres a second: the speed that the level is built for.
@export var character_speed := 6.0
## In metres: the highest ledge that the level expects a jump to reach.
@export var character_jump := 2.0

@export_group("Parts")
## Null if the map has none.
@export var sea: VoxpadSea
@export var sun: DirectionalLight3D
@export var daylight: WorldEnvironment
@export var marker_parent: Node3D

var _by_id := {}


func _ready() -> void:
	if not use_daylight:
		sun.queue_free()
		daylight.queue_free()
	elif (
		sun.shadow_enabled and RenderingServer.get_current_rendering_method() == "gl_compatibility"
	):
		# That renderer adds a light with shadows in sRGB, which would burn the level white.
		sun.light_energy *= 0.2
	if player and spawn():
		# The player may come later in the scene, and not be ready yet.
		spawn().place.call_deferred(player)


## The markers of a kind, or all of them.
func markers(kind := "") -> Array[VoxpadMarker]:
	var found: Array[VoxpadMarker] = []
	for node: Node in marker_parent.get_children() if marker_parent else []:
		if node is VoxpadMarker and (kind.is_empty() or node.kind == kind):
			found.append(node)
	return found


## Null if there is none with this id, or it has been freed.
func marker(id: String) -> VoxpadMarker:
	if _by_id.is_empty():
		for each: VoxpadMarker in markers():
			_by_id[each.id] = each
	return _by_id[id] if is_instance_valid(_by_id.get(id)) else null


## The spawn with this name. With no name, it is the one that voxpad's play-test starts at.
func spawn(label := "") -> VoxpadMarker:
	var first: VoxpadMarker = null
	for each: VoxpadMarker in markers("spawn"):
		if each.label == label:
			return each
		if label.is_empty() and (not first or each.label < first.label):
			first = each
	return first
