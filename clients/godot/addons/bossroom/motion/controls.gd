class_name BossroomControls
extends "../generated/buttons.gd"
## All that a player decides in one tick. A new one is hands off, and a button is true while it is down.

const Geometry := preload("geometry.gd")

## Any larger and a float no longer says which way it points.
const _MAX_AIM := 1e6

## From -1 to 1. A diagonal is no faster than a straight line.
var move_x: float
var move_y: float
## Both at once, as [method Input.get_vector] gives them.
var move: Vector2:
	get:
		return Vector2(move_x, move_y)
	set(direction):
		move_x = direction.x
		move_y = direction.y
## Radians, as [method Vector2.angle] gives them.
var aim: float
## How far along [member aim] the player points. At 0, as far as an ability reaches.
var aim_distance: float
## The id of the body that an ability for an ally is meant for. At 0, the one nearest to where they point.
var ally: int


## Whether these bits of [enum BossroomProtocol.Disables] take a button away.
static func is_disabled(button: BossroomProtocol.ShipButton, disables: int) -> bool:
	return BossroomProtocol.DISABLED_BY[button] & disables != 0


## Whether a button is down, such as a slot's.
func is_down(button: BossroomProtocol.ShipButton) -> bool:
	return get(BossroomProtocol.BUTTONS[button])


## Puts a button down, or lets it up.
func set_down(button: BossroomProtocol.ShipButton, down: bool) -> void:
	set(BossroomProtocol.BUTTONS[button], down)


## Bit `i` is for button `i`.
func pack_buttons() -> int:
	var bits := 0
	for button: int in BossroomProtocol.BUTTONS.size():
		if get(BossroomProtocol.BUTTONS[button]):
			bits |= 1 << button
	return bits


## A copy with the buttons of these bits, and with its steering and aim as the server will take them.
func with_buttons(bits: int) -> BossroomControls:
	var copy := BossroomControls.new()
	copy.move_x = _as_sent(move_x, -1.0, 1.0)
	copy.move_y = _as_sent(move_y, -1.0, 1.0)
	copy.aim = Geometry.to_float32(Geometry.turn_between(0.0, aim)) if absf(aim) <= _MAX_AIM else 0.0
	copy.aim_distance = _as_sent(aim_distance, 0.0, 2.0 * BossroomProtocol.WORLD_HALF_SIZE)
	copy.ally = ally & 0xffffffff
	for button: int in BossroomProtocol.BUTTONS.size():
		if bits & (1 << button):
			copy.set(BossroomProtocol.BUTTONS[button], true)
	return copy


## The controls that are left to a ship with these bits of [enum BossroomProtocol.Disables].
func restrict(disables: int) -> BossroomControls:
	if disables == 0:
		return self
	var bits := pack_buttons()
	for button: int in BossroomProtocol.BUTTONS.size():
		if is_disabled(button, disables):
			bits &= ~(1 << button)
	var left := with_buttons(bits)
	left.aim = aim
	if disables & BossroomProtocol.Disables.MOVE:
		left.move = Vector2.ZERO
	return left


## Adding 0 turns -0 into 0.
static func _as_sent(value: float, least: float, most: float) -> float:
	return Geometry.to_float32(clampf(value, least, most)) + 0.0 if is_finite(value) else 0.0
