class_name BossroomKinds
extends RefCounted
## The catalogue, with each `meta` parsed and each index followed.
##
## Each entry is at its own index, and the lists grow as more is fetched. What has not come is a blank, whose id is
## empty, or is past the end.

const Abilities := preload("abilities.gd")
const CatalogueEntry := preload("catalogue_entry.gd")

## The state points at an entry with 16 bits.
const _MAX_INDEX := 0xffff

@warning_ignore("shadowed_global_identifier")
var hash: String
## How near a team-mate must be to revive a ship.
var revive_radius: float
var modes: Array[BossroomModeKind]
var bosses: Array[BossroomBossKind]
var enemies: Array[BossroomKind]
var ships: Array[BossroomShipKind]
var weapons: Array[BossroomWeaponKind]
var bullets: Array[BossroomBulletKind]
var mechanics: Array[BossroomMechanicKind]
var statuses: Array[BossroomStatusKind]
var cues: Array[BossroomKind]
var meters: Array[BossroomKind]
var maps: Array[BossroomMapKind]
## The pack's title, colours and words, if it has any.
var theme: Dictionary
## The name of the asset that lists all art and sound, if there is any.
var manifest: String
## The least warning that a hostile attack gives, or -1 if that is [constant BossroomProtocol.MIN_WARNING_TICKS].
var min_warning_ticks := -1
## What to put before the name of an asset to fetch it. Only [method BossroomClient.catalogue] gives it.
var asset_url: String
var _blanks: Dictionary[GDScript, RefCounted]


## Takes in a part of the catalogue, as parsed JSON. A kind that is there already stays the same object.
func add_entries(part: Dictionary) -> void:
	var data := CatalogueEntry.new(part)
	hash = data.text("hash", hash)
	manifest = data.text("manifest", manifest)
	revive_radius = data.number("reviveRadius", revive_radius)
	min_warning_ticks = data.integer("minWarningTicks", min_warning_ticks)
	theme = data.json("theme") if "theme" in part else theme
	# Each list comes after those that it points into.
	_add(bullets, data.entries("bullets"), _read_bullet)
	_add(mechanics, data.entries("mechanics"), _read_mechanic)
	_add(weapons, data.entries("weapons"), _read_weapon)
	_add(enemies, data.entries("enemies"), _read_kind)
	_add(statuses, data.entries("statuses"), _read_status)
	_add(bosses, data.entries("bosses"), _read_boss)
	_add(cues, data.entries("cues"), _read_kind)
	_add(meters, data.entries("meters"), _read_kind)
	_add(maps, data.entries("maps"), _read_map)
	_add(modes, data.entries("modes"), _read_mode)
	_add(ships, data.entries("ships"), _read_ship)
	Abilities.add(mechanics, data.entries("abilities"), statuses, bullets)


## The entry at an index of one of these lists, or a blank if it has none there.
func entry_at(list: Array, index: int) -> Variant:
	return list[index] if index >= 0 and index < list.size() else _blank_for(list)


func _blank_for(list: Array) -> RefCounted:
	var type: GDScript = list.get_typed_script()
	if type not in _blanks:
		_blanks[type] = type.new()
	return _blanks[type]


func _add(list: Array, entries: Dictionary[int, Dictionary], read: Callable) -> void:
	var type: GDScript = list.get_typed_script()
	var blank := _blank_for(list)
	for index: int in entries:
		if index < 0 or index > _MAX_INDEX:
			continue
		while list.size() <= index:
			list.append(blank)
		if list[index] == blank:
			list[index] = type.new()
			read.call(CatalogueEntry.new(entries[index]), list[index])


func _read_kind(entry: CatalogueEntry, kind: BossroomKind) -> void:
	kind.id = entry.text("id")
	kind.name = entry.text("name")
	kind.description = entry.text("description")
	kind.meta = entry.json("meta")


func _read_bullet(entry: CatalogueEntry, bullet: BossroomBulletKind) -> void:
	bullet.radius = entry.number("radius")
	bullet.life_ticks = entry.integer("lifeTicks")
	bullet.speed = entry.number("speed")
	bullet.acceleration = entry.number("acceleration")
	bullet.final_speed = entry.number("finalSpeed")
	bullet.turn = entry.number("turn")
	bullet.wave_amplitude = entry.number("waveAmplitude")
	bullet.wave_frequency = entry.number("waveFrequency")
	bullet.pierce = entry.integer("pierce")
	bullet.meta = entry.json("meta")


func _read_mechanic(entry: CatalogueEntry, mechanic: BossroomMechanicKind) -> void:
	_read_kind(entry, mechanic)
	mechanic.cause = entry.text("cause")
	mechanic.id = mechanic.cause.substr(mechanic.cause.find(":") + 1)
	mechanic.telegraph_ticks = entry.integer("telegraphTicks")
	mechanic.sustain_ticks = entry.integer("sustainTicks")
	mechanic.cooldown_ticks = entry.integer("cooldownTicks")
	mechanic.range = entry.number("range")


func _read_weapon(entry: CatalogueEntry, weapon: BossroomWeaponKind) -> void:
	_read_kind(entry, weapon)
	weapon.bullet = entry_at(bullets, entry.integer("bullet"))
	weapon.count = entry.integer("count")
	weapon.spread = entry.number("spread")
	weapon.cooldown_ticks = entry.integer("cooldownTicks")


func _read_status(entry: CatalogueEntry, status: BossroomStatusKind) -> void:
	_read_kind(entry, status)
	status.speed = entry.number("speed", 1.0)
	status.disables = entry.integer("disables")


func _read_boss(entry: CatalogueEntry, boss: BossroomBossKind) -> void:
	_read_kind(entry, boss)
	boss.min_players = entry.integer("minPlayers", 1)
	boss.thresholds = entry.numbers("thresholds")


func _read_mode(entry: CatalogueEntry, mode: BossroomModeKind) -> void:
	_read_kind(entry, mode)
	mode.levels = entry.texts("levels")
	mode.level_names = entry.texts("levelNames")
	mode.level_goals = entry.texts("levelGoals")
	mode.fixed_boss = entry.flag("fixedBoss")


func _read_ship(entry: CatalogueEntry, ship: BossroomShipKind) -> void:
	_read_kind(entry, ship)
	ship.role = entry.text("role")
	ship.radius = entry.number("radius")
	ship.speed = entry.number("speed")
	ship.acceleration = entry.number("acceleration")
	ship.dash_speed = entry.number("dashSpeed")
	ship.dash_ticks = entry.integer("dashTicks")
	ship.dash_cooldown_ticks = entry.integer("dashCooldownTicks")
	ship.hull = entry.integer("hull")
	ship.shield = entry.integer("shield")
	ship.disables = entry.integer("disables")
	ship.weapon_ability = entry.member_of(mechanics, "weaponAbility")
	ship.weapon = ship.weapon_ability.as_weapon() if ship.weapon_ability else entry_at(weapons, entry.integer("weapon"))
	for index: float in entry.numbers("abilities"):
		ship.abilities.append(entry_at(mechanics, int(index)))
	for index: float in entry.numbers("passives"):
		ship.passives.append(entry_at(statuses, int(index)))


func _read_map(entry: CatalogueEntry, map: BossroomMapKind) -> void:
	var geometry := CatalogueEntry.new(entry.json("geometry"))
	map.id = entry.text("id")
	map.art = entry.text("art")
	map.half_width = geometry.number("halfWidth")
	map.half_height = geometry.number("halfHeight")
	for fields: Dictionary in geometry.entries("outlines").values():
		var data := CatalogueEntry.new(fields)
		var outline := BossroomMapKind.WallOutline.new()
		outline.points = data.numbers("points")
		outline.radius = data.number("radius")
		outline.filled = data.flag("filled")
		outline.low = data.flag("low")
		outline.door = data.integer("door", -1)
		map.outlines.append(outline)
	for fields: Dictionary in geometry.entries("doors").values():
		var data := CatalogueEntry.new(fields)
		var door := BossroomMapKind.MapDoor.new()
		door.name = data.text("name")
		door.open = data.flag("open")
		map.doors.append(door)
