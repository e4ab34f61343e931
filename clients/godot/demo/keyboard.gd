extends RefCounted
## Reads the controls. A game of your own would use its input map.

## The key of each button but `fire`, which is the mouse's.
const KEYS: Dictionary[StringName, Key] = {
	&"dash": KEY_SPACE, &"use": KEY_F,
	&"ability1": KEY_Q, &"ability2": KEY_E, &"ability3": KEY_R,
	&"ability4": KEY_C, &"ability5": KEY_X, &"ability6": KEY_Z,
}
const HELP := "WASD moves, the mouse aims and fires, F uses, G pings, Esc leaves"


static func read(ship: BossroomShip, pointer: Vector2) -> BossroomControls:
	var controls := BossroomControls.new()
	if ship == null:
		return controls
	controls.move = Vector2(_axis(KEY_A, KEY_D), _axis(KEY_W, KEY_S))
	controls.aim = ship.position.angle_to_point(pointer)
	# An ability for a point or an ally goes by where the pointer is. Any other needs only its direction.
	if ship.slots.any(_needs_distance):
		controls.aim_distance = ship.position.distance_to(pointer)
	controls.fire = Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
	for button: StringName in KEYS:
		controls.set(button, Input.is_physical_key_pressed(KEYS[button]))
	return controls


static func name_of(button: BossroomProtocol.ShipButton) -> String:
	var control := BossroomProtocol.BUTTONS[button]
	return OS.get_keycode_string(KEYS[control]) if KEYS.has(control) else "Click"


static func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))


static func _needs_distance(slot: BossroomSlot) -> bool:
	return slot.ability.aim not in [BossroomProtocol.Aim.DIRECTION, BossroomProtocol.Aim.SELF]
