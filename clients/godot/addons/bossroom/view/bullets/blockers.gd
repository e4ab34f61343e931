extends RefCounted
## Guesses where the rest of the party is going, so as to leave out the bullets that they will stop.

const Bodies := preload("../bodies.gd")
const BulletBlocker := preload("bullet_blocker.gd")
const Geometry := preload("../../motion/geometry.gd")
const KnownStage := preload("../known_stage.gd")
const ShipMotion := preload("../../motion/ship_motion.gd")
const Statuses := preload("../statuses.gd")


## Those of the party but for the ship in [param own_seat]. [param earlier] has each ship's velocity a patch before.
static func of(stage: KnownStage, own_seat: int, earlier: Dictionary[int, Vector2i]) -> Array[BulletBlocker]:
	var state := stage.state
	var blockers: Array[BulletBlocker] = []
	for seat: int in state.ships:
		var ship := state.ships[seat]
		if seat != own_seat and not (ship.downed or ship.untargetable or ship.side != BossroomProtocol.BodySide.PARTY):
			var velocity := Vector2i(ship.vx, ship.vy)
			var is_steering := seat in earlier and state.tick >= ship.dash_end_tick
			blockers.append(_of_ship(ship, stage, velocity - earlier[seat] if is_steering else Vector2i.ZERO))
	for ally: BossroomState.SyncedEnemy in state.allies.values():
		if ally.hp > 0 and not ally.untargetable:
			var body := Bodies.position_of(ally, state)
			body.radius = ally.radius
			blockers.append(BulletBlocker.new(body))
	return blockers


## As if its player went on steering as they seem to.
static func _of_ship(ship: BossroomState.SyncedShip, stage: KnownStage, change: Vector2i) -> BulletBlocker:
	var kind: BossroomShipKind = stage.kinds.entry_at(stage.kinds.ships, ship.kind)
	if ship.attached_to != 0:
		var body := BossroomMover.new()
		body.radius = kind.radius
		Bodies.follow_ship(body, ship, stage.state, stage.state.tick)
		return BulletBlocker.new(body)
	var around := ShipMotion.ShipSurroundings.new()
	stage.surround(around, stage.state.tick)
	around.speed_factor = Statuses.speed_factor_of(Statuses.at(ship.statuses, stage.kinds, stage.state.tick))
	var controls := _likely_steering(ship, change, ship.speed * around.speed_factor)
	return BulletBlocker.new(ShipMotion.new(ship, kind), controls, around)


## A ship's velocity changes along a straight line to the one that its player wants, nearly always at full speed.
static func _likely_steering(ship: BossroomState.SyncedShip, change: Vector2i, speed: float) -> BossroomControls:
	var controls := BossroomControls.new()
	if speed == 0.0:
		return controls
	controls.move_x = ship.vx / speed
	controls.move_y = ship.vy / speed
	var throttle := Geometry.magnitude(controls.move_x, controls.move_y)
	if change == Vector2i.ZERO or throttle == 0.0 or absf(throttle - 1.0) < 0.001:
		return controls
	var towards_x := change.x / Geometry.magnitude(change.x, change.y)
	var towards_y := change.y / Geometry.magnitude(change.x, change.y)
	# Where that line next meets full speed or, if it does not, comes nearest.
	var nearest := -(controls.move_x * towards_x + controls.move_y * towards_y)
	var half := sqrt(maxf(0.0, nearest * nearest + 1.0 - throttle * throttle))
	var ahead := maxf(0.0, nearest - half if throttle > 1.0 else nearest + half)
	controls.move_x += towards_x * ahead
	controls.move_y += towards_y * ahead
	return controls
