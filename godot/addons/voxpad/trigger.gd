class_name VoxpadTrigger
extends VoxpadMarker
## A key or a switch, which works the gates and movers that it links to.

signal changed(is_on: bool)

## Whether the key is held, or the switch is on. A game may set it.
var is_on := false:
	set(value):
		if is_on != value:
			is_on = value
			changed.emit(value)

var _seconds_left := 0.0


func _ready() -> void:
	super()
	touched.connect(_on_touched)
	set_physics_process(holds())
	for other: VoxpadMarker in linked():
		if other is VoxpadMachine and other.role != "enemy":
			other.add_trigger(self)


func _physics_process(delta: float) -> void:
	if is_touched():
		_seconds_left = properties.seconds
	if _seconds_left > 0.0:
		_seconds_left -= delta
		is_on = _seconds_left > 0.0


## Whether it is a switch that stays on for a time, and does not toggle.
func holds() -> bool:
	var seconds: Variant = properties.get("seconds")
	return role == "switch" and seconds is float and seconds > 0.0


func _on_touched(_character: CharacterBody3D) -> void:
	if role == "key":
		is_on = true
		hide()
		area.set_deferred("monitoring", false)
	elif not holds():
		is_on = not is_on
