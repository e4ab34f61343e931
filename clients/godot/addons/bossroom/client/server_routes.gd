extends RefCounted
## One server's HTTP routes, and the way from its matchmaking to an open socket.

const Errors := preload("errors.gd")
const Plain := preload("../wire/plain.gd")
const RealClock := preload("../wire/real_clock.gd")
const RoomPlace := preload("link/room_place.gd")
const RoomSocket := preload("../wire/room_socket.gd")

const REQUEST_TIMEOUT_MS := 15_000.0
## Servers and proxies take headers of 8 KB or more by default, which leaves a ticket up to this room beside cookies.
const SAFE_TICKET_LENGTH := 4096
## For headers that are too large. nginx says 400, and some others 413 or 494.
const TOO_LARGE_STATUSES: Array[int] = [400, 413, 431, 494]

## It starts with `http`, and has no slash at its end.
var url: String
var clock: RealClock
var transport: BossroomTransport


func _init(address: String, with_transport: BossroomTransport, with_clock: RealClock) -> void:
	url = _normalize(address)
	transport = with_transport
	clock = with_clock


## The JSON object at this path. Empty if there is none.
func get_json(path: String, timeout_ms := REQUEST_TIMEOUT_MS) -> Dictionary:
	var response := await fetch(path, "", timeout_ms)
	return Plain.parse(response.text) if response.is_ok() else {}


func fetch(path: String, ticket: String, timeout_ms := REQUEST_TIMEOUT_MS) -> BossroomTransport.FetchResponse:
	return await _send(BossroomTransport.FetchRequest.new(url + path, timeout_ms), ticket)


## [param method] is Colyseus's, and [param target] a room's name or id.
func join(method: String, target: String, options: Dictionary, ticket: String) -> RoomEntry:
	return await _enter(await _matchmake(method, target, options, ticket, REQUEST_TIMEOUT_MS), REQUEST_TIMEOUT_MS)


## It needs no ticket.
func rejoin(place: RoomPlace, retry_of := "", timeout_ms := REQUEST_TIMEOUT_MS) -> RoomEntry:
	var end_ms := RealClock.now_ms() + timeout_ms
	var options := {"secret": place.secret}
	if retry_of:
		options["retryOf"] = retry_of
	var response := await _matchmake("joinById", place.room_id, options, "", timeout_ms)
	# Some proxies answer 503 for a process that is down. Only the server's own, which is JSON, means "shortly".
	if response.status == BossroomProtocol.Refusal.UNAVAILABLE and not response.is_json:
		response.status = Errors.BAD_GATEWAY
	return await _enter(response, end_ms - RealClock.now_ms())


func _matchmake(
	method: String, target: String, options: Dictionary, ticket: String, timeout_ms: float
) -> BossroomTransport.FetchResponse:
	var path := "/matchmake/%s/%s" % [method, target.uri_encode()]
	var request := BossroomTransport.FetchRequest.new(url + path, timeout_ms)
	request.headers = ["Accept: application/json", "Content-Type: application/json"]
	request.body = JSON.stringify(options.merged({"protocol": BossroomProtocol.PROTOCOL_VERSION}, true))
	return await _send(request, ticket)


func _enter(response: BossroomTransport.FetchResponse, timeout_ms: float) -> RoomEntry:
	var reservation := Plain.parse(response.text)
	var session_id := Plain.text(reservation.get("sessionId"))
	if not response.is_ok() or session_id.is_empty():
		return RoomEntry.new(null, Errors.from_response(response))
	var room_id := Plain.text(reservation.get("roomId"))
	var public_address := Plain.text(reservation.get("publicAddress"))
	var base := "%s://%s" % [url.get_slice("://", 0), public_address] if public_address else url
	var path := "/%s/%s?sessionId=%s" % [Plain.text(reservation.get("processId")), room_id, session_id]
	var room := RoomSocket.new(transport.open("ws" + base.trim_prefix("http") + path), clock)
	room.room_id = room_id
	room.session_id = session_id
	if await room.greet(timeout_ms):
		return RoomEntry.new(room)
	room.drop()
	return RoomEntry.new(null, Errors.from_code(room.refusal_code, room.refusal_message))


## A ticket travels in a header, and never in a URL, which a proxy may log.
func _send(request: BossroomTransport.FetchRequest, ticket: String) -> BossroomTransport.FetchResponse:
	if clock.is_stopped:
		return BossroomTransport.FetchResponse.new()
	if RegEx.create_from_string(r"[^\t\x20-\x7e]").search(ticket):
		return _bad_ticket("it has a line break, or another character that cannot be sent")
	if ticket:
		request.headers.append("Authorization: Bearer %s" % ticket)
	var response := await transport.fetch(request)
	if ticket.length() > SAFE_TICKET_LENGTH and await _is_too_large(response):
		var reason := "at %d characters, it is too long for the server or a proxy in front of it"
		return _bad_ticket(reason % ticket.length())
	return response


## In a browser, such a refusal looks like a failure of the network, since it has no CORS headers.
func _is_too_large(response: BossroomTransport.FetchResponse) -> bool:
	if response.status == 0:
		return (await fetch("/__healthcheck", "")).is_ok()
	return response.status in TOO_LARGE_STATUSES and not response.is_json


func _bad_ticket(reason: String) -> BossroomTransport.FetchResponse:
	var body := JSON.stringify({"error": "Bad ticket: %s." % reason})
	return BossroomTransport.FetchResponse.new(BossroomProtocol.Refusal.BAD_TICKET, body)


static func _normalize(address: String) -> String:
	var trimmed := address.strip_edges().get_slice("#", 0).get_slice("?", 0).rstrip("/")
	var scheme := trimmed.get_slice("://", 0)
	return scheme.to_lower().replace("ws", "http") + trimmed.trim_prefix(scheme)


## A room that has sent its handshake, or else an error.
class RoomEntry:
	var room: RoomSocket
	var error: BossroomJoinError

	func _init(with_room: RoomSocket, with_error: BossroomJoinError = null) -> void:
		room = with_room
		error = with_error
