class_name VoxpadGate
extends VoxpadMachine
## A gate, which is seen and solid until it is opened.

signal changed(is_open: bool)

## A game may set it. It then stays so until a key or a switch changes it.
var is_open := false:
	set(value):
		if is_open != value:
			is_open = value
			visible = not value
			_set_solid.call_deferred(not value)
			changed.emit(value)

var _starts_open := false
var _is_unlocked := false
var _was_wanted_open := false


func _ready() -> void:
	super()
	_starts_open = is_same(properties.get("open"), true)
	_was_wanted_open = _starts_open
	is_open = _starts_open


func _physics_process(_delta: float) -> void:
	_is_unlocked = _is_unlocked or has_key() and is_touched()
	var is_wanted_open := _is_unlocked or is_switched() != _starts_open
	# It does not shut on a character.
	if is_wanted_open != _was_wanted_open and (is_wanted_open or not is_touched()):
		_was_wanted_open = is_wanted_open
		is_open = is_wanted_open


## This takes in the areas of its tagged blocks, but not its own.
func _set_solid(is_solid: bool) -> void:
	for child: Node in get_children():
		if child == body or child is VoxpadTagArea:
			for shape: Node in child.get_children():
				shape.set("disabled", not is_solid)
