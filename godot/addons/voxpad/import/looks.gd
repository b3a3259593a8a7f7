@tool
## Makes the finished meshes itself, since Godot's import would simplify and compress them, which
## smears their light and opens gaps.

var _meshes: Dictionary[ImporterMesh, ArrayMesh] = {}
var _textures: Dictionary[Texture2D, ImageTexture] = {}
var _materials: Dictionary[Material, bool] = {}


func convert(map: Node) -> void:
	for old: ImporterMeshInstance3D in map.find_children(
		"*", "ImporterMeshInstance3D", true, false
	):
		if not _meshes.has(old.mesh):
			_meshes[old.mesh] = _mesh(old.mesh)
		var shown := MeshInstance3D.new()
		shown.name = old.name
		shown.transform = old.transform
		shown.mesh = _meshes[old.mesh]
		old.replace_by(shown)
		old.free()


func _mesh(source: ImporterMesh) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for surface: int in source.get_surface_count():
		var arrays := source.get_surface_arrays(surface)
		var colors: PackedColorArray = arrays[Mesh.ARRAY_COLOR]
		# Godot keeps eight bits, which show bands in the dark unless they are sRGB.
		for index: int in colors.size():
			colors[index] = colors[index].linear_to_srgb()
		arrays[Mesh.ARRAY_COLOR] = colors
		arrays[Mesh.ARRAY_TANGENT] = null
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
		mesh.surface_set_material(surface, _material(source.get_surface_material(surface)))
	return mesh


func _material(material: BaseMaterial3D) -> BaseMaterial3D:
	if not _materials.has(material):
		_materials[material] = true
		material.vertex_color_use_as_albedo = true
		material.vertex_color_is_srgb = true
		material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS
		material.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
		if material.albedo_texture:
			material.albedo_texture = _with_mipmaps(material.albedo_texture)
	return material


func _with_mipmaps(texture: Texture2D) -> ImageTexture:
	if not _textures.has(texture):
		var image: Image = texture.get_image().duplicate()
		image.generate_mipmaps()
		_textures[texture] = ImageTexture.create_from_image(image)
	return _textures[texture]
