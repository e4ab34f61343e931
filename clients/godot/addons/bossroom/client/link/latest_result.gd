extends RefCounted
## Keeps a session's result true across its sockets, each of which is sent the room's latest.

signal news(notice: Dictionary)

const Plain := preload("../../wire/plain.gd")

## Empty while there is none.
var notice := {}

var _run := -1
## Whether it came by the session's present socket.
var _is_confirmed := false
## From a new socket. It waits until the kinds are that socket's too, or the socket has closed.
var _early := {}


## The id of the run that a notice tells of, or nothing.
static func id_of(told: Dictionary) -> String:
	return Plain.text(Plain.object(told.get("result")).get("id"))


func on_notice(told: Dictionary, is_from_present_socket: bool) -> void:
	_early = told
	if is_from_present_socket:
		take_early()


## A new socket has become the session's.
func on_new_socket() -> void:
	_is_confirmed = false
	take_early()


## One that was not saved may be so by now, or its run have ended otherwise.
func take_early() -> void:
	var told := _early
	_early = {}
	if id_of(told).is_empty():
		return
	var before := notice if id_of(notice) == id_of(told) else {}
	var is_same := func(part: String) -> bool: return [before.get(part)] == [told.get(part)]
	var is_news: bool = not Plain.is_true(before.get("saved")) and not ["saved", "result"].all(is_same)
	_is_confirmed = true
	if is_news or not is_same.call("hasReplay"):
		notice = told
	if is_news:
		news.emit(told)


func on_patch(state: BossroomState) -> void:
	# A crash can undo the end of a run, and then the new socket is sent no result.
	var is_past := (_run != -1 and _run != state.run) or not _is_confirmed
	if is_past and state.phase == "playing":
		notice = {}
	_run = state.run
