class_name BossroomCue
extends BossroomPoint
## Something that a mechanic wants shown, such as an announcement or a shield link.

var id: int
var kind: BossroomKind
var mechanic: BossroomMechanicKind
## The id of the body that it is on, or 0.
var on: int
## The far end of a link, if it is one.
var to: BossroomBody
var text: String
## From 0 to 1 over its life.
var progress: float
