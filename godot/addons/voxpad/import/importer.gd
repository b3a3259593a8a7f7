@tool
class_name VoxpadImporter
extends GLTFDocumentExtension
## Turns a .glb from voxpad into a [VoxpadLevel], and leaves every other file alone.

const Extras := preload("extras.gd")
const Lights := preload("lights.gd")
const Looks := preload("looks.gd")
const Markers := preload("markers.gd")
const Physics := preload("physics.gd")
const Water := preload("water.gd")


func _import_preflight(state: GLTFState, _extensions: PackedStringArray) -> Error:
	var document := state.json
	if document.get("asset", {}).get("generator") != "voxpad":
		return ERR_SKIP
	if not document.get("nodes", []).any(_is_whole_map):
		push_warning("%s is from an older voxpad. Export it again to get a level." % state.filename)
		return ERR_SKIP
	# Otherwise each tile becomes a file in the project, and is compressed to a blur.
	state.set_handle_binary_image(GLTFState.HANDLE_BINARY_EMBED_AS_UNCOMPRESSED)
	return OK


func _import_post(_state: GLTFState, root: Node) -> Error:
	var map: Node3D = root if Extras.of(root).has("daylight") else root.get_child(0)
	var settings := Extras.of(map)
	root.set_script(VoxpadLevel)
	var level := root as VoxpadLevel
	level.properties = settings.properties
	level.character_speed = settings.character.speed
	level.character_jump = settings.character.jump

	var parts := Extras.parts(map)
	var markers := Markers.convert(level, map)
	Physics.add_bodies(map, parts, markers)
	Physics.add_areas(level, map, parts, markers)
	Water.add(level, map, parts)
	Lights.add(level, map, parts)
	for piece: Node3D in parts.get("piece", []):
		Markers.hand_over(piece, markers[Extras.of(piece).marker])
	Looks.new().convert(map)
	for node: Node in root.find_children("*", "", true, false):
		node.owner = root
	return OK


static func _is_whole_map(node: Dictionary) -> bool:
	return node.get("extras", {}).has("daylight")
