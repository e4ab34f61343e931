extends RefCounted
## Lets many controls become fewer inputs with no press and no release lost: each input takes one change a button.

var _seen_bits := 0
var _taken_bits := 0
# The buttons that have at least one change waiting, two, and three: a press, its release and the next press. Any more
# would be played out long after they were meant, so a fourth cancels the third.
var _once := 0
var _twice := 0
var _thrice := 0


func add(controls: BossroomControls) -> void:
	var changed := controls.pack_buttons() ^ _seen_bits
	_seen_bits ^= changed
	_thrice ^= changed & _twice
	_twice |= changed & _once
	_once |= changed


## A copy of this steering and aim, with the buttons that are next.
func take(controls: BossroomControls) -> BossroomControls:
	_taken_bits ^= _once
	_once = _twice
	_twice = _thrice
	_thrice = 0
	return controls.with_buttons(_taken_bits)
