@tool
## Makes the sun, the sky and the lamps.

const Extras := preload("extras.gd")
const FLAME := Color(1.0, 0.81, 0.58)


static func add(level: VoxpadLevel, map: Node, parts: Dictionary) -> void:
	var daylight: Dictionary = Extras.of(map).daylight
	var sky := WorldEnvironment.new()
	sky.name = "daylight"
	sky.environment = _environment(daylight)
	map.add_child(sky)
	level.daylight = sky

	var sun := DirectionalLight3D.new()
	sun.name = "sun"
	sun.basis = Basis.looking_at(-Extras.vector(daylight.towards_sun))
	sun.light_color = Extras.color(daylight.sun).linear_to_srgb()
	sun.shadow_enabled = Extras.of(map).materials == "lit"
	map.add_child(sun)
	level.sun = sun

	# Lamps are fainter by day, as they are in voxpad.
	var energy := lerpf(2.5, 1.0, minf(2.0 * daylight.ambient[1], 1.0))
	for node: Node3D in parts.get("lamp", []):
		var lamp := OmniLight3D.new()
		lamp.name = node.name
		lamp.position = node.position
		lamp.light_color = FLAME
		lamp.light_energy = energy
		lamp.omni_range = 0.7 * Extras.of(node).light
		node.replace_by(lamp)
		node.free()


static func _environment(daylight: Dictionary) -> Environment:
	var colors := ProceduralSkyMaterial.new()
	colors.sky_top_color = Extras.color(daylight.zenith)
	colors.sky_horizon_color = Extras.color(daylight.horizon)
	colors.ground_horizon_color = colors.sky_horizon_color
	colors.ground_bottom_color = colors.sky_top_color
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = colors
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Extras.color(daylight.ambient).linear_to_srgb()
	environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	return environment
