class_name VoxpadSea
extends MeshInstance3D
## A level's sea. It stands at the middle of the map, at the height of the resting surface.

## Whether it goes on beyond the map.
@export_storage var is_endless := false
## How far the bed lies under the resting surface, with a pixel for each column.
@export_storage var depths: Image
## Each wave's amplitude, radians a metre, radians a second and first phase.
@export_storage var waves: PackedVector4Array
## The way that each wave travels or, if Y is 1, the middle of its rings.
@export_storage var sources: PackedVector3Array

var _seconds := 0.0


func _physics_process(delta: float) -> void:
	_seconds += delta
	(get_active_material(0) as ShaderMaterial).set_shader_parameter("seconds", _seconds)


## The global Y of the waves above or below a global point.
func height_at(point: Vector3) -> float:
	var at := to_local(point)
	return to_global(Vector3(at.x, _swell(at), at.z)).y


## Whether a global point is in the water. A cave under the sea's level is dry.
func holds(point: Vector3) -> bool:
	var at := to_local(point)
	var column := Vector2i((Vector2(at.x, at.z) + depths.get_size() / 2.0).floor())
	if at.y > _swell(at):
		return false
	if not Rect2i(Vector2i.ZERO, depths.get_size()).has_point(column):
		return is_endless
	return at.y >= -depths.get_pixelv(column).r


func _swell(at: Vector3) -> float:
	var height := 0.0
	for index: int in waves.size():
		var wave := waves[index]
		var source := Vector2(sources[index].x, sources[index].z)
		var flat := Vector2(at.x, at.z)
		var along := flat.distance_to(source) if sources[index].y > 0.5 else flat.dot(source)
		height += wave.x * sin(wave.y * along - wave.z * _seconds + wave.w)
	return height
