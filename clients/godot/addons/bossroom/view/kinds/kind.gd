class_name BossroomKind
extends RefCounted
## A definition from the content, such as a kind of enemy or cue. One that has not been fetched has an empty id.

var id: String
var name: String
## For players to read. An ability, a weapon, a ship or a status may have one.
var description: String
## Whatever the content put under `meta`. Nothing checks its shape, so a renderer should.
var meta: Dictionary
