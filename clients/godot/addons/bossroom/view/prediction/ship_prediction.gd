extends RefCounted
## A ship as it will be once the server has taken the inputs that are on their way.

const Bodies := preload("../bodies.gd")
const Doorways := preload("doorways.gd")
const KnownSlot := preload("../../motion/known_slot.gd")
const KnownStage := preload("../known_stage.gd")
const PredictedKit := preload("predicted_kit.gd")
const PredictedShip := preload("predicted_ship.gd")
const Statuses := preload("../statuses.gd")

var ship: PredictedShip
var kit: PredictedKit
var tick: int
## Where it is at each tick from the state's on. A blink moves the point before it too, so that it is no slide.
var path: Array[BossroomPoint]
var _stage: KnownStage
var _known: BossroomState.SyncedShip
## Null if its weapon is an ability.
var _gun: BossroomWeaponKind
var _fire_ready_tick: int
var _around := PredictedShip.ShipSurroundings.new()


## Replays [param pending], oldest first, from the state: one input a tick, as the server will.
func _init(stage: KnownStage, seat: int, pending: Array[BossroomControls]) -> void:
	var kinds := stage.kinds
	_stage = stage
	_known = stage.state.ships[seat]
	_fire_ready_tick = _known.fire_ready_tick
	var kind: BossroomShipKind = kinds.entry_at(kinds.ships, _known.kind)
	ship = PredictedShip.new(_known, kind)
	ship.seat = seat
	ship.aim = _known.aim
	kit = PredictedKit.new(stage, ship)
	tick = stage.state.tick
	path = [BossroomPoint.new(ship.x, ship.y)]
	if not kit.slots.any(func(slot: KnownSlot) -> bool: return slot.button == BossroomProtocol.ShipButton.FIRE):
		_gun = kinds.entry_at(kinds.weapons, _known.weapon)
	for input: BossroomControls in pending:
		_step(BossroomControls.new() if _known.downed else input)


## Where the ship is drawn, part of the way through its last input.
func shown_at(progress: float) -> BossroomPoint:
	var start: BossroomPoint = path[-2] if path.size() > 1 else ship
	return BossroomPoint.new(lerpf(start.x, ship.x, progress), lerpf(start.y, ship.y, progress))


func _step(input: BossroomControls) -> void:
	tick += 1
	var statuses := kit.statuses_at(tick)
	var controls := input.restrict(Statuses.disables_of(ship.kind, statuses))
	_stage.surround(_around, tick)
	_around.speed_factor = Statuses.speed_factor_of(statuses)
	if _known.steered or _known.attached_to != 0:
		_keep_course()
	else:
		_leave_door()
		ship.step_or_drive(controls, _around)
	var flown_to := BossroomPoint.new(ship.x, ship.y)
	if not _known.steered and not _known.downed:
		ship.aim = input.aim
		if _gun and controls.fire and tick >= _fire_ready_tick:
			_fire()
		kit.step(input, tick)
	if ship.x != flown_to.x or ship.y != flown_to.y:
		flown_to.move_to(ship)
		path[-1] = flown_to
	path.append(flown_to)


## A ship that is steered or carried keeps its course, so that its player's scene does not jump back in time.
func _keep_course() -> void:
	var ahead := BossroomMover.new()
	Bodies.follow_ship(ahead, _known, _stage.state, tick)
	_around.bounds.keep_inside(ahead, ship.radius)
	var from := BossroomPoint.new(_known.x, _known.y)
	ship.move_to(_around.walls.stop(from, ahead, ship.radius, _known.attached_to != 0) if _around.walls else ahead)


func _leave_door() -> void:
	var before := _stage.walls_at(tick - 1)
	if before == _around.walls or not Doorways.is_caught(_stage.map, _around.walls, ship):
		return
	var spot := Doorways.way_out(_stage.map, before, _around.walls, ship)
	if spot:
		ship.teleport(spot)


func _fire() -> void:
	_fire_ready_tick = tick + _gun.cooldown_ticks
	var shot := ship.shoot(_stage.kinds.bullets.find(_gun.bullet), ship.aim, _gun.count, _gun.spread, tick)
	# A turned ship's shots can hurt ships.
	if _known.side != BossroomProtocol.BodySide.PARTY:
		shot.seat = 0
