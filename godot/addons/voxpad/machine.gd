class_name VoxpadMachine
extends VoxpadMarker
## What gates and movers share: the keys and switches that work them.

var triggers: Array[VoxpadTrigger] = []

# A key counts for good, even if the game frees it once it is picked up.
var _has_key := false


## Whether a key to it has been picked up.
func has_key() -> bool:
	return _has_key


## Each toggle undoes another, and any switch that holds is enough.
func is_switched() -> bool:
	var is_toggled := false
	for index: int in triggers.size():
		if is_instance_valid(triggers[index]) and triggers[index].role == "switch":
			if triggers[index].is_on and triggers[index].holds():
				return true
			is_toggled = is_toggled != triggers[index].is_on
	return is_toggled


## Makes a key or a switch work it.
func add_trigger(trigger: VoxpadTrigger) -> void:
	triggers.append(trigger)
	if trigger.role == "key":
		trigger.changed.connect(func(is_on: bool) -> void: _has_key = _has_key or is_on)
