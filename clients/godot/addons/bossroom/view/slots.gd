extends RefCounted
## Reads a ship's slots from the state, and makes their views.

const KnownCast := preload("../motion/known_cast.gd")
const KnownSlot := preload("../motion/known_slot.gd")
const SlotCaster := preload("../motion/slot_caster.gd")


## Copies, for a prediction to change. Leaves out a button that only a later release knows.
static func slots_of(ship: BossroomState.SyncedShip, kinds: BossroomKinds, tick: int) -> Array[KnownSlot]:
	var slots: Array[KnownSlot] = []
	for slot: BossroomState.SyncedSlot in ship.slots:
		if slot.button >= 0 and slot.button < BossroomProtocol.BUTTONS.size() and _ability_at(slot.ability, kinds):
			slots.append(_known_slot(slot, ship, kinds, tick))
	return slots


## By name, the ids of the shown meters that a ship pays from: its own, or else the fight's.
static func meters_of(state: BossroomState, kinds: BossroomKinds, seat: int) -> Dictionary[String, int]:
	var ids: Dictionary[String, int] = {}
	for id: int in state.meters:
		var meter := state.meters[id]
		if meter.on != seat and meter.on != 0:
			continue
		var kind: BossroomKind = kinds.entry_at(kinds.meters, meter.kind)
		if meter.on == seat or kind.id not in ids:
			ids[kind.id] = id
	return ids


## Gives a caster copies of these meters.
static func fill_purse(caster: SlotCaster, ids: Dictionary[String, int], state: BossroomState) -> void:
	for name: String in ids:
		var meter := state.meters[ids[name]]
		var copy := BossroomState.SyncedMeter.new()
		copy.min = meter.min
		copy.max = meter.max
		copy.value = meter.value
		copy.tick = meter.tick
		copy.per_second = meter.per_second
		caster.purse[name] = copy


static func preview_in(slot: KnownSlot, ability: BossroomAbilityKind) -> BossroomPreviewKind:
	if not ability.preview:
		return null
	var is_sized := slot.sized == ability
	return ability.preview.with_size(slot.reach if is_sized else 0.0, slot.span if is_sized else 0.0)


static func is_held_back(slot: KnownSlot, ability: BossroomAbilityKind, hindrance: int) -> bool:
	var is_rooted := hindrance & BossroomProtocol.Disables.MOVE != 0
	return BossroomControls.is_disabled(slot.button, hindrance) or (is_rooted and ability.is_movement())


## At its caster's tick.
static func view_slot(slot: KnownSlot, kinds: BossroomKinds, caster: SlotCaster, hindrance: int) -> BossroomSlot:
	var tick := caster.tick
	var ability := slot.cast.ability if slot.cast else slot.ability_at(tick)
	var view := BossroomSlot.new()
	view.button = slot.button
	view.kind = kinds.mechanics[ability.index]
	view.ability = ability
	view.preview = preview_in(slot, ability)
	_show_cooldown(view, slot, tick)
	view.combo_ticks_left = slot.combo_end_tick - tick if not slot.cast and ability != slot.ability else -1.0
	view.affordable = caster.can_afford(ability.costs)
	view.blocked = slot.is_blocked or is_held_back(slot, ability, hindrance)
	view.ready = not slot.cast and view.ticks_left == 0.0 and view.affordable and not view.blocked
	view.press_used = slot.is_press_used
	view.cast = _view_cast(slot.cast, tick) if slot.cast else null
	return view


static func _show_cooldown(view: BossroomSlot, slot: KnownSlot, tick: float) -> void:
	# A cooldown counts from its cast's end, and a predicted one from the next whole tick.
	# Asked any earlier, one cast would seem to have taken two charges.
	var is_tapped := slot.cast and slot.cast.ability.press == BossroomProtocol.Press.TAP
	view.charges = slot.charges_at(maxf(ceilf(tick), slot.cast.end_tick if is_tapped else 0))
	view.max_charges = slot.charges
	view.cooldown_ticks = slot.cooldown_ticks
	view.ticks_left = slot.ticks_to_wait(tick)
	var later_charges := maxi(0, slot.charges - view.charges - 1)
	view.ticks_to_charge = maxf(0.0, slot.ready_tick - later_charges * slot.cooldown_ticks - tick)


static func _view_cast(cast: KnownCast, tick: float) -> BossroomSlot.SlotCast:
	var view := BossroomSlot.SlotCast.new()
	view.progress = 1.0 if cast.release_tick <= tick else cast.charge_at(tick)
	view.charging = cast.is_charging()
	view.ticks_left = -1.0 if cast.end_tick == BossroomProtocol.NEVER else maxf(0.0, cast.end_tick - tick)
	view.angle = cast.angle
	view.goal = cast.goal
	return view


static func _known_slot(
	slot: BossroomState.SyncedSlot, ship: BossroomState.SyncedShip, kinds: BossroomKinds, tick: int
) -> KnownSlot:
	var known := KnownSlot.new()
	known.button = slot.button as BossroomProtocol.ShipButton
	known.ability = _ability_at(slot.ability, kinds)
	known.charges = slot.charges
	known.cooldown_ticks = slot.cooldown_ticks
	known.ready_tick = slot.ready_tick
	known.is_blocked = slot.blocked
	known.is_press_used = slot.press_used
	known.is_queued = slot.queued
	known.combo = _ability_at(slot.combo, kinds) if slot.combo_end_tick > 0 else null
	known.combo_end_tick = slot.combo_end_tick
	var casting := _ability_at(slot.cast, kinds) if slot.cast_tick > 0 else null
	known.cast = _known_cast(slot, casting, ship.aim) if casting else null
	known.sized = casting if casting else known.ability_at(tick)
	known.reach = slot.reach
	known.span = slot.span
	return known


static func _known_cast(slot: BossroomState.SyncedSlot, ability: BossroomAbilityKind, aim: float) -> KnownCast:
	var cast := KnownCast.new(ability, slot.cast_tick)
	cast.release_tick = slot.release_tick
	cast.end_tick = slot.end_tick
	if slot.cast == slot.ability:
		cast.cooldown_ticks = slot.cooldown_ticks
	if (ability.aim == BossroomProtocol.Aim.POINT or ability.is_for_ally()) and not cast.is_charging():
		cast.goal = BossroomPoint.new(slot.x, slot.y)
	cast.angle = slot.angle if cast.goal or not ability.is_held() else aim
	return cast


static func _ability_at(index: int, kinds: BossroomKinds) -> BossroomAbilityKind:
	return kinds.mechanics[index].ability if index >= 0 and index < kinds.mechanics.size() else null
