@tool
## Replaces the flat sea with one that has waves, and gives the floats their bodies.

const Extras := preload("extras.gd")
const Shapes := preload("shapes.gd")
const SHADER := preload("../sea.gdshader")
## In linear RGB, under white light.
const SHALLOW := Color(0.06, 0.55, 0.55)
const DEEP := Color(0.01, 0.13, 0.36)
const GRAVITY := 9.81
## Waves start this part of a turn apart, as in voxpad.
const STAGGER := 0.618034
const MOST_CELLS := 256


static func add(level: VoxpadLevel, map: Node, parts: Dictionary) -> void:
	for flat: Node in parts.get("sea", []):
		var sea := _sea(Extras.of(map), Extras.of(flat).beds)
		flat.free()
		map.add_child(sea)
		level.sea = sea
	for model: Node3D in parts.get("float", []):
		_add_hull(model.get_parent(), model)


static func _add_hull(marker: VoxpadMarker, model: Node3D) -> void:
	var data := Extras.of(model)
	var size := Vector3(data.size[0], data.size[1], data.size[2])
	var hull := AnimatableBody3D.new()
	hull.set_script(VoxpadFloat)
	hull.set("size", size)
	hull.set("density", data.density)
	hull.position = model.position
	hull.add_child(Shapes.box(AABB(-size / 2.0, size)))
	model.owner = null
	marker.remove_child(model)
	model.name = "model"
	model.position = Vector3.ZERO
	hull.add_child(model)
	hull.name = "hull"
	marker.add_child(hull)
	marker.body = hull


static func _sea(settings: Dictionary, beds: Array) -> VoxpadSea:
	var node := MeshInstance3D.new()
	node.set_script(VoxpadSea)
	var sea := node as VoxpadSea
	var size := Extras.vector(settings.size)
	sea.name = "sea"
	sea.position = (Extras.vector(settings.origin) + size / 2.0) * Vector3(1, 0, 1)
	sea.position.y = settings.sea.level
	sea.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	sea.is_endless = settings.get("terrain", {}).get("endless", false)
	sea.depths = _depths(beds, settings.sea.level, int(size.x), int(size.z))

	var waves := PackedVector4Array()
	var sources := PackedVector3Array()
	for wave: Dictionary in settings.sea.waves:
		var number: float = TAU / wave.wavelength
		var phase := TAU * STAGGER * waves.size()
		if wave.source == "point":
			sources.append(Vector3(wave.x - sea.position.x, 1.0, wave.z - sea.position.z))
		else:
			var way := Vector3.FORWARD.rotated(Vector3.DOWN, deg_to_rad(wave.heading))
			sources.append(way)
			phase += number * way.dot(sea.position)
		waves.append(Vector4(wave.amplitude, number, sqrt(GRAVITY * number), fposmod(phase, TAU)))
	sea.waves = waves
	sea.sources = sources

	var plane := PlaneMesh.new()
	plane.size = Vector2(size.x, size.z)
	plane.subdivide_width = mini(int(size.x), MOST_CELLS) - 1
	plane.subdivide_depth = mini(int(size.z), MOST_CELLS) - 1
	plane.material = _material(sea, settings.daylight)
	sea.mesh = plane
	# The shader moves the rim of an endless sea out to the horizon.
	sea.extra_cull_margin = 4000.0 if sea.is_endless else 16.0
	return sea


## [param beds] has a length and a height for each run of columns.
static func _depths(beds: Array, level: float, width: int, length: int) -> Image:
	var depths := PackedFloat32Array()
	for index: int in range(0, beds.size(), 2):
		for _column: int in int(beds[index]):
			depths.append(level - beds[index + 1])
	var image := Image.create_from_data(
		width, length, false, Image.FORMAT_RF, depths.to_byte_array()
	)
	# Not every GPU can filter whole floats.
	image.convert(Image.FORMAT_RH)
	return image


static func _material(sea: VoxpadSea, daylight: Dictionary) -> ShaderMaterial:
	var light: Color = (
		Extras.color(daylight.ambient) + Extras.color(daylight.sun) * daylight.towards_sun.y
	)
	var material := ShaderMaterial.new()
	material.shader = SHADER
	material.set_shader_parameter("depths", ImageTexture.create_from_image(sea.depths))
	material.set_shader_parameter("is_endless", sea.is_endless)
	material.set_shader_parameter("wave_count", sea.waves.size())
	material.set_shader_parameter("waves", sea.waves)
	material.set_shader_parameter("sources", sea.sources)
	material.set_shader_parameter("shallow", (SHALLOW * light).linear_to_srgb())
	material.set_shader_parameter("deep", (DEEP * light).linear_to_srgb())
	material.set_shader_parameter("horizon", Extras.color(daylight.horizon))
	return material
