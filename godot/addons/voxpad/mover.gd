class_name VoxpadMover
extends VoxpadMachine
## A mover or an enemy, which follows its path.

## Seconds at each end of a path that is run to and fro.
const REST := 0.5

# Each point of one round, and the second at which it is reached.
var _points := PackedVector3Array([Vector3.ZERO])
var _times := PackedFloat64Array([0.0])
var _seconds := 0.0
var _start: Vector3


func _ready() -> void:
	super()
	_start = position
	# Before the characters, so that they are carried by where it goes in this tick.
	process_physics_priority = -1
	var path: PackedVector3Array = paths.values().front() if paths else PackedVector3Array()
	var loops := is_same(properties.get("loop"), true)
	if not loops and path:
		_go(Vector3.ZERO, REST)
	for point: Vector3 in path:
		_go(point)
	if not loops and path:
		_go(path[-1], REST)
		for index: int in range(path.size() - 2, -1, -1):
			_go(path[index])
	_go(Vector3.ZERO)
	set_physics_process(_times[-1] > 0.0)


func _physics_process(delta: float) -> void:
	if not is_running():
		return
	_seconds = fmod(_seconds + delta, _times[-1])
	var next := _times.bsearch(_seconds, false)
	var share := inverse_lerp(_times[next - 1], _times[next], _seconds)
	position = _start + _points[next - 1].lerp(_points[next], share)
	var way := (_points[next] - _points[next - 1]) * Vector3(1, 0, 1)
	if role == "enemy" and not is_zone and way:
		basis = Basis.looking_at(way)


## If anything links to it, it runs only while that is on.
func is_running() -> bool:
	return triggers.is_empty() or has_key() or is_switched()


func _go(to: Vector3, rest := 0.0) -> void:
	var given: Variant = properties.get("speed")
	var speed := clampf(given, 0.5, 16.0) if given is float else 2.0
	_times.append(_times[-1] + _points[-1].distance_to(to) / speed + rest)
	_points.append(to)
