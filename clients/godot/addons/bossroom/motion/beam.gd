extends RefCounted
## A beam burns from `start_tick` until just before `end_tick`, turning `turn` radians a second.

const Geometry := preload("geometry.gd")


static func angle_at(beam: BossroomState.SyncedBeam, tick: float) -> float:
	var ticks_burnt := clampf(tick, beam.start_tick, beam.end_tick) - beam.start_tick
	return beam.angle + beam.turn * ticks_burnt * Geometry.SECONDS_PER_TICK


## Its length at this tick, up to the first wall.
static func length_at(beam: BossroomState.SyncedBeam, tick: float, walls: BossroomWalls) -> float:
	var origin := BossroomPoint.new(beam.x, beam.y)
	return walls.length_of_ray(origin, origin.point_at(angle_at(beam, tick), beam.length)) if walls else beam.length


## Whether the beam touches a body at this tick, counting all that it swept since the tick before.
static func touches(beam: BossroomState.SyncedBeam, tick: float, body: BossroomCircle) -> bool:
	return _touches_within(beam, beam.length, tick, body)


## [method touches], for a beam that ends at the first wall and reaches nobody behind one.
static func reaches(beam: BossroomState.SyncedBeam, tick: float, body: BossroomCircle, walls: BossroomWalls) -> bool:
	if walls and walls.blocks_sight(BossroomPoint.new(beam.x, beam.y), body):
		return false
	return _touches_within(beam, length_at(beam, tick, walls), tick, body)


static func _touches_within(beam: BossroomState.SyncedBeam, length: float, tick: float, body: BossroomCircle) -> bool:
	var angle := angle_at(beam, tick)
	var dx := body.x - beam.x
	var dy := body.y - beam.y
	var reach := body.radius + beam.width / 2.0
	if Geometry.first_contact(-dx, -dy, cos(angle) * length - dx, sin(angle) * length - dy, reach) != Geometry.MISS:
		return true
	var swept := angle - angle_at(beam, tick - 1.0)
	if swept == 0.0 or Geometry.magnitude(dx, dy) > length:
		return false
	return absf(Geometry.turn_between(angle - swept / 2.0, atan2(dy, dx))) <= absf(swept) / 2.0
