extends SceneTree
## Saves views of an imported map. The arguments are the map's name and a folder.

const Blocks := preload("blocks.gd")
const Walker := preload("walker.gd")

var _name := OS.get_cmdline_user_args()[0]
var _folder := OS.get_cmdline_user_args()[1]
var _camera := Camera3D.new()


func _initialize() -> void:
	var blocks := Blocks.new("res://%s.json" % _name)
	root.add_child(_camera)
	for file: String in [_name, _name + "-lit"]:
		await physics_frame
		# Software draws too slowly to show every tick of the walk.
		RenderingServer.render_loop_enabled = false
		var level: VoxpadLevel = load("res://%s.glb" % file).instantiate()
		var walker := _shown_walker()
		root.add_child(level)
		root.add_child(walker)
		level.spawn().place(walker)
		var spawn := level.spawn().global_position
		var size := Blocks.vector(blocks.data.size)
		var middle := Blocks.vector(blocks.data.origin) + size * Vector3(0.5, 0.2, 0.5)
		await _save(file + "-above", middle + Vector3(0.45, 0.35, 0.6) * size.x, middle)
		await _save(
			file + "-spawn", spawn + level.spawn().basis * Vector3(2, 3, 6), walker.position
		)

		var cells := blocks.climb_from(spawn)
		var stairs := cells.map(blocks.shape_of).find("stairs")
		await walker.follow(cells.slice(0, stairs + 2))
		var behind := Vector3(cells[maxi(stairs - 3, 0)]) + Vector3(1.2, 3.2, 1.2)
		await _save(file + "-stairs", behind, walker.position)
		for gate: VoxpadMarker in level.markers("gate").slice(-1):
			var at := gate.position + Vector3.UP * 1.5
			await _save(file + "-gate", at + gate.basis * Vector3(-1, 0.3, -5), at)
		level.free()
		walker.free()
	quit()


func _shown_walker() -> Walker:
	var capsule := CapsuleMesh.new()
	capsule.radius = 0.3
	capsule.height = Walker.HEIGHT
	var shown := MeshInstance3D.new()
	shown.mesh = capsule
	var walker := Walker.new()
	walker.add_child(shown)
	return walker


func _save(view: String, eye: Vector3, target: Vector3) -> void:
	_camera.look_at_from_position(eye, target)
	await process_frame
	RenderingServer.force_draw()
	root.get_texture().get_image().save_png("%s/%s.png" % [_folder, view])
