extends "slot_formulas.gd"
## The addon's motion, as the kit's vectors name and call it. JSON goes in, and [KitForm] makes JSON of what comes out.

const Aim := preload("res://addons/bossroom/motion/aim.gd")
const Beam := preload("res://addons/bossroom/motion/beam.gd")
const Bullet := preload("res://addons/bossroom/motion/bullet.gd")
const Course := preload("res://addons/bossroom/motion/course.gd")
const Geometry := preload("res://addons/bossroom/motion/geometry.gd")
const ObstacleCells := preload("res://addons/bossroom/motion/obstacle_cells.gd")
const SegmentGrid := preload("res://addons/bossroom/motion/segment_grid.gd")
const ShipMotion := preload("res://addons/bossroom/motion/ship_motion.gd")


func turn_between(from: float, to: float) -> float:
	return Geometry.turn_between(from, to)


func first_contact(x0: float, y0: float, x1: float, y1: float, reach: float) -> float:
	return Geometry.first_contact(x0, y0, x1, y1, reach)


func course_of(body: Dictionary, state_tick: int) -> Dictionary:
	var known: BossroomState.SyncedEnemy = KitForm.fill(BossroomState.SyncedEnemy.new(), body)
	return body.merged({"courseTick": Course.tick_of(known, state_tick)})


func extrapolate(course: Dictionary, tick: float) -> BossroomMover:
	var body := _mover(course)
	var course_tick: float = course["courseTick"]
	Course.extrapolate(body, tick - course_tick)
	return body


func bounds_at(arena: Dictionary, tick: float) -> BossroomBounds:
	var known: BossroomState.SyncedArena = KitForm.fill(BossroomState.SyncedArena.new(), arena)
	return BossroomBounds.at(known, tick)


func is_inside(bounds: Dictionary, x: float, y: float, inset: float) -> bool:
	return _bounds(bounds).is_inside(x, y, inset)


func nearest_inside(bounds: Dictionary, x: float, y: float, inset: float) -> BossroomPoint:
	var point := BossroomPoint.new(x, y)
	_bounds(bounds).keep_inside(point, inset)
	return point


func obstacle_at(obstacle: Dictionary, tick: float) -> BossroomPoint:
	var centre := BossroomPoint.new()
	ObstacleCells.place(_obstacle(obstacle), tick, centre)
	return centre


func flight_offset(flight: Dictionary, age_ticks: float) -> BossroomPoint:
	var kind: BossroomBulletKind = KitForm.fill(BossroomBulletKind.new(), flight)
	var offset := BossroomPoint.new()
	Bullet.flight_offset(kind, age_ticks, offset)
	return offset


func bullet_position(volley: Dictionary, index: int, offset: Dictionary) -> BossroomPoint:
	var known: BossroomState.SyncedVolley = KitForm.fill(BossroomState.SyncedVolley.new(), volley)
	var ray := Bullet.BulletRay.new()
	var point := BossroomPoint.new()
	ray.follow(known, index)
	ray.place(_mover(offset), point)
	return point


func is_spent(spent: int, index: int) -> bool:
	return Bullet.is_spent(spent, index)


func fan(origin: Dictionary, aim: float, count: int, spread: float) -> BossroomState.SyncedVolley:
	return Bullet.fan(_mover(origin), aim, count, spread)


func beam_angle_at(beam: Dictionary, tick: float) -> float:
	return Beam.angle_at(_beam(beam), tick)


func beam_touches(beam: Dictionary, tick: float, body: Dictionary) -> bool:
	return Beam.touches(_beam(beam), tick, _mover(body))


func beam_length_at(beam: Dictionary, tick: float, walls: Array) -> float:
	return Beam.length_at(_beam(beam), tick, _walls(walls))


func beam_reaches(beam: Dictionary, tick: float, body: Dictionary, walls: Array) -> bool:
	return Beam.reaches(_beam(beam), tick, _mover(body), _walls(walls))


func zone_contains(zone: Dictionary, origin: Dictionary, point: Dictionary) -> bool:
	return _area(zone.merged(origin)).contains(_mover(point))


func zone_touches(zone: Dictionary, origin: Dictionary, body: Dictionary) -> bool:
	return _area(zone.merged(origin)).touches(_mover(body))


func zone_at(zone: Dictionary, change: Dictionary, tick: float) -> BossroomArea:
	var area := _area(zone)
	var rates: BossroomArea.ZoneRates = KitForm.fill(BossroomArea.ZoneRates.new(), change)
	var land_tick: float = change["landTick"]
	area.advance(rates, tick - land_tick)
	return area


func line_between(from: Dictionary, to: Dictionary, width: float) -> BossroomArea:
	var line := _area(from.merged({"span": width}))
	line.stretch_to(_mover(to))
	return line


func blocks_sight(obstacle: Dictionary, from: Dictionary, to: Dictionary) -> bool:
	return Geometry.blocks_sight(_mover(obstacle), _mover(from), _mover(to))


func meter_at(meter: Dictionary, tick: float) -> float:
	var known: BossroomState.SyncedMeter = KitForm.fill(BossroomState.SyncedMeter.new(), meter)
	return Course.meter_at(known, tick)


func restrict(controls: Dictionary, disables: int) -> BossroomControls:
	return KitForm.controls(controls).restrict(disables)


func stacked_factor(factor: float, stacks: int) -> float:
	return ShipMotion.stacked_factor(factor, stacks)


func step_ship(flight: Dictionary) -> Array:
	return _fly(flight, &"step")


func step_or_drive(flight: Dictionary) -> Array:
	return _fly(flight, &"step_or_drive")


func start_drive(fields: Dictionary, vx: float, vy: float, ticks: int, tick: int) -> ShipMotion:
	var ship := _ship(fields, {})
	ship.start_drive(vx, vy, ticks, tick)
	return ship


func destination(from: Dictionary, angle: float, reach: float, goal: Variant) -> BossroomPoint:
	var point: BossroomPoint = _mover.call(goal) if goal else null
	return ShipMotion.destination(_mover(from), angle, reach, point)


func velocity_to(from: Dictionary, to: Dictionary, ticks: int) -> BossroomPoint:
	return ShipMotion.velocity_to(_mover(from), _mover(to), ticks)


func aimed_point(ship: Dictionary, controls: Dictionary, reach: float, bounds: Dictionary) -> BossroomPoint:
	return Aim.aimed_point(_mover(ship), KitForm.controls(controls), reach if reach else INF, _bounds(bounds))


func aimed_ally(all: Array, ship: Dictionary, controls: Dictionary, reach: float, bounds: Dictionary) -> BossroomBody:
	var allies: Array[BossroomBody] = []
	for ally: Dictionary in all:
		allies.append(KitForm.fill(BossroomBody.new(), ally))
	return Aim.aimed_ally(allies, _mover(ship), KitForm.controls(controls), reach if reach else INF, _bounds(bounds))


func is_open_at(door: Dictionary, tick: float) -> bool:
	var known: BossroomState.SyncedDoor = KitForm.fill(BossroomState.SyncedDoor.new(), door)
	return BossroomWalls.is_open_at(known, tick)


func normal_at(wall: Dictionary, x: float, y: float) -> BossroomSegment.WallNormal:
	return _segment(wall).normal_at(x, y)


func contact_with(wall: Dictionary, x: float, y: float, dx: float, dy: float, radius: float) -> float:
	return _segment(wall).contact_with(x, y, dx, dy, radius)


func stop(walls: Array, from: Dictionary, to: Dictionary, radius: float) -> BossroomPoint:
	return _walls(walls).stop(_mover(from), _mover(to), radius, false)


func slide(walls: Array, fields: Dictionary, from: Dictionary, radius: float) -> BossroomMover:
	var body := _mover(fields.merged({"radius": radius}))
	var start := _mover(from)
	_walls(walls).slide(body, start.x, start.y, false)
	return body


## The ship after each input.
func _fly(flight: Dictionary, step: StringName) -> Array:
	var ship: ShipMotion = _ship.call(flight["ship"], flight["handling"])
	var obstacles: Dictionary[int, BossroomState.SyncedObstacle] = {}
	for obstacle: Dictionary in flight["obstacles"]:
		obstacles[obstacles.size()] = _obstacle(obstacle)
	var around := ShipMotion.ShipSurroundings.new()
	around.tick = flight["tick"]
	around.speed_factor = flight["speedFactor"]
	around.bounds = _bounds.call(flight["bounds"])
	around.terrain = ObstacleCells.new(obstacles)
	around.walls = _walls.call(flight["walls"]) if flight.has("walls") else null
	var path := []
	for input: Dictionary in flight["inputs"]:
		ship.call(step, KitForm.controls(input), around)
		path.append(KitForm.of(ship))
		around.tick += 1
	return path


func _ship(fields: Dictionary, handling: Dictionary) -> ShipMotion:
	var kind: BossroomShipKind = KitForm.fill(BossroomShipKind.new(), handling)
	return KitForm.fill(ShipMotion.new(BossroomState.SyncedShip.new(), kind), fields.merged({"speed": kind.speed}))


## It serves as a point and as a circle too.
func _mover(fields: Dictionary) -> BossroomMover:
	return KitForm.fill(BossroomMover.new(), fields)


func _bounds(fields: Dictionary) -> BossroomBounds:
	return KitForm.fill(BossroomBounds.new(), fields)


func _area(fields: Dictionary) -> BossroomArea:
	return KitForm.fill(BossroomArea.new(), fields)


func _obstacle(fields: Dictionary) -> BossroomState.SyncedObstacle:
	return KitForm.fill(BossroomState.SyncedObstacle.new(), fields)


func _beam(fields: Dictionary) -> BossroomState.SyncedBeam:
	return KitForm.fill(BossroomState.SyncedBeam.new(), fields)


func _segment(fields: Dictionary) -> BossroomSegment:
	return KitForm.fill(BossroomSegment.new(), fields)


func _walls(list: Array) -> BossroomWalls:
	var segments: Array[BossroomSegment] = []
	segments.assign(list.map(_segment))
	var half_size := BossroomProtocol.WORLD_HALF_SIZE
	return BossroomWalls.new(SegmentGrid.new(segments, half_size, half_size), [])
