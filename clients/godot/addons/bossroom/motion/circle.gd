class_name BossroomCircle
extends BossroomPoint
## A centre and a radius.

var radius: float
