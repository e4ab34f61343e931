extends "../../motion/slot_caster.gd"
## A ship's abilities, as they will be once the server has taken its inputs. It moves the ship for a lunge or a blink.

const Aim := preload("../../motion/aim.gd")
const Bodies := preload("../bodies.gd")
const KnownSlot := preload("../../motion/known_slot.gd")
const KnownStage := preload("../known_stage.gd")
const PredictedShip := preload("predicted_ship.gd")
const Slots := preload("../slots.gd")
const Statuses := preload("../statuses.gd")

var slots: Array[KnownSlot]
## By name, the id in the state of each meter in the purse.
var meter_ids: Dictionary[String, int]
var _stage: KnownStage
var _known: BossroomState.SyncedShip
var _own: PredictedShip
## The state's own casts gave these, and they end when those are predicted to.
var _held_in_state: Array[BossroomStatusKind]
## A turned ship's casts can hurt ships, and so give a warning.
var _least_ticks: int
# What is being pressed.
var _slot: KnownSlot
var _input: BossroomControls


## Whether a client can tell where this ability's zone will be. One on its nearest foe is left to the server.
static func is_zone_predicted(ability: BossroomAbilityKind) -> bool:
	var is_placed := ability.aim == BossroomProtocol.Aim.POINT or ability.aim == BossroomProtocol.Aim.SELF
	return ability.makes(BossroomProtocol.Preview.ZONE) and (is_placed or ability.preview.on_self)


func _init(stage: KnownStage, own: PredictedShip) -> void:
	_stage = stage
	_own = own
	_known = stage.state.ships[own.seat]
	slots = Slots.slots_of(_known, stage.kinds, stage.state.tick)
	meter_ids = Slots.meters_of(stage.state, stage.kinds, own.seat)
	Slots.fill_purse(self, meter_ids, stage.state)
	for slot: KnownSlot in slots:
		if slot.cast:
			_held_in_state.append(slot.cast.ability.status)
	if _known.side != BossroomProtocol.BodySide.PARTY:
		var wanted := stage.kinds.min_warning_ticks
		_least_ticks = wanted if wanted >= 0 else BossroomProtocol.MIN_WARNING_TICKS


func statuses_at(at_tick: float) -> Array[BossroomStatus]:
	var statuses: Array[BossroomStatus] = []
	for status: BossroomStatus in Statuses.at(_known.statuses, _stage.kinds, at_tick):
		if status.kind not in _held_in_state:
			statuses.append(status)
	for slot: KnownSlot in slots:
		var held := slot.cast.ability.status if slot.cast else null
		if held and not statuses.any(func(other: BossroomStatus) -> bool: return other.kind == held):
			statuses.append(BossroomStatus.new(held, 1, BossroomProtocol.NEVER - at_tick))
	return statuses


## Whether one of its buttons casts this ability, and a client can tell where its zone will be.
func predicts_zone_of(ability: BossroomAbilityKind) -> bool:
	if not ability or not is_zone_predicted(ability):
		return false
	return slots.any(func(slot: KnownSlot) -> bool: return slot.ability.leads_to(ability))


## One tick, after the ship has moved. As on the server, every button is pressed before any cast lands or ends.
func step(input: BossroomControls, at_tick: int) -> void:
	tick = at_tick
	_input = input
	var casting: Array[KnownSlot] = []
	for slot: KnownSlot in slots:
		_slot = slot
		slot.press(input.is_down(slot.button), self)
		if slot.cast:
			# Of two movements that land together, the one that began later has the last word.
			casting.insert(casting.bsearch_custom(slot, _began_earlier, false), slot)
	for slot: KnownSlot in casting:
		var cast := slot.cast
		if cast.ability.is_held() and cast.ability.aim == BossroomProtocol.Aim.DIRECTION:
			cast.angle = input.aim
		if at_tick == cast.release_tick and cast.ability.is_movement():
			_move(cast, Slots.preview_in(slot, cast.ability))
		if at_tick >= cast.end_tick:
			slot.finish_cast(at_tick)


func start(ability: BossroomAbilityKind) -> KnownCast:
	if Slots.is_held_back(_slot, ability, Statuses.hindrance_of(_known, _own.kind, statuses_at(tick))):
		return null
	var cast := KnownCast.new(ability, int(tick), _least_ticks)
	if not _aim(cast):
		return null
	if not cast.is_charging():
		_show(cast)
	return cast


func release(cast: KnownCast) -> bool:
	if not _aim(cast):
		return false
	cast.land_at(int(tick) + _least_ticks)
	_show(cast)
	return true


func stop(cast: KnownCast) -> void:
	var now := int(tick)
	if cast.ability.makes(BossroomProtocol.Preview.LUNGE) and _own.drive_end_tick > now + 1:
		_own.drive_end_tick = now + 1
		_own.vx = 0.0
		_own.vy = 0.0
	for zone: BossroomState.SyncedZone in _own.zones:
		if zone.mechanic == cast.ability.index:
			zone.end_tick = mini(zone.end_tick, now)


static func _began_earlier(slot: KnownSlot, other: KnownSlot) -> bool:
	return slot.cast.start_tick < other.cast.start_tick


## Returns false if it is for an ally, and there is none.
func _aim(cast: KnownCast) -> bool:
	var ability := cast.ability
	cast.angle = _input.aim
	if ability.aim == BossroomProtocol.Aim.POINT:
		cast.goal = Aim.aimed_point(_own, _input, ability.range, _stage.bounds_at(tick))
	if not ability.is_for_ally():
		return true
	var ally := Aim.aimed_ally(_allies_for(ability), _own, _input, ability.range, _stage.bounds_at(tick))
	if ally and ally.id != _own.seat:
		cast.angle = _own.angle_to(ally)
	cast.goal = ally
	return ally != null


func _allies_for(ability: BossroomAbilityKind) -> Array[BossroomBody]:
	var state := _stage.state
	var wants_downed := ability.aim == BossroomProtocol.Aim.DOWNED
	var allies: Array[BossroomBody] = []
	for seat: int in state.ships:
		var ship := state.ships[seat]
		var is_own := seat == _own.seat
		if ship.side == BossroomProtocol.BodySide.PARTY and ship.downed == wants_downed:
			if not is_own:
				Bodies.follow_ship(_add_body(allies, seat), ship, state, tick)
			elif not ability.is_movement():
				_add_body(allies, seat).move_to(_own)
	for id: int in state.allies:
		if not wants_downed and state.allies[id].hp > 0 and not state.allies[id].untargetable:
			Course.follow(_add_body(allies, id), state.allies[id], state.tick, tick)
	return allies


static func _add_body(bodies: Array[BossroomBody], id: int) -> BossroomBody:
	var body := BossroomBody.new()
	body.id = id
	bodies.append(body)
	return body


func _move(cast: KnownCast, preview: BossroomPreviewKind) -> void:
	var to := PredictedShip.destination(_own, cast.angle, preview.reach, cast.goal)
	if preview.kind == BossroomProtocol.Preview.LUNGE:
		var velocity := PredictedShip.velocity_to(_own, to, cast.ability.sustain_ticks)
		_own.start_drive(velocity.x, velocity.y, cast.ability.sustain_ticks, int(tick))
		return
	var walls := _stage.walls_at(tick)
	_own.teleport(walls.stop(_own, to, _own.radius, false) if walls else to)
	_stage.bounds_at(tick).keep_inside(_own, _own.radius)


func _show(cast: KnownCast) -> void:
	var preview := Slots.preview_in(_slot, cast.ability)
	if not preview or _known.side != BossroomProtocol.BodySide.PARTY:
		return
	if preview.bullet:
		var bullet := _stage.kinds.bullets.find(preview.bullet)
		_own.shoot(bullet, cast.angle, preview.count, preview.span, cast.release_tick)
	if is_zone_predicted(cast.ability):
		_own.zones.append(_zone_of(cast, preview))


func _zone_of(cast: KnownCast, preview: BossroomPreviewKind) -> BossroomState.SyncedZone:
	var origin: BossroomPoint = _own if preview.on_self or not cast.goal else cast.goal
	var is_held := cast.ability.is_held()
	var zone := BossroomState.SyncedZone.new()
	zone.mechanic = cast.ability.index
	zone.seat = _own.seat
	zone.shape = preview.shape
	zone.advice = BossroomProtocol.ZoneAdvice.IGNORE
	zone.follow = _own.seat if preview.follow and origin == _own else 0
	zone.aimed = is_held and zone.follow != 0
	zone.x = origin.x
	zone.y = origin.y
	zone.angle = 0.0 if zone.aimed else cast.angle
	zone.reach = preview.reach
	zone.span = preview.span
	zone.by_edge = true
	zone.shown_tick = int(tick)
	zone.land_tick = cast.release_tick
	zone.end_tick = cast.end_tick if is_held and preview.linger_ticks == 0 else cast.release_tick + preview.linger_ticks
	return zone
