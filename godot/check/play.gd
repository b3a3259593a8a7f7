extends SceneTree
## Plays an imported map, and compares it with its .json. The argument is the map's name.

const Blocks := preload("blocks.gd")
const Walker := preload("walker.gd")

var _name := OS.get_cmdline_user_args()[0]
var _blocks := Blocks.new("res://%s.json" % _name)
var _level: VoxpadLevel
var _walker: Walker
var _failures := 0


func _initialize() -> void:
	var checks := [_spawn, _climb, _flights, _markers, _tags, _gates, _movers, _sea, _looks]
	for check: Callable in checks:
		await _start()
		await check.call()
		_level.free()
		_walker.free()
	quit(mini(_failures, 1))


func _start() -> void:
	await physics_frame
	_level = load("res://%s.glb" % _name).instantiate()
	_walker = Walker.new()
	_level.player = _walker
	root.add_child(_level)
	root.add_child(_walker)
	await _wait(20)


func _spawn() -> void:
	var off := _walker.feet().distance_to(_level.spawn().global_position)
	_expect(_walker.is_on_floor() and off < 0.05, "stands at the spawn, %.3f m off" % off)


func _climb() -> void:
	var start := _walker.feet()
	var cells := _blocks.climb_from(start)
	var shapes := cells.map(_blocks.shape_of)
	var has_arrived := await _walker.follow(cells)
	await _wait(20)
	var is_on_top := has_arrived and absf(_walker.feet().y - cells[-1].y - 1.0) < 0.2
	var figures := [cells.size(), shapes.count("stairs"), shapes.count("slab")]
	figures += [_walker.feet().y - start.y, _walker.feet()]
	_expect(
		is_on_top and "stairs" in shapes,
		"walks %d cells with %d stairs and %d slabs, up %.1f m to %.1v" % figures
	)
	for wedge: CollisionShape3D in _level.get_node("map/ground").find_children("wedge_*"):
		wedge.free()
	_level.spawn().place(_walker)
	_expect(not await _walker.follow(cells), "is stopped once the slopes over steps are off")


## Every flight of the map, in reach or not, and at several speeds, since a snag depends on where
## a tick happens to end.
func _flights() -> void:
	var flights := _blocks.flights()
	var stuck := []
	for cells: Array[Vector3i] in flights:
		for speed: float in [2.3, 5.0, 9.0]:
			_walker.speed = speed
			_walker.stand_at(Vector3(cells[0]) + Vector3(0.5, 1.5, 0.5))
			await _wait(25)
			if not await _walker.follow(cells) or _walker.feet().y < cells[-1].y + 0.8:
				stuck.append([cells[0], speed])
	var words := [flights.size(), ", but not %s" % [stuck] if stuck else ""]
	_expect(flights and not stuck, "walks up %d flights at three speeds%s" % words)


func _markers() -> void:
	var wrong: Array = _blocks.data.markers.filter(_differs)
	var count := _level.markers().size()
	_expect(not wrong and count == _blocks.data.markers.size(), "has its %d markers" % count)
	var touched: Array[VoxpadMarker] = []
	_level.marker_touched.connect(func(it: VoxpadMarker, _who: Node) -> void: touched.append(it))
	var wanted := _level.markers().filter(_is_walked_into)
	for marker: VoxpadMarker in wanted:
		marker.place(_walker)
		await _wait(4)
	var missed := wanted.filter(func(it: VoxpadMarker) -> bool: return it not in touched)
	_expect(not missed, "is felt by %d pickups, goals and zones" % (wanted.size() - missed.size()))
	for marker: VoxpadMarker in _level.markers("barrel").slice(0, 1):
		_expect(marker.body in _at(marker.position + Vector3.UP * 0.3), "meets a barrel")


func _tags() -> void:
	for data: Dictionary in _blocks.data.markers:
		_level.marker(data.id).set_physics_process(false)
		_level.marker(data.id).position = Blocks.vector(data.position)
	await _wait(2)
	for tag: String in _blocks.tagged:
		var has_tag := func(it: Object) -> bool: return it is VoxpadTagArea and it.tag == tag
		var is_felt := func(cell: Vector3i) -> bool:
			var low := Vector3(cell) + Vector3(0.5, 0.25, 0.5)
			return (_at(low) + _at(low + Vector3.UP / 2.0)).any(has_tag)
		var cells: Array = _blocks.tagged[tag]
		_expect(cells.all(is_felt), "has an area in all %d runs tagged %s" % [cells.size(), tag])
		var touched := []
		_level.tag_touched.connect(func(it: String, _who: Node) -> void: touched.append(it))
		_walker.stand_at(Vector3(cells[-1]) + Vector3(0.5, 1.0, 0.5))
		await _wait(30)
		_expect(tag in touched, "is felt on blocks tagged %s" % tag)


func _gates() -> void:
	for trigger: VoxpadMarker in _level.markers():
		var gates := trigger.linked().filter(func(it: Node) -> bool: return it is VoxpadGate)
		if trigger is not VoxpadTrigger or not gates:
			continue
		var were_shut := gates.all(_stops_a_ray)
		trigger.place(_walker)
		await _wait(5)
		for gate: VoxpadGate in gates if trigger.role == "key" else []:
			were_shut = were_shut and _stops_a_ray(gate)
			_walker.stand_at(gate.position + _across(gate) * 0.85)
			await _wait(5)
		_level.spawn().place(_walker)
		await _wait(5)
		var words := [trigger.role, gates.size()]
		_expect(were_shut and not gates.any(_stops_a_ray), "uses a %s to open %d gates" % words)


func _movers() -> void:
	for mover: VoxpadMarker in _level.markers():
		if mover is not VoxpadMover or not mover.paths.values().any(_has_points):
			continue
		var start := mover.position
		if mover.body:
			_walker.stand_at(start + Vector3.UP * mover.size.y)
		var farthest := 0.0
		for _tick: int in 240:
			await physics_frame
			farthest = maxf(farthest, mover.position.distance_to(start))
		_expect(farthest > 1.0, "sees a %s go %.1f m" % [mover.kind, farthest])
		if mover.body:
			var off := _walker.feet().distance_to(mover.position + Vector3.UP * mover.size.y)
			_expect(off < 0.2, "is carried by it, and slips %.2f m" % off)


func _sea() -> void:
	if not _blocks.data.has_sea:
		_expect(not _level.sea, "has no sea")
		return
	_expect(not _level.sea.holds(_walker.feet() + Vector3.UP), "is dry at the spawn")
	var floats := _level.markers("float")
	var height_of := func(it: VoxpadMarker) -> float: return it.body.global_position.y
	var before := floats.map(height_of)
	await _wait(40)
	var afloat := 0
	for index: int in floats.size():
		var middle := floats[index].body.global_position
		var is_in_water := _level.sea.holds(middle + Vector3.DOWN * 0.36)
		afloat += int(
			is_in_water and middle.y != before[index] and middle.y > _level.sea.position.y - 1
		)
	_expect(afloat == floats.size(), "has %d of %d floats on the waves" % [afloat, floats.size()])


func _looks() -> void:
	var lamps := _level.find_children("*", "OmniLight3D").size()
	_expect((lamps > 0) == _blocks.has_lights, "has %d lamps" % lamps)
	var baked := _materials(_level)
	var other: Node = load("res://%s-lit.glb" % _name).instantiate()
	var lit := _materials(other)
	other.free()
	var is_lit := func(it: BaseMaterial3D) -> bool:
		return it.shading_mode != it.SHADING_MODE_UNSHADED
	_expect(not baked.any(is_lit) and lit.any(is_lit), "has baked or lit materials, as exported")
	var tiled := baked.filter(func(it: BaseMaterial3D) -> bool: return it.albedo_texture != null)
	var is_crisp := func(it: BaseMaterial3D) -> bool:
		var image := it.albedo_texture.get_image()
		return image.has_mipmaps() and not image.is_compressed()
	_expect(tiled and tiled.all(is_crisp), "has mipmaps in its %d tiled surfaces" % tiled.size())
	var files := Array(DirAccess.get_files_at("res://"))
	_expect(not files.any(func(it: String) -> bool: return it.ends_with(".png")), "adds no .png")


func _differs(data: Dictionary) -> bool:
	var marker := _level.marker(data.id)
	if not marker or marker.kind != data.kind or marker.label != data.name:
		return true
	if marker is not VoxpadMover and marker.position != Blocks.vector(data.position):
		return true
	for property: Dictionary in data.properties:
		var found: Variant = marker.properties.get(property.name)
		var wanted: Variant = property.get(property.type, property.text)
		if property.type.begins_with("link"):
			found = marker.linked(property.name).map(func(it: VoxpadMarker) -> String: return it.id)
			wanted = property.get("links", [property.text] if property.text else [])
		elif property.type == "path":
			found = Array(marker.paths[property.name])
			wanted = property.path.map(Blocks.vector)
		if found != wanted:
			return true
	return false


func _is_walked_into(marker: VoxpadMarker) -> bool:
	return marker.kind in ["pickup", "checkpoint", "goal", "kill_zone"]


func _has_points(path: PackedVector3Array) -> bool:
	return not path.is_empty()


func _across(gate: VoxpadGate) -> Vector3:
	for way: Vector3 in Blocks.WAYS.values():
		var beside := gate.position + way * (gate.size / 2.0 + Vector3.ONE / 2.0) + Vector3.UP
		if _hit(gate.position + Vector3.UP, beside + way * 0.4, [gate.body.get_rid()]).is_empty():
			if _blocks.shape_of(Vector3i(beside.floor())).is_empty():
				return way
	return Vector3.ZERO


func _stops_a_ray(gate: VoxpadGate) -> bool:
	var middle := gate.position + Vector3.UP
	var way := _across(gate) * (gate.size / 2.0 + Vector3.ONE * 0.4)
	return not _hit(middle + way, middle - way, [_walker.get_rid()]).is_empty()


func _hit(from: Vector3, to: Vector3, except: Array[RID]) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(from, to, 1, except + [_walker.get_rid()])
	return root.world_3d.direct_space_state.intersect_ray(query)


func _at(point: Vector3) -> Array:
	var query := PhysicsPointQueryParameters3D.new()
	query.position = point
	query.collide_with_areas = true
	var found := root.world_3d.direct_space_state.intersect_point(query)
	return found.map(func(it: Dictionary) -> Object: return it.collider)


func _materials(level: Node) -> Array:
	var found := []
	for node: MeshInstance3D in level.find_children("*", "MeshInstance3D"):
		if node is not VoxpadSea:
			found += range(node.mesh.get_surface_count()).map(node.mesh.surface_get_material)
	return found


func _wait(ticks: int) -> void:
	for _tick: int in ticks:
		await physics_frame


func _expect(holds: bool, what: String) -> void:
	_failures += int(not holds)
	print("  %s %s" % ["ok    " if holds else "FAILED", what])
