class_name BossroomMechanicKind
extends BossroomKind
## Whatever can be behind an attack, a cast or a death.

## Such as `affix:volatile`, for the id `volatile`.
var cause: String
var telegraph_ticks: int
var sustain_ticks: int
var cooldown_ticks: int
## 0 means any.
@warning_ignore("shadowed_global_identifier")
var range: float
## For an ability: how a ship casts it.
var ability: BossroomAbilityKind


## For code that expects every ship to have a gun. It fires nothing.
func as_weapon() -> BossroomWeaponKind:
	var weapon := BossroomWeaponKind.new()
	weapon.id = id
	weapon.name = name
	weapon.description = description
	weapon.meta = meta
	weapon.cooldown_ticks = cooldown_ticks
	return weapon
