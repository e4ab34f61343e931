extends RefCounted
## The addon's slots and casts, as the kit's vectors name and call them.

const KitForm := preload("kit_form.gd")
const KnownCast := preload("res://addons/bossroom/motion/known_cast.gd")
const KnownSlot := preload("res://addons/bossroom/motion/known_slot.gd")
const SlotCaster := preload("res://addons/bossroom/motion/slot_caster.gd")


func cast_times(ability: Dictionary, tick: int) -> KnownCast:
	return KnownCast.new(_ability([ability], 0), tick)


func charge_at(telegraph_ticks: int, cast_tick: int, tick: float) -> float:
	return KnownCast.new(_ability([{"telegraphTicks": telegraph_ticks}], 0), cast_tick).charge_at(tick)


func charges_at(cooldown: Dictionary, tick: float) -> int:
	return _slot_with_combo(cooldown).charges_at(tick)


func ticks_to_wait(cooldown: Dictionary, tick: float) -> float:
	return _slot_with_combo(cooldown).ticks_to_wait(tick)


func can_afford(costs: Array, meters: Dictionary) -> bool:
	return _caster(meters).can_afford(_ability([{"costs": costs}], 0).costs)


## The slot after each tick.
func press_slot(presses: Dictionary) -> Array:
	var slot: KnownSlot = KitForm.fill(KnownSlot.new(), presses)
	slot.ability = _ability.call(presses["abilities"], 0)
	slot.cooldown_ticks = slot.ability.cooldown_ticks
	slot.is_blocked = presses["blocked"]
	var caster: SlotCaster = _caster.call(presses["meters"])
	caster.tick = presses["tick"]
	var slots := []
	for is_down: bool in presses["isDown"]:
		slot.press(is_down, caster)
		if slot.cast and caster.tick >= slot.cast.end_tick:
			slot.finish_cast(int(caster.tick))
		slots.append(_describe(slot, caster))
		caster.tick += 1
	return slots


func _describe(slot: KnownSlot, caster: SlotCaster) -> Dictionary:
	var form := {
		"readyTick": slot.ready_tick,
		"pressUsed": slot.is_press_used,
		"queued": slot.is_queued,
		"combo": slot.combo.index if slot.combo else -1,
		"comboEndTick": slot.combo_end_tick,
		"meters": {},
	}
	for name in caster.purse:
		form["meters"][name] = caster.purse[name].value
	if slot.cast:
		var cast: Dictionary = KitForm.of(slot.cast)
		form["cast"] = cast.merged({"ability": slot.cast.ability.index, "castTick": slot.cast.start_tick}, true)
	return form


func _slot_with_combo(cooldown: Dictionary) -> KnownSlot:
	var slot: KnownSlot = KitForm.fill(KnownSlot.new(), cooldown)
	slot.ability = BossroomAbilityKind.new()
	slot.combo = BossroomAbilityKind.new()
	return slot


## A `combo` is an index into the same list.
func _ability(all: Array, index: int) -> BossroomAbilityKind:
	var fields: Dictionary = all[index]
	var ability: BossroomAbilityKind = KitForm.fill(BossroomAbilityKind.new(), fields)
	ability.index = index
	for cost: Dictionary in fields.get("costs", []):
		ability.costs.append(KitForm.fill(BossroomAbilityKind.MeterCost.new(), cost))
	if fields.has("combo"):
		ability.combo = BossroomAbilityKind.ComboLink.new()
		ability.combo.next = _ability.call(all, fields["combo"])
		ability.combo.within_ticks = fields["comboTicks"]
	return ability


func _caster(meters: Dictionary) -> SlotCaster:
	var caster := SlotCaster.new()
	for name: String in meters:
		caster.purse[name] = KitForm.fill(BossroomState.SyncedMeter.new(), {"value": meters[name], "max": INF})
	return caster
