extends Node
## Lets a test work a client through its public API, by lines of JSON over TCP.

signal _finished

const KitForm := preload("kit_form.gd")

const FRAMES_PER_SECOND := 60
const NEWLINE := 10
const OPTIONS: Dictionary[String, StringName] = {
	"ticket": &"ticket", "reconnectSeconds": &"reconnect_seconds", "roomName": &"room_name", "storage": &"storage",
}
## These take a seat or a count, which JSON makes a float or a string.
const TAKES_INT: Array[String] = ["removeBot", "kick", "promote", "step"]

var _peer := StreamPeerTCP.new()
var _has_connected := false
var _unread := PackedByteArray()
var _client: BossroomClient
var _session: BossroomSession
var _scene: BossroomScene
var _controls := BossroomControls.new()


## Returns once the test has closed the connection: with what went wrong, or nothing.
func run(port: int) -> String:
	Engine.max_fps = FRAMES_PER_SECOND
	_peer.connect_to_host("127.0.0.1", port)
	await _finished
	return "" if _has_connected else "Nothing listens on port %d." % port


func _process(_delta: float) -> void:
	_peer.poll()
	if _peer.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		_has_connected = true
		_peer.set_no_delay(true)
		_read_lines()
	elif _peer.get_status() != StreamPeerTCP.STATUS_CONNECTING:
		_finished.emit()
	if _session:
		_scene = _session.frame(_controls)


func _read_lines() -> void:
	var bytes: PackedByteArray = _peer.get_partial_data(_peer.get_available_bytes())[1]
	_unread.append_array(bytes)
	while _unread.has(NEWLINE):
		var end := _unread.find(NEWLINE)
		var order: Dictionary = JSON.parse_string(_unread.slice(0, end).get_string_from_utf8())
		_unread = _unread.slice(end + 1)
		_obey(order)


func _write(line: Dictionary) -> void:
	if _peer.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		_peer.put_data((JSON.stringify(line, "", false, true) + "\n").to_utf8_buffer())


func _obey(order: Dictionary) -> void:
	if order.has("controls"):
		var controls: Dictionary = order["controls"]
		_controls = KitForm.controls(controls)
		return
	var arguments: Array = order.get("args", [])
	var answer := {"value": true}
	if order["on"] == "new":
		_make_client.callv(arguments)
	elif order.has("get"):
		answer = {"value": _read(str(order["get"]))}
	elif order["on"] == "client":
		answer = await _call_client(str(order["call"]), arguments)
	else:
		answer = await _call_session(str(order["call"]), arguments)
	var id: int = order["id"]
	_write(answer.merged({"id": id}))


func _make_client(url: String, options := {}) -> void:
	_client = BossroomClient.new()
	_client.url = url
	for option: String in options:
		_client.set(OPTIONS[option], options[option])
	add_child(_client)


func _read(member: String) -> Variant:
	match member:
		"scene": return KitForm.of(_scene)
		"status": return _name_of(_session.status)
		"seat", "result": return _or_null(_session.get(member))
	return KitForm.of(_session.get(member.to_snake_case()))


func _call_client(method: String, arguments: Array) -> Dictionary:
	var outcome: Object = await Callable(_client, method.to_snake_case()).callv(arguments.map(_in_snake_case))
	var error: BossroomJoinError = outcome.get("error")
	if error:
		return {"error": {"reason": error.reason.to_camel_case(), "message": error.message}}
	if outcome is BossroomClient.CatalogueAnswer:
		return {"value": KitForm.of(outcome.get("kinds"))}
	if outcome is BossroomClient.InviteAnswer:
		return {"value": outcome.get("is_open")}
	var session: BossroomSession = outcome.get("session")
	if session:
		_listen_to(session)
	return {"value": _or_null(session != null)}


func _call_session(method: String, arguments: Array) -> Dictionary:
	var session := _session
	match method:
		"leave":
			await session.leave()
			return {"value": null}
		"replay":
			var replay := await session.replay()
			return _failure(replay.error) if replay.error else {"value": Marshalls.raw_to_base64(replay.bytes)}
		"loadCatalogue":
			var failure := await session.load_catalogue()
			return _failure(failure) if failure else {"value": KitForm.of(session.kinds)}
	var given := arguments.map(type_convert.bind(TYPE_INT)) if method in TAKES_INT else arguments
	return {"value": _or_null(await Callable(session, method.to_snake_case()).callv(given))}


func _listen_to(session: BossroomSession) -> void:
	_session = session
	_scene = session.frame(_controls)
	session.changed.connect(_on_changed.bind(weakref(session)))
	session.status_changed.connect(
		func(status: BossroomSession.SessionStatus) -> void: _tell("status", _name_of(status))
	)
	session.closed.connect(
		func(reason: StringName, message: String) -> void: _tell("closed", {"reason": reason, "message": message})
	)
	session.result_received.connect(func(notice: Dictionary) -> void: _tell("result", notice))
	session.traced.connect(func(lines: PackedStringArray) -> void: _tell("trace", lines))
	session.error.connect(func(message: String) -> void: _tell("error", message))
	KitForm.listen(session, func(told: Dictionary) -> void: _tell(str(told["name"]), told["event"]))


func _on_changed(held: WeakRef) -> void:
	var session: BossroomSession = held.get_ref()
	var stats := session.stats
	_tell("change", {
		"tick": session.state.tick,
		"run": session.state.run,
		"phase": session.state.phase,
		"predictionError": stats.prediction_error,
		"inputsInFlight": stats.inputs_in_flight,
	})


func _tell(event: String, value: Variant) -> void:
	_write({"event": event, "value": value})


static func _failure(message: String) -> Dictionary:
	return {"error": {"reason": null, "message": message}}


static func _name_of(status: BossroomSession.SessionStatus) -> String:
	return str(BossroomSession.SessionStatus.find_key(status)).to_lower()


static func _or_null(value: Variant) -> Variant:
	return value if value else null


static func _in_snake_case(argument: Variant) -> Variant:
	if argument is not Dictionary:
		return argument
	var options := {}
	for key: String in argument:
		options[key.to_snake_case()] = argument[key]
	return options
