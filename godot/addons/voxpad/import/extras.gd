@tool
## Reads the extras of a .glb's nodes.


static func of(node: Node) -> Dictionary:
	return node.get_meta("extras", {})


## The nodes under [param map] that say what they are for, as an array for each "part".
static func parts(map: Node) -> Dictionary:
	var found := {}
	for node: Node in map.find_children("*", "", true, false):
		if of(node).has("part"):
			found.get_or_add(of(node).part, []).append(node)
	return found


static func vector(point: Dictionary) -> Vector3:
	return Vector3(point.x, point.y, point.z)


static func color(channels: Array) -> Color:
	return Color(channels[0], channels[1], channels[2])
