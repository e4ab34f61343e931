extends RefCounted
## Reads the catalogue's `abilities`.

const CatalogueEntry := preload("catalogue_entry.gd")


## Gives each mechanic that is an ability its `ability`.
static func add(
	mechanics: Array[BossroomMechanicKind],
	entries: Dictionary[int, Dictionary],
	statuses: Array[BossroomStatusKind],
	bullets: Array[BossroomBulletKind]
) -> void:
	for index: int in mechanics.size():
		var mechanic := mechanics[index]
		if mechanic.ability or not mechanic.cause.begins_with("ability:"):
			continue
		var entry := CatalogueEntry.new(entries[index] if index in entries else {})
		mechanic.ability = _ability_of(entry, mechanic)
		mechanic.ability.index = index
		mechanic.ability.status = entry.member_of(statuses, "status")
		mechanic.ability.preview = _preview_of(entry, bullets)
	for index: int in entries:
		if index >= 0 and index < mechanics.size() and mechanics[index].ability:
			_link_combo(mechanics[index].ability, CatalogueEntry.new(entries[index]), mechanics)


static func _ability_of(entry: CatalogueEntry, mechanic: BossroomMechanicKind) -> BossroomAbilityKind:
	var ability := BossroomAbilityKind.new()
	ability.aim = maxi(0, entry.choice("aim", BossroomProtocol.AIM_NAMES)) as BossroomProtocol.Aim
	ability.press = maxi(0, entry.choice("press", BossroomProtocol.PRESS_NAMES)) as BossroomProtocol.Press
	ability.range = mechanic.range if mechanic.range != 0.0 else INF
	ability.telegraph_ticks = entry.integer("telegraphTicks")
	ability.sustain_ticks = mechanic.sustain_ticks
	ability.endless = entry.flag("endless")
	ability.cooldown_ticks = mechanic.cooldown_ticks
	ability.charges = entry.integer("charges", ability.charges)
	ability.purpose = entry.text("purpose", ability.purpose)
	for fields: Dictionary in entry.entries("costs").values():
		ability.costs.append(_cost_of(CatalogueEntry.new(fields)))
	return ability


static func _cost_of(entry: CatalogueEntry) -> BossroomAbilityKind.MeterCost:
	var cost := BossroomAbilityKind.MeterCost.new()
	cost.meter = entry.text("meter")
	cost.amount = entry.number("amount")
	cost.per_second = entry.number("perSecond")
	return cost


static func _preview_of(entry: CatalogueEntry, bullets: Array[BossroomBulletKind]) -> BossroomPreviewKind:
	var kind := entry.choice("preview", BossroomProtocol.PREVIEW_NAMES)
	if kind < 0:
		return null
	var preview := BossroomPreviewKind.new()
	preview.kind = kind as BossroomProtocol.Preview
	preview.reach = entry.number("reach", preview.reach)
	preview.span = entry.number("span")
	if entry.member_of(BossroomProtocol.ZONE_SHAPE_NAMES, "shape"):
		preview.shape = entry.integer("shape") as BossroomProtocol.ZoneShape
	preview.on_self = entry.flag("onSelf")
	preview.follow = entry.flag("follow")
	preview.linger_ticks = entry.integer("lingerTicks")
	preview.bullet = entry.member_of(bullets, "bullet")
	preview.count = entry.integer("count", preview.count)
	return preview


## A server sends no combo that leads back to itself, and one would never be freed.
static func _link_combo(
	ability: BossroomAbilityKind, entry: CatalogueEntry, mechanics: Array[BossroomMechanicKind]
) -> void:
	var next: BossroomMechanicKind = entry.member_of(mechanics, "combo")
	if not next or not next.ability or next.ability.leads_to(ability):
		return
	ability.combo = BossroomAbilityKind.ComboLink.new()
	ability.combo.next = next.ability
	ability.combo.within_ticks = entry.integer("comboTicks")
