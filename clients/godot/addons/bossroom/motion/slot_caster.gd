extends RefCounted
## The body that a slot belongs to, at one tick. By itself it casts and pays; a subclass adds aiming and what casts do.

const Course := preload("course.gd")
const Geometry := preload("geometry.gd")
const KnownCast := preload("known_cast.gd")

## State rounds a meter to 32 bits, and a client must come to the server's answer.
const METER_TOLERANCE := 0.001

var tick: float
## By name, copies of the shown meters that it pays from. One that is not shown is the server's to judge.
var purse: Dictionary[String, BossroomState.SyncedMeter]


func can_afford(costs: Array[BossroomAbilityKind.MeterCost]) -> bool:
	for cost: BossroomAbilityKind.MeterCost in costs:
		if not _has(cost.meter, cost.amount + cost.per_second * Geometry.SECONDS_PER_TICK):
			return false
	return true


## Pays what a cast takes as it starts.
func pay(costs: Array[BossroomAbilityKind.MeterCost]) -> void:
	for cost: BossroomAbilityKind.MeterCost in costs:
		_spend(cost.meter, cost.amount)


## Pays for one tick of a cast, if there is enough. Returns whether there was.
func drain(costs: Array[BossroomAbilityKind.MeterCost]) -> bool:
	for cost: BossroomAbilityKind.MeterCost in costs:
		if cost.per_second > 0.0 and not _has(cost.meter, cost.per_second * Geometry.SECONDS_PER_TICK):
			return false
	for cost: BossroomAbilityKind.MeterCost in costs:
		_spend(cost.meter, cost.per_second * Geometry.SECONDS_PER_TICK)
	return true


## Null if it cannot now, or has nobody to aim at.
func start(ability: BossroomAbilityKind) -> KnownCast:
	return KnownCast.new(ability, int(tick))


## Lands a charge. Returns false if it has nobody to land on.
func release(cast: KnownCast) -> bool:
	cast.land_at(int(tick))
	return true


## Takes back what is still to come of a cast that ends early.
func stop(_cast: KnownCast) -> void:
	pass


func _has(name: String, amount: float) -> bool:
	return name not in purse or Course.meter_at(purse[name], tick) + METER_TOLERANCE >= amount


func _spend(name: String, amount: float) -> void:
	if amount > 0.0 and name in purse:
		var meter := purse[name]
		meter.value = clampf(Course.meter_at(meter, tick) - amount, meter.min, meter.max)
		meter.tick = int(tick)
