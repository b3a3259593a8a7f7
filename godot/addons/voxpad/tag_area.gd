class_name VoxpadTagArea
extends Area3D
## The blocks that have one tag. It reaches just out of solid ones, and so feels what is on them.

@export var tag := ""
@export var level: VoxpadLevel


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _on_body_entered(other: Node3D) -> void:
	if other is CharacterBody3D:
		level.tag_touched.emit(tag, other)
