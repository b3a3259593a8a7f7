@tool
extends EditorPlugin

var _importer := VoxpadImporter.new()


func _enter_tree() -> void:
	# First, so that it gets the meshes before Godot rounds their colours.
	GLTFDocument.register_gltf_document_extension(_importer, true)


func _exit_tree() -> void:
	GLTFDocument.unregister_gltf_document_extension(_importer)
