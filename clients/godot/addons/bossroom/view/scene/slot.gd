class_name BossroomSlot
extends RefCounted
## One button of a ship's kit.

var button: BossroomProtocol.ShipButton
## What it is casting or would cast next, which in a combo is not always the same.
var kind: BossroomMechanicKind
var ability: BossroomAbilityKind
## What it makes, if a client can know.
var preview: BossroomPreviewKind
## Until its cooldown lets it be cast.
var ticks_left: float
var cooldown_ticks: int
var charges: int
var max_charges: int
## Until it has one more, or 0 if it has them all.
var ticks_to_charge: float
## While the next of a combo can be cast. Otherwise -1.
var combo_ticks_left: float
## The ship's shown meters cover its costs.
var affordable: bool
## A status, its condition or a meter that is not shown keeps it from being cast.
var blocked: bool
## A press now would cast it, given someone to aim at.
var ready: bool
## Its button must come up before it does anything but repeat.
var press_used: bool
## Set while it casts.
var cast: SlotCast


## A ship's cast that is under way.
class SlotCast:
	## From 0 to 1 over the telegraph or the charge, and 1 once it has landed.
	var progress: float
	## It lands when its button comes up.
	var charging: bool
	## -1 if only its player can end it.
	var ticks_left: float
	var angle: float
	## The point or the ally's place that it is aimed at, if any.
	var goal: BossroomPoint
