extends "form.gd"
## Shows who is in the room and how the last run went, whenever this player is in no run.

var _session: BossroomSession
var _title := _add_label(28)
var _result := _add_label()
var _seats := _add_label()
var _note := _add_label()
var _ready_button := _button("Ready", _toggle_ready)
var _declined := ""


func _ready() -> void:
	_add_row([_ready_button, _button("Add a bot", _add_bot), _button("Leave", _leave)])
	_note.modulate = Palette.FAINT


func follow(session: BossroomSession) -> void:
	_session = session
	_declined = ""
	session.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	var state := _session.state
	var own: BossroomState.SyncedSeat = state.seats.get(_session.seat)
	visible = own != null and (state.phase != "playing" or own.sitting_out)
	if not visible:
		return
	_title.text = "A run is under way" if own.sitting_out else state.phase.capitalize()
	_result.text = _describe_result(_session.result)
	_result.visible = not _result.text.is_empty()
	_seats.text = "\n".join(PackedStringArray(state.seats.values().map(_describe_seat)))
	_note.text = _declined if _declined else _describe_room(state.lobby)
	_ready_button.text = "Not ready" if own.ready else "Ready"


func _describe_seat(seat: BossroomState.SyncedSeat) -> String:
	var ships := _session.kinds.ships
	var standing := "away" if not seat.connected else "ready" if seat.ready else "not ready"
	return "%s  ·  %s  ·  %s" % [seat.name, ships[seat.ship].name if seat.ship < ships.size() else "", standing]


func _describe_room(lobby: BossroomState.SyncedLobby) -> String:
	if lobby.starts_in_seconds:
		return "The run starts in %d." % lobby.starts_in_seconds
	if lobby.closes_in_seconds:
		return "This room is idle, and closes in %d." % lobby.closes_in_seconds
	return "The party's code is %s." % lobby.code if lobby.code else "The run starts once all are ready."


func _describe_result(notice: Dictionary) -> String:
	if notice.is_empty():
		return ""
	var result: Dictionary = notice["result"]
	var lines := PackedStringArray(["Level %d, after %d seconds" % [result["levelReached"], result["durationSeconds"]]])
	for player: Dictionary in result["players"]:
		lines.append("%s dealt %d and took %d" % [player["name"], player["damageDealt"], player["damageTaken"]])
	return "\n".join(lines)


func _toggle_ready() -> void:
	_declined = await _session.ready(not _session.state.seats[_session.seat].ready)


func _add_bot() -> void:
	_declined = await _session.add_bot()


func _leave() -> void:
	_session.leave()
