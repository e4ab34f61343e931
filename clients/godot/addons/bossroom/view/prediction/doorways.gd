extends RefCounted
## What a door does to a ship that it closes on.

## How far from a body's edge a door's faces are looked for.
const REACH := 128.0
## So that rounding a position does not put it back into the door.
const SPARE := 1.0
## How deep a body may be in a door without being caught, and in any wall where it is put.
const DOOR_DEPTH := 0.01
const WALL_DEPTH := 0.02


## Whether a body overlaps a closed door, or is wholly inside one.
static func is_caught(map: BossroomMapKind, walls: BossroomWalls, body: BossroomCircle) -> bool:
	for wall: BossroomSegment in walls.near(body.x, body.y, body.radius):
		if wall.door >= 0 and wall.normal_at(body.x, body.y).gap < body.radius - DOOR_DEPTH:
			return true
	return _is_inside_door(map, walls, body)


## Straight out through the nearest face that has room behind it. Null if no face will do.
static func way_out(
	map: BossroomMapKind, before: BossroomWalls, after: BossroomWalls, body: BossroomCircle
) -> BossroomPoint:
	var nearest: BossroomPoint = null
	for spot: BossroomPoint in _spots_beside_doors(after, body):
		if nearest and body.distance_to(spot) >= body.distance_to(nearest):
			continue
		var has_room := _fits(after, spot, body.radius) and not _is_inside_door(map, after, spot)
		if has_room and before.is_clear(body, spot, SPARE, false):
			nearest = spot
	return nearest


static func _spots_beside_doors(walls: BossroomWalls, body: BossroomCircle) -> Array[BossroomPoint]:
	var spots: Array[BossroomPoint] = []
	for face: BossroomSegment in walls.near(body.x, body.y, body.radius + REACH):
		if face.door < 0:
			continue
		var normal := face.normal_at(body.x, body.y)
		var clearance := face.radius + body.radius + SPARE
		for offset: float in [clearance, -clearance]:
			var shift := offset - normal.gap - face.radius
			spots.append(BossroomPoint.new(body.x + normal.x * shift, body.y + normal.y * shift))
	return spots


static func _fits(walls: BossroomWalls, spot: BossroomPoint, radius: float) -> bool:
	for wall: BossroomSegment in walls.near(spot.x, spot.y, radius):
		if wall.normal_at(spot.x, spot.y).gap < radius - WALL_DEPTH:
			return false
	return true


static func _is_inside_door(map: BossroomMapKind, walls: BossroomWalls, point: BossroomPoint) -> bool:
	for outline: BossroomMapKind.WallOutline in map.outlines:
		if outline.filled and outline.door >= 0 and not walls.is_open(outline.door) and outline.surrounds(point):
			return true
	return false
