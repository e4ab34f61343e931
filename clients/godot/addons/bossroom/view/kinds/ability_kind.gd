class_name BossroomAbilityKind
extends RefCounted
## How a ship casts an ability.

## Its place in [member BossroomKinds.mechanics], which has its name and its description.
var index: int
var aim := BossroomProtocol.Aim.DIRECTION
var press := BossroomProtocol.Press.TAP
## INF for any.
@warning_ignore("shadowed_global_identifier")
var range := INF
## For a charge, the time that it takes to fill.
var telegraph_ticks: int
var sustain_ticks: int
## It is held or toggled, with no limit on its sustain.
var endless: bool
var cooldown_ticks: int
var charges := 1
var costs: Array[MeterCost]
## Set if another follows it.
var combo: ComboLink
## What its caster has for as long as the cast lasts, if anything.
var status: BossroomStatusKind
## What bots keep it for.
var purpose := "attack"
## What it makes, if a client can know.
var preview: BossroomPreviewKind


## Whether it goes on for as long as its player says.
func is_held() -> bool:
	return press == BossroomProtocol.Press.HOLD or press == BossroomProtocol.Press.TOGGLE


## Whether it is a lunge or a blink.
func is_movement() -> bool:
	return makes(BossroomProtocol.Preview.LUNGE) or makes(BossroomProtocol.Preview.BLINK)


## Whether it has a preview of this kind.
func makes(kind: BossroomProtocol.Preview) -> bool:
	return preview != null and preview.kind == kind


## Whether it needs someone to aim at.
func is_for_ally() -> bool:
	return aim == BossroomProtocol.Aim.ALLY or aim == BossroomProtocol.Aim.DOWNED


## Whether it is this one, or its combo comes to this one.
func leads_to(other: BossroomAbilityKind) -> bool:
	return other == self or (combo != null and combo.next.leads_to(other))


## What a cast takes from one meter.
class MeterCost:
	var meter: String
	## As it starts.
	var amount: float
	## For as long as it lasts.
	var per_second: float


## What a button casts next, if it is pressed soon enough after a cast's end.
class ComboLink:
	var next: BossroomAbilityKind
	var within_ticks: int
