extends RefCounted
## Angles, lengths and sweeps. Angles are radians from east, so a positive turn is clockwise on screen.

const SECONDS_PER_TICK := 1.0 / BossroomProtocol.TICKS_PER_SECOND
const MISS := INF


static func magnitude(x: float, y: float) -> float:
	return sqrt(x * x + y * y)


## The shortest turn from one angle to another, from -PI to PI. A half rounds up, as it does on the server.
static func turn_between(from: float, to: float) -> float:
	var turn := to - from
	return turn - TAU * floorf(turn / TAU + 0.5)


## What is left of a number once it has been sent as a `float32`.
static func to_float32(value: float) -> float:
	return PackedFloat32Array([value])[0]


## Takes away the part of its velocity that goes against the normal.
static func cancel_speed_against(body: BossroomMover, normal_x: float, normal_y: float) -> void:
	var along := body.vx * normal_x + body.vy * normal_y
	if along >= 0.0:
		return
	var share := along / (normal_x * normal_x + normal_y * normal_y)
	body.vx -= normal_x * share
	body.vy -= normal_y * share


## How far along the segment from (x0, y0) to (x1, y1), from 0 to 1, it first comes within [param reach] of the origin,
## or [constant MISS]. Pass coordinates relative to the target, and two moving circles cannot skip each other.
static func first_contact(x0: float, y0: float, x1: float, y1: float, reach: float) -> float:
	var clearance := x0 * x0 + y0 * y0 - reach * reach
	if clearance <= 0.0:
		return 0.0
	var dx := x1 - x0
	var dy := y1 - y0
	var approach := -(x0 * dx + y0 * dy)
	if approach <= 0.0:
		return MISS
	var length_squared := dx * dx + dy * dy
	var discriminant := approach * approach - length_squared * clearance
	if discriminant < 0.0:
		return MISS
	var fraction := (approach - sqrt(discriminant)) / length_squared
	return fraction if fraction <= 1.0 else MISS


## Whether a circle stands between two points. One that holds either point does not.
static func blocks_sight(obstacle: BossroomCircle, from: BossroomPoint, to: BossroomPoint) -> bool:
	if obstacle.distance_to(from) <= obstacle.radius or obstacle.distance_to(to) <= obstacle.radius:
		return false
	var x := obstacle.x
	var y := obstacle.y
	return first_contact(from.x - x, from.y - y, to.x - x, to.y - y, obstacle.radius) != MISS
