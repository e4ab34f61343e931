extends RefCounted
## The views of ships.

const Bodies := preload("bodies.gd")
const KnownSlot := preload("../motion/known_slot.gd")
const KnownStage := preload("known_stage.gd")
const ShipPrediction := preload("prediction/ship_prediction.gd")
const SlotCaster := preload("../motion/slot_caster.gd")
const Slots := preload("slots.gd")
const Statuses := preload("statuses.gd")


## A ship on its course.
static func view_ship(seat: int, stage: KnownStage, tick: float) -> BossroomShip:
	var known := stage.state.ships[seat]
	var view := _view_known(seat, stage, tick)
	# A lunge is too fast to extrapolate past its end.
	var is_lunging := known.drive_end_tick > stage.state.tick + 1
	Bodies.follow_ship(view, known, stage.state, minf(tick, known.drive_end_tick - 1) if is_lunging else tick)
	stage.bounds_at(tick).keep_inside(view, view.radius)
	Bodies.keep_out_of_walls(view, known.x, known.y, stage.walls_at(tick))
	view.vx = known.vx
	view.vy = known.vy
	view.aim = known.aim
	view.dashing = tick < known.dash_end_tick
	view.dash_ticks_left = maxf(0.0, known.dash_ready_tick - tick)
	view.driven = tick < known.drive_end_tick - 1
	view.statuses = Statuses.at(known.statuses, stage.kinds, tick)
	var caster := SlotCaster.new()
	caster.tick = tick
	Slots.fill_purse(caster, Slots.meters_of(stage.state, stage.kinds, seat), stage.state)
	_show_kit(view, stage, Slots.slots_of(known, stage.kinds, stage.state.tick), caster)
	return view


## The own ship, on the path that is predicted for it.
static func view_prediction(own: ShipPrediction, stage: KnownStage, tick: float) -> BossroomShip:
	var view := _view_known(own.ship.seat, stage, tick)
	var last := own.path.size() - 1
	var along := clampf(last - (own.tick - tick), 0.0, last)
	var before := own.path[floori(along)]
	var after := own.path[ceili(along)]
	view.x = lerpf(before.x, after.x, fmod(along, 1.0))
	view.y = lerpf(before.y, after.y, fmod(along, 1.0))
	view.vx = own.ship.vx
	view.vy = own.ship.vy
	view.aim = own.ship.aim
	# A moment between two ticks is part of the step to the later one, and the server judges that step by its end.
	var step := ceili(tick)
	view.dashing = own.ship.is_dashing(step) and step >= own.ship.dash_end_tick - view.kind.dash_ticks
	view.dash_ticks_left = maxf(0.0, own.ship.dash_ready_tick - tick)
	view.driven = step < own.ship.drive_end_tick
	view.statuses = own.kit.statuses_at(tick)
	own.kit.tick = tick
	_show_kit(view, stage, own.kit.slots, own.kit)
	return view


## By the server's own rule.
static func is_being_revived(ship: BossroomShip, ships: Array[BossroomShip], kinds: BossroomKinds) -> bool:
	if not ship.downed:
		return false
	for other: BossroomShip in ships:
		var can_help := not other.downed and other.side == BossroomProtocol.BodySide.PARTY
		if can_help and other.distance_to(ship) <= kinds.revive_radius:
			return true
	return false


## All that is never predicted.
static func _view_known(seat: int, stage: KnownStage, tick: float) -> BossroomShip:
	var known := stage.state.ships[seat]
	var kinds := stage.kinds
	var view := BossroomShip.new()
	view.id = seat
	view.kind = kinds.entry_at(kinds.ships, known.kind)
	view.weapon = kinds.entry_at(kinds.weapons, known.weapon)
	view.radius = view.kind.radius
	view.hull = known.hull
	view.max_hull = known.max_hull
	view.shield = known.shield
	view.max_shield = known.max_shield
	view.downed = known.downed
	view.revive_progress = known.revive_percent / 100.0
	view.invulnerable = tick < known.invulnerable_until_tick
	if known.side < BossroomProtocol.BODY_SIDE_NAMES.size():
		view.side = known.side as BossroomProtocol.BodySide
	view.steered = known.steered
	view.attached_to = known.attached_to
	view.untargetable = known.untargetable
	view.offer = Bodies.offer_of(known, kinds)
	return view


## Its slots, and what follows from its statuses.
static func _show_kit(view: BossroomShip, stage: KnownStage, slots: Array[KnownSlot], caster: SlotCaster) -> void:
	var known := stage.state.ships[view.id]
	var hindrance := Statuses.hindrance_of(known, view.kind, view.statuses)
	view.speed = known.speed * Statuses.speed_factor_of(view.statuses)
	view.disables = Statuses.disables_of(view.kind, view.statuses)
	for slot: KnownSlot in slots:
		view.slots.append(Slots.view_slot(slot, stage.kinds, caster, hindrance))
		if slot.button == BossroomProtocol.ShipButton.FIRE:
			view.weapon = stage.kinds.mechanics[slot.ability.index].as_weapon()
