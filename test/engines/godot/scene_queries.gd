extends RefCounted
## What a game may ask of a frame's scene, as the kit's README lists it.

const ZONE_TICKS := 10.0
const WALL_REACH := 300.0


static func of(scene: BossroomScene, seat: int, controls: BossroomControls) -> Dictionary:
	var own: BossroomShip = scene.ships.filter(func(ship: BossroomShip) -> bool: return ship.id == seat)[0]
	var bodies := []
	bodies.append_array(scene.ships)
	bodies.append_array(BossroomView.other_bodies(scene))
	var walls := BossroomView.walls_in(scene)
	var answer := {}
	answer["usable"] = scene.ships.map(
		func(ship: BossroomShip) -> int: return _id_of(BossroomView.usable_from(scene, ship))
	)
	answer["slots"] = own.slots.map(func(slot: BossroomSlot) -> Dictionary: return _of_slot(scene, own, slot, controls))
	answer["zones"] = scene.zones.map(func(zone: BossroomZone) -> Dictionary: return _of_zone(scene, zone, bodies))
	if walls:
		answer["walls"] = _of_walls(walls, own, controls.aim, bodies)
	return answer


static func _of_slot(
	scene: BossroomScene, own: BossroomShip, slot: BossroomSlot, controls: BossroomControls
) -> Dictionary:
	var mark := BossroomView.aiming_mark(scene, own, slot, controls)
	var allies := BossroomView.allies_for(scene, slot)
	return {"allies": allies.map(_id_of), "point": mark.point, "ally": _id_of(mark.ally), "area": mark.area}


static func _of_zone(scene: BossroomScene, zone: BossroomZone, bodies: Array) -> Dictionary:
	var walls := BossroomView.walls_in(scene)
	var covered := bodies.filter(
		func(body: BossroomBody) -> bool: return BossroomView.zone_covers(zone, body, scene.obstacles, walls)
	)
	return {"ahead": BossroomView.zone_ahead(zone, ZONE_TICKS), "covers": covered.map(_id_of)}


static func _of_walls(walls: BossroomWalls, own: BossroomShip, aim: float, bodies: Array) -> Dictionary:
	return {
		"hidden": bodies.filter(func(body: BossroomBody) -> bool: return walls.blocks_sight(own, body)).map(_id_of),
		"ray": walls.length_of_ray(own, own.point_at(aim, WALL_REACH)),
		"near": walls.near(own.x, own.y, WALL_REACH).size(),
	}


static func _id_of(body: BossroomBody) -> int:
	return body.id if body else 0
