@tool
## Gives each marker's node its script, its data and its area.

const Extras := preload("extras.gd")
const Shapes := preload("shapes.gd")
## A key opens a gate from this far.
const KEY_REACH := 0.15


## Returns the markers by their ids.
static func convert(level: VoxpadLevel, map: Node) -> Dictionary[String, VoxpadMarker]:
	var markers: Dictionary[String, VoxpadMarker] = {}
	for group: Node in map.get_children():
		for node: Node in group.get_children():
			var data := Extras.of(node)
			if data.has("kind"):
				node.set_script(_script_for(data.get("role", "")))
				markers[data.id] = node as VoxpadMarker
				level.marker_parent = group
				_fill(markers[data.id], level, data)
	return markers


## Makes [param node], which is in the map's coordinates, a child that moves with the marker.
static func hand_over(node: Node3D, marker: Node3D) -> void:
	node.owner = null
	if node.get_parent():
		node.get_parent().remove_child(node)
	node.transform = marker.transform.affine_inverse() * node.transform
	marker.add_child(node)


static func _script_for(role: String) -> Script:
	match role:
		"gate":
			return VoxpadGate
		"mover", "enemy":
			return VoxpadMover
		"key", "switch":
			return VoxpadTrigger
	return VoxpadMarker


static func _fill(marker: VoxpadMarker, level: VoxpadLevel, data: Dictionary) -> void:
	marker.level = level
	marker.id = data.id
	marker.kind = data.kind
	marker.label = data.name
	marker.role = data.get("role", "")
	marker.is_zone = data.zone
	marker.size = Extras.vector(data.size)
	marker.properties = data.properties

	var links: Dictionary[String, PackedStringArray] = {}
	for name: String in data.links:
		links[name] = PackedStringArray([data.links[name]])
	for name: String in data.get("link_lists", {}):
		links[name] = PackedStringArray(data.link_lists[name])
	marker.links = links
	var paths: Dictionary[String, PackedVector3Array] = {}
	for name: String in data.get("paths", {}):
		paths[name] = PackedVector3Array(data.paths[name].map(Extras.vector))
	marker.paths = paths

	var area := Area3D.new()
	area.name = "area"
	area.add_child(Shapes.box(_reach(data)), true)
	hand_over(area, marker)
	marker.area = area
	marker.add_to_group("voxpad_%s" % data.kind, true)


## The box in which a body touches the marker.
static func _reach(data: Dictionary) -> AABB:
	var cells := AABB(Extras.vector(data.cell), Extras.vector(data.size))
	match data.get("role"):
		"gate", "mover":
			return cells.grow(KEY_REACH)
		"enemy" when not data.zone:
			return AABB(cells.position + Vector3(0.2, 0.0, 0.2), Vector3(0.6, 1.6, 0.6))
	# A little less, so that what stands on or beside a zone is not in it.
	return cells.grow(-0.05)
