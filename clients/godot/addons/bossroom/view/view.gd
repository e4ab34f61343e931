class_name BossroomView
extends RefCounted
## What a game asks of a [BossroomScene]: who is where, what a zone covers and where a cast would go.

const Aim := preload("../motion/aim.gd")
const Bullet := preload("../motion/bullet.gd")
const Geometry := preload("../motion/geometry.gd")
const KnownStage := preload("known_stage.gd")
const SceneAssembly := preload("scene_assembly.gd")
const ShipMotion := preload("../motion/ship_motion.gd")


## A new scene of a state at a tick, with no prediction or smoothing. It sends no input.
static func scene_at(state: BossroomState, kinds: BossroomKinds, tick: float) -> BossroomScene:
	var stage := KnownStage.new()
	stage.update(state, kinds)
	return SceneAssembly.new(stage).scene_at(tick)


## The enemies, allies and neutrals: every body that is not a ship.
static func other_bodies(scene: BossroomScene) -> Array[BossroomEnemy]:
	return scene.enemies + scene.allies + scene.neutrals


## The ship, enemy, ally or neutral with this id, or null.
static func body_by_id(scene: BossroomScene, id: int) -> BossroomBody:
	for bodies: Array in [scene.ships, scene.enemies, scene.allies, scene.neutrals]:
		for body: BossroomBody in bodies:
			if body.id == id:
				return body
	return null


## The walls of a scene's map, with its doors as they are there, or null outside a map.
static func walls_in(scene: BossroomScene) -> BossroomWalls:
	if not scene.map:
		return null
	var open: Array[bool] = []
	for door: BossroomMapKind.MapDoor in scene.map.doors:
		open.append(door.open)
	return scene.map.kind.walls_with(open)


## What a ship's use button would use, or null. That is never what it carries.
static func usable_from(scene: BossroomScene, ship: BossroomBody) -> BossroomEnemy:
	var walls := walls_in(scene)
	var nearest: BossroomEnemy = null
	var nearest_gap := INF
	for body: BossroomEnemy in other_bodies(scene):
		if body.use_range == 0.0 or body.attached_to == ship.id:
			continue
		var gap := ship.distance_to(body) - body.radius
		if gap <= body.use_range and gap < nearest_gap and not (walls and walls.blocks_sight(ship, body)):
			nearest = body
			nearest_gap = gap
	return nearest


## A zone's area as its rates will have made it, this many ticks after its scene.
static func zone_ahead(zone: BossroomZone, ticks: float) -> BossroomArea:
	var area := BossroomArea.new(zone.x, zone.y)
	area.reshape(zone.shape, zone.angle, zone.reach, zone.span)
	if zone.rates:
		area.advance(zone.rates, ticks - zone.ticks_to_land)
	return area


## Whether a zone's shape holds a point, such as the mouse's.
static func zone_contains(zone: BossroomArea, point: Vector2) -> bool:
	return zone.contains(BossroomPoint.new(point.x, point.y))


## Whether a body is where a zone hits, allowing for `by_edge` and `needs_sight`. In a map, give [method walls_in].
static func zone_covers(
	zone: BossroomZone, body: BossroomCircle, obstacles: Array[BossroomObstacle], walls: BossroomWalls = null
) -> bool:
	if not (zone.touches(body) if zone.by_edge else zone.contains(body)):
		return false
	if not zone.needs_sight:
		return true
	for obstacle: BossroomObstacle in obstacles:
		if Geometry.blocks_sight(obstacle, zone, body):
			return false
	return not (walls and walls.blocks_sight(zone, body))


## Those among whom an ability that is aimed at an ally, or at the downed, picks.
static func allies_for(scene: BossroomScene, slot: BossroomSlot) -> Array[BossroomBody]:
	var allies: Array[BossroomBody] = []
	if slot.ability.aim == BossroomProtocol.Aim.DOWNED:
		allies.assign(scene.ships.filter(func(ship: BossroomShip) -> bool: return ship.downed))
	elif slot.ability.aim == BossroomProtocol.Aim.ALLY:
		for ship: BossroomShip in scene.ships:
			if not ship.downed and ship.side == BossroomProtocol.BodySide.PARTY:
				allies.append(ship)
		allies.append_array(scene.allies.filter(func(ally: BossroomEnemy) -> bool: return not ally.untargetable))
	return allies


## What the slot's ability would do if it were cast with these controls.
static func aiming_mark(
	scene: BossroomScene, ship: BossroomShip, slot: BossroomSlot, controls: BossroomControls
) -> BossroomAimingMark:
	var ability := slot.ability
	var mark := BossroomAimingMark.new()
	var allies := allies_for(scene, slot)
	if ability.is_movement():
		allies.erase(ship)
	mark.ally = Aim.aimed_ally(allies, ship, controls, ability.range, scene.bounds)
	if ability.aim == BossroomProtocol.Aim.POINT:
		mark.point = Aim.aimed_point(ship, controls, ability.range, scene.bounds)
	elif mark.ally:
		mark.point = BossroomPoint.new(mark.ally.x, mark.ally.y)
	if slot.preview and (mark.ally or not ability.is_for_ally()):
		var angle := ship.angle_to(mark.ally) if mark.ally and mark.ally != ship else controls.aim
		_mark_preview(mark, ship, slot, angle, walls_in(scene))
	return mark


static func _mark_preview(
	mark: BossroomAimingMark, ship: BossroomShip, slot: BossroomSlot, angle: float, walls: BossroomWalls
) -> void:
	var preview := slot.preview
	if preview.kind == BossroomProtocol.Preview.BEAM:
		mark.area = _line(ship, angle, preview.reach, preview.span, walls)
	elif preview.bullet:
		var end := BossroomPoint.new()
		Bullet.flight_offset(preview.bullet, preview.bullet.life_ticks, end)
		mark.area = _line(ship, angle, Geometry.magnitude(end.x, end.y), 2.0 * preview.bullet.radius, walls)
	elif preview.kind == BossroomProtocol.Preview.ZONE:
		var at: BossroomPoint = ship if preview.on_self or slot.ability.aim == BossroomProtocol.Aim.SELF else mark.point
		if at:
			mark.area = BossroomArea.new(at.x, at.y)
			mark.area.reshape(preview.shape, angle, preview.reach, preview.span)
	else:
		var end := ShipMotion.destination(ship, angle, preview.reach, mark.point)
		mark.point = walls.stop(ship, end, ship.radius, false) if walls else end
		if preview.kind == BossroomProtocol.Preview.LUNGE:
			mark.area = _line(ship, angle, ship.distance_to(mark.point), 2.0 * ship.radius, walls)


## Up to the first wall.
static func _line(from: BossroomPoint, angle: float, reach: float, span: float, walls: BossroomWalls) -> BossroomArea:
	var line := BossroomArea.new(from.x, from.y)
	var length := walls.length_of_ray(from, from.point_at(angle, reach)) if walls else reach
	line.reshape(BossroomProtocol.ZoneShape.LINE, angle, length, span)
	return line
