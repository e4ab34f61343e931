extends RefCounted
## The pace of one reconnection, and its time limit.

## Why a try did not get a place back: the server says that the room is being restored, it failed, or it was late.
enum Setback { RESTORING, FAILED, LATE }

const FIRST_PAUSE_MS := 100.0
## Fewer tries a minute than the 300 that a server allows by default.
const RESTORING_PAUSE_MS := 250.0
## A process that has crashed is usually back this soon, and then its players should be too.
const SHORT_OUTAGE_MS := 30_000.0
const SHORT_OUTAGE_PAUSE_MS := 700.0
const LONG_OUTAGE_PAUSE_MS := 2000.0
## After this, a server that still says so is taken to be down.
const MAX_RESTORING_MS := 120_000.0
## Each try that runs out of time gives the next one more, so that a very slow link gets through too.
const FIRST_TIMEOUT_MS := 5000.0
const MAX_TIMEOUT_MS := 15_000.0

## Before the next try, on average.
var pause_ms := FIRST_PAUSE_MS
## For the next try.
var timeout_ms := FIRST_TIMEOUT_MS

var _limit_ms: float
var _outage_ms := 0.0
var _restoring_ms := 0.0


func _init(limit_seconds: float) -> void:
	_limit_ms = 1000.0 * limit_seconds


func has_time_left() -> bool:
	return _outage_ms < _limit_ms


## [param elapsed_ms] is what the try took, with the pause before it.
func count(setback: Setback, elapsed_ms: float) -> void:
	# Any more than this, and the game was frozen, as it is while a phone shows another app.
	var spent_ms := minf(elapsed_ms, 2.0 * pause_ms + timeout_ms)
	var is_restoring := setback == Setback.RESTORING and _restoring_ms < MAX_RESTORING_MS
	if is_restoring:
		_restoring_ms += spent_ms
	else:
		_outage_ms += spent_ms
	var outage_pause_ms := SHORT_OUTAGE_PAUSE_MS if _outage_ms < SHORT_OUTAGE_MS else LONG_OUTAGE_PAUSE_MS
	pause_ms = minf(2.0 * pause_ms, RESTORING_PAUSE_MS if is_restoring else outage_pause_ms)
	# The link is quick enough, so any try that was late had met a process that hangs.
	if setback == Setback.RESTORING:
		timeout_ms = FIRST_TIMEOUT_MS
	if setback == Setback.LATE:
		timeout_ms = minf(MAX_TIMEOUT_MS, timeout_ms + FIRST_TIMEOUT_MS)
