class_name BossroomObstacle
extends BossroomCircle
## A rock, a drifting floater or a pillar.

var id: int
var kind: BossroomProtocol.ObstacleKind
## From 0 to 1.
var health: float
## For a pillar that is the footprint of a solid body, that body's id. Draw the body instead.
var body: int
