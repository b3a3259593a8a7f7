## A map as its .json has it, which tells what the imported level should be like.

const WAYS := {
	"east": Vector3i.RIGHT, "west": Vector3i.LEFT, "south": Vector3i.BACK, "north": Vector3i.FORWARD
}

var data: Dictionary
## A cell for each run of blocks with a tag, by the tag.
var tagged := {}
var has_lights := false

# The form of each solid cell, which is empty for one that is no floor.
var _solid := {}


func _init(path: String) -> void:
	data = JSON.parse_string(FileAccess.get_file_as_string(path))
	var runs := PackedInt32Array(data.runs)
	for at: int in range(0, runs.size(), 6):
		var first := Vector3i(runs[at], runs[at + 1], runs[at + 2])
		var block: Dictionary = data.blocks[runs[at + 4]]
		has_lights = has_lights or block.light > 0
		for tag: String in block.tags:
			tagged.get_or_add(tag, []).append(first)
		if block.solid:
			var is_floor: bool = block.model in ["block", "turf", "log"]
			var form: Dictionary = data.forms[runs[at + 5]] if is_floor else {}
			for step: int in runs[at + 3]:
				_solid[first + Vector3i.RIGHT * step] = form
	for marker: Dictionary in data.markers:
		var kind: Dictionary = data.marker_kinds.filter(_is_named.bind(marker.kind))[0]
		if kind.role in ["gate", "mover"] or kind.has_prop and kind.prop.solid:
			_block_off(Vector3i(vector(marker.cell)), Vector3i(vector(marker.size)))


static func vector(point: Dictionary) -> Vector3:
	return Vector3(point.x, point.y, point.z)


## The floor cells from under [param start] to the highest one that can be reached with no jump.
func climb_from(start: Vector3) -> Array[Vector3i]:
	var first := Vector3i((start + Vector3.DOWN * 0.1).floor())
	var came_from := {first: first}
	var waiting: Array[Vector3i] = [first]
	var highest := first
	for cell: Vector3i in waiting:
		if cell.y > highest.y and shape_of(cell) == "cube":
			highest = cell
		for way: Vector3i in WAYS.values():
			for rise: int in [0, 1, -1]:
				var next := cell + way + Vector3i.UP * rise
				if not came_from.has(next) and _can_step(cell, next, way):
					came_from[next] = cell
					waiting.append(next)
	var cells: Array[Vector3i] = [highest]
	while cells[-1] != first:
		cells.append(came_from[cells[-1]])
	cells.reverse()
	return cells


## Each straight row of stairs, ramps and slabs that leads up from one cube to another, with both.
func flights() -> Array[Array]:
	var found: Array[Array] = []
	for first: Vector3i in _solid:
		if shape_of(first) not in ["", "cube"]:
			for way: Vector3i in WAYS.values():
				var cells := _flight(first - way + Vector3i.DOWN, way)
				if cells:
					found.append(cells)
	return found


func _flight(foot: Vector3i, way: Vector3i) -> Array[Vector3i]:
	var cells: Array[Vector3i] = [foot]
	while shape_of(foot) == "cube" and (cells.size() == 1 or shape_of(cells[-1]) != "cube"):
		var ahead := [cells[-1] + way + Vector3i.UP, cells[-1] + way]
		ahead = ahead.filter(func(it: Vector3i) -> bool: return _can_step(cells[-1], it, way))
		if not ahead:
			break
		cells.append(ahead[0])
	if cells[-1].y <= foot.y or shape_of(cells[-1]) != "cube":
		cells.clear()
	return cells


func shape_of(cell: Vector3i) -> String:
	var form: Dictionary = _solid.get(cell, {})
	return "cube" if form.get("upside_down") else form.get("shape", "")


func _can_step(from: Vector3i, to: Vector3i, way: Vector3i) -> bool:
	if not absf(_edge(from, way) - _edge(to, -way)) <= 0.5:
		return false
	for cell: Vector3i in [from, to]:
		for y: int in range(cell.y + 1, maxi(from.y, to.y) + 3):
			if _solid.has(Vector3i(cell.x, y, cell.z)):
				return false
	return true


## The height of a cell's top at one side, or NAN if that is not level.
func _edge(cell: Vector3i, side: Vector3i) -> float:
	match shape_of(cell):
		"cube":
			return cell.y + 1.0
		"slab":
			return cell.y + 0.5
		"stairs", "ramp":
			var ahead: Vector3i = WAYS[_solid[cell].facing]
			var foot := 0.5 if shape_of(cell) == "stairs" else 0.0
			return cell.y + {ahead: 1.0, -ahead: foot}.get(side, NAN)
	return NAN


func _block_off(first: Vector3i, size: Vector3i) -> void:
	for x: int in size.x:
		for y: int in size.y:
			for z: int in size.z:
				_solid[first + Vector3i(x, y, z)] = {}


static func _is_named(kind: Dictionary, name: String) -> bool:
	return kind.name == name
