extends RefCounted
## What a player aims an ability at.

## For controls that give no distance, and an ability that has no range.
const USUAL_AIM_DISTANCE := 400.0
## An ally may have moved by this much since its healer saw it in range.
const ALLY_SLACK := 60.0


static func aimed_point(
	ship: BossroomPoint, controls: BossroomControls, reach: float, bounds: BossroomBounds
) -> BossroomPoint:
	var wanted := controls.aim_distance
	if wanted == 0.0:
		wanted = reach if is_finite(reach) else USUAL_AIM_DISTANCE
	var point := ship.point_at(controls.aim, minf(wanted, reach))
	bounds.keep_inside(point, 0.0)
	return point


## The one that the controls name or, if they name none of these, the one in reach that is nearest to the aim.
static func aimed_ally(
	allies: Array[BossroomBody], ship: BossroomPoint, controls: BossroomControls, reach: float, bounds: BossroomBounds
) -> BossroomBody:
	var point := aimed_point(ship, controls, reach, bounds)
	var nearest: BossroomBody = null
	for ally: BossroomBody in allies:
		if ally.id == controls.ally:
			return ally if ship.distance_to(ally) <= reach + ALLY_SLACK else null
		if ship.distance_to(ally) <= reach and (not nearest or point.distance_to(ally) < point.distance_to(nearest)):
			nearest = ally
	return nearest
