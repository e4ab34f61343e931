extends HTTPRequest
## One HTTP request, which starts with the next frame and frees itself. Its time limit counts from the last byte.

signal finished(response: BossroomTransport.FetchResponse)

## A longer frame is the game's stall, not the link's.
const MAX_FRAME_MS := 250
const MAX_BODY_BYTES := 1 << 27

var _wanted: BossroomTransport.FetchRequest
var _has_started := false
var _last_frame_ms := 0
var _silent_ms := 0
var _bytes := 0


func _init(wanted: BossroomTransport.FetchRequest) -> void:
	_wanted = wanted
	body_size_limit = MAX_BODY_BYTES
	request_completed.connect(_on_completed)


func _process(_delta: float) -> void:
	var now_ms := Time.get_ticks_msec()
	_silent_ms = 0 if get_downloaded_bytes() > _bytes else _silent_ms + mini(now_ms - _last_frame_ms, MAX_FRAME_MS)
	_last_frame_ms = now_ms
	_bytes = get_downloaded_bytes()
	if not _has_started:
		_start()
	elif _silent_ms > _wanted.timeout_ms:
		cancel_request()
		_finish(BossroomTransport.FetchResponse.new())


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and not is_queued_for_deletion():
		finished.emit(BossroomTransport.FetchResponse.new())


func _start() -> void:
	_has_started = true
	_silent_ms = 0
	var method := HTTPClient.METHOD_POST if _wanted.body else HTTPClient.METHOD_GET
	if not _is_address(_wanted.url) or request(_wanted.url, _wanted.headers, method, _wanted.body) != OK:
		_finish(BossroomTransport.FetchResponse.new())


func _on_completed(result: int, status: int, headers: PackedStringArray, body: PackedByteArray) -> void:
	if result != RESULT_SUCCESS:
		return _finish(BossroomTransport.FetchResponse.new())
	var is_json := RegEx.create_from_string("(?im)^content-type:.*json").search("\n".join(headers)) != null
	_finish(BossroomTransport.FetchResponse.new(status, body.get_string_from_utf8() if is_json else "", is_json))


func _finish(response: BossroomTransport.FetchResponse) -> void:
	if not is_queued_for_deletion():
		queue_free()
		finished.emit(response)


## Godot prints an error for what is not one, and a player may have typed it.
static func _is_address(url: String) -> bool:
	var found := RegEx.create_from_string(r"^https?://(?:[\w.-]+|\[[\da-fA-F:]+\])(?::([1-9]\d{0,4}))?/").search(url)
	return found and found.get_string(1).to_int() <= 0xffff
