extends RefCounted
## Where what moves at a steady rate has got to: a body on its course, or a meter.

const Geometry := preload("geometry.gd")


## The tick at which a body was at its (x, y). The state has only that tick's low byte.
static func tick_of(body: BossroomState.SyncedEnemy, state_tick: int) -> int:
	return state_tick - ((state_tick - body.course_tick_low) & 0xff)


## Moves it on by this many ticks of its velocity.
static func extrapolate(body: BossroomMover, ticks: float) -> void:
	var seconds := ticks * Geometry.SECONDS_PER_TICK
	body.x += body.vx * seconds
	body.y += body.vy * seconds


## Gives [param body] the place and velocity that an enemy, an ally or a neutral has at a tick.
static func follow(body: BossroomMover, known: BossroomState.SyncedEnemy, state_tick: int, tick: float) -> void:
	body.x = known.x
	body.y = known.y
	body.vx = known.vx
	body.vy = known.vy
	extrapolate(body, tick - tick_of(known, state_tick))


## A meter drifts from its last value until it meets a bound.
static func meter_at(meter: BossroomState.SyncedMeter, tick: float) -> float:
	var drift := meter.per_second * maxf(0.0, tick - meter.tick) * Geometry.SECONDS_PER_TICK
	return clampf(meter.value + drift, meter.min, meter.max)
