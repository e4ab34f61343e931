class_name BossroomZone
extends BossroomArea
## An area that is about to land, or lingers. [method BossroomView.zone_covers] tells who is in it.

## An own zone that the server has not confirmed has 0.
var id: int
## Set on an own zone that is predicted, and the same before and after it is confirmed.
var key: String
var mechanic: BossroomMechanicKind
## The ship whose attack it is, [constant BossroomProtocol.ALLY_SEAT] for an ally, or 0 for one that can hurt ships.
var seat: int
## The id of the body that it moves with, or 0.
var follow: int
var advice: BossroomProtocol.ZoneAdvice
## How many ships must stand in it, or 0.
var needs: int
## Those in it share its damage.
var split: bool
## From 0 to 1. At 1 it is live.
var progress: float
var ticks_to_land: float
var ticks_left: float
## The far end of a tether, which is a line from [member follow]. It does not hit the bodies at its ends.
var to: BossroomBody
## Set if it grows, travels or turns once it is live. [method BossroomView.zone_ahead] applies them.
var rates: BossroomArea.ZoneRates
## It hits a body that it touches, and not only one whose centre it holds.
var by_edge: bool
## It misses a body that is behind an obstacle or a wall, seen from its position.
var needs_sight: bool
