class_name BossroomLevel
extends RefCounted
## Where the party is in its run.

## Counts from 1, and is 0 before the first run.
var number: int
## How many levels the run has.
var count: int
## `normal`, `hard`, `mini_boss` or `boss`.
var kind: String
var cleared: bool
## Of a timed level, or of the pause after a cleared one. Otherwise -1.
var ticks_left := -1.0
## Since it began.
var ticks_played: float
## The run that it is a level of, if any.
var mode: BossroomModeKind
## The pack's own words for it, if it has any.
var name: String
var goal: String
