extends RefCounted
## Hides corrections. When a patch moves a body, the jump is kept as an offset that fades.

const Geometry := preload("../../motion/geometry.gd")

## A correction halves this often.
const HALF_LIFE_MS := 60.0
## A bigger jump is a teleport, and is shown as one.
const MAX_SMOOTHED_DISTANCE := 250.0
## The same for a ship that can blink.
const MAX_SMOOTHED_BLINK := 80.0

var _before: Dictionary[int, SmoothedBody]
var _after: Dictionary[int, SmoothedBody]
var _last_ms := 0.0
var _fade := 1.0
var _elapsed_seconds := 0.0
var _is_correcting := false
var _own_seat: int
var _own_jump: BossroomPoint


## Call it before each frame's [method smooth] calls. [param is_correcting] says whether a patch has come since the
## last frame. How far that moved the own ship is known exactly. Any other body's jump is judged from its velocity.
func begin_frame(now_ms: float, is_correcting: bool, own_seat: int, own_jump: BossroomPoint) -> void:
	var elapsed_ms := maxf(0.0, now_ms - _last_ms)
	_fade = 0.5 ** (elapsed_ms / HALF_LIFE_MS)
	_elapsed_seconds = minf(elapsed_ms / 1000.0, 4.0 * Geometry.SECONDS_PER_TICK)
	_last_ms = now_ms
	_is_correcting = is_correcting
	_own_seat = own_seat
	_own_jump = own_jump
	_before = _after
	_after = {}


func smooth(body: BossroomBody) -> void:
	var shown: SmoothedBody = _before.get(body.id)
	if shown:
		_fade_offset(shown, body)
	else:
		shown = SmoothedBody.new()
	_after[body.id] = shown
	shown.x = body.x
	shown.y = body.y
	shown.vx = body.vx
	shown.vy = body.vy
	body.x += shown.offset_x
	body.y += shown.offset_y


func _fade_offset(shown: SmoothedBody, body: BossroomBody) -> void:
	var x := shown.offset_x
	var y := shown.offset_y
	if body.id == _own_seat:
		x -= _own_jump.x
		y -= _own_jump.y
	elif _is_correcting:
		x -= body.x - shown.x - shown.vx * _elapsed_seconds
		y -= body.y - shown.y - shown.vy * _elapsed_seconds
	var length := sqrt(x * x + y * y) * _fade
	var is_smoothed := length <= MAX_SMOOTHED_BLINK or (length <= MAX_SMOOTHED_DISTANCE and not _may_have_blinked(body))
	shown.offset_x = x * _fade if is_smoothed else 0.0
	shown.offset_y = y * _fade if is_smoothed else 0.0


func _may_have_blinked(body: BossroomBody) -> bool:
	var ship := body as BossroomShip
	if not ship or ship.id == _own_seat:
		return false
	return ship.slots.any(func(slot: BossroomSlot) -> bool: return slot.ability.makes(BossroomProtocol.Preview.BLINK))


## A body as it was in the last frame, and how far from there it was drawn.
class SmoothedBody:
	extends BossroomMover

	var offset_x: float
	var offset_y: float
