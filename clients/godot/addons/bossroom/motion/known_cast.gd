extends RefCounted
## A ship's cast that is under way. A time that its player has yet to decide is [constant BossroomProtocol.NEVER].

var ability: BossroomAbilityKind
var start_tick: int
var release_tick: int
var end_tick: int
var cooldown_ticks: int
var angle: float
## The point or the ally's place that it is aimed at, if any.
var goal: BossroomPoint


## [param least_ticks] is the shortest telegraph that its caster may give.
func _init(cast_ability: BossroomAbilityKind, tick: int, least_ticks := 0) -> void:
	ability = cast_ability
	cooldown_ticks = ability.cooldown_ticks
	start_tick = tick
	land_at(tick + maxi(least_ticks, ability.telegraph_ticks))
	if ability.press == BossroomProtocol.Press.CHARGE:
		release_tick = BossroomProtocol.NEVER
	if is_charging() or (ability.is_held() and ability.endless):
		end_tick = BossroomProtocol.NEVER


func land_at(tick: int) -> void:
	release_tick = tick
	end_tick = tick + ability.sustain_ticks


func is_charging() -> bool:
	return release_tick == BossroomProtocol.NEVER


## How full a charge is, from 0 to 1. Its ability's telegraph is the time that it takes to fill.
func charge_at(tick: float) -> float:
	return clampf((tick - start_tick) / ability.telegraph_ticks, 0.0, 1.0) if ability.telegraph_ticks > 0 else 1.0
