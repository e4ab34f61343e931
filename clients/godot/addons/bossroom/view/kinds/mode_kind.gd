class_name BossroomModeKind
extends BossroomKind
## A run that a player can choose.

## Each level's kind: `normal`, `hard`, `mini_boss` or `boss`.
var levels: Array[String]
## Each level's own words for players, which may be empty.
var level_names: Array[String]
var level_goals: Array[String]
## Choosing a boss changes nothing.
var fixed_boss: bool
