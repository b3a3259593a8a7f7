@tool
## Makes the bodies of blocks and props, and the areas of tagged blocks.

const Extras := preload("extras.gd")
const Markers := preload("markers.gd")
const Shapes := preload("shapes.gd")
## An area reaches this far out of solid blocks, so that it feels what stands on them.
const SKIN := 0.05


static func add_bodies(map: Node, parts: Dictionary, markers: Dictionary) -> void:
	var ground := StaticBody3D.new()
	var has_own_surface := false
	for node: Node in parts.get("solid", []) + parts.get("steps", []):
		var data := Extras.of(node)
		has_own_surface = has_own_surface or data.part == "solid" and not data.has("marker")
		var body := _body_of(markers[data.marker]) if data.has("marker") else ground
		if node is ImporterMeshInstance3D:
			body.add_child(Shapes.surface(node.mesh))
		for corners: Array in data.get("wedges", []):
			_add_numbered(body, Shapes.wedge(corners, 0.0))
		_remove(node)
	# These are for projects without the add-on, and have the gates and movers built in.
	for node: Node in map.get_children():
		if node.name.contains("-colonly"):
			if node.name.begins_with("collision") and not has_own_surface:
				ground.add_child(Shapes.surface(node.mesh))
			node.free()
	ground.name = "ground"
	map.add_child(ground)

	for marker: VoxpadMarker in markers.values():
		var ends: Array = Extras.of(marker).get("prop_box", []).map(Extras.vector)
		# As in voxpad: what is picked up, walked into or made of blocks has no box.
		if ends and marker.role in ["", "switch"]:
			_body_of(marker).add_child(Shapes.box(AABB(ends[0], ends[1] - ends[0])))


static func add_areas(
	level: VoxpadLevel, map: Node, parts: Dictionary, markers: Dictionary
) -> void:
	for node: Node in parts.get("tag", []):
		var data := Extras.of(node)
		var margin := SKIN if data.solid else 0.0
		var area := Area3D.new()
		area.set_script(VoxpadTagArea)
		area.set("tag", data.tag)
		area.set("level", level)
		area.name = "tag_%s" % data.tag.validate_node_name()
		# The ending keeps Godot from reading a tag such as "wheel" as an import hint.
		area.name += "_area"
		for ends: Array in data.boxes:
			var low := Vector3(ends[0], ends[1], ends[2])
			var bounds := AABB(low, Vector3(ends[3], ends[4], ends[5]) - low)
			_add_numbered(area, Shapes.box(bounds.grow(margin)))
		for corners: Array in data.wedges:
			_add_numbered(area, Shapes.wedge(corners, margin))
		if data.has("marker"):
			Markers.hand_over(area, markers[data.marker])
		else:
			map.add_child(area, true)
		_remove(node)


## Godot's own search for a free name takes quadratic time.
static func _add_numbered(parent: Node, child: Node) -> void:
	child.name = "%s_%d" % [child.name, parent.get_child_count()]
	parent.add_child(child)


static func _body_of(marker: VoxpadMarker) -> StaticBody3D:
	if not marker.body:
		var body := StaticBody3D.new() if marker.role != "mover" else AnimatableBody3D.new()
		body.name = "body"
		if body is AnimatableBody3D:
			# With this on, it would not follow its parent.
			body.sync_to_physics = false
		Markers.hand_over(body, marker)
		marker.body = body
	return marker.body


## Frees a node, and its group with the last one.
static func _remove(node: Node) -> void:
	var group := node.get_parent()
	node.free()
	if group.get_child_count() == 0:
		group.free()
