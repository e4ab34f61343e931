extends RefCounted
## What the codes of a failed join mean.

const Plain := preload("../wire/plain.gd")

## Colyseus's own codes.
const NO_SUCH_ROOM_NAME := 520
const MATCHMAKING_FAILED := 523
const RESERVATION_LAPSED := 524
const ROOM_GONE_CODES: Array[int] = [521, 522, RESERVATION_LAPSED]
## A proxy's, for a process that is dead or does not answer.
const BAD_GATEWAY := 502
const GATEWAY_CODES: Array[int] = [BAD_GATEWAY, 504]


static func from_code(code: int, text := "") -> BossroomJoinError:
	var refusal := Plain.text(BossroomProtocol.Refusal.find_key(code))
	if refusal:
		return BossroomJoinError.new(refusal.to_lower(), text if text else "The server refused the join.", code)
	if code in ROOM_GONE_CODES:
		return BossroomJoinError.new(&"wrong_code", "That room has closed.", code)
	if code == MATCHMAKING_FAILED and text.contains("already full"):
		return BossroomJoinError.new(&"room_full", "This room is full.", code)
	if code == MATCHMAKING_FAILED:
		return BossroomJoinError.new(&"unavailable", "The server could not find a room. Try again.", code)
	if code == NO_SUCH_ROOM_NAME:
		return BossroomJoinError.new(&"unavailable", "The server could not find a room: %s" % text, code)
	return unreachable(code)


static func from_response(response: BossroomTransport.FetchResponse) -> BossroomJoinError:
	var body := Plain.parse(response.text)
	return from_code(response.status, Plain.text(body.get("message", body.get("error"))))


static func unreachable(code := 0) -> BossroomJoinError:
	return BossroomJoinError.new(&"unreachable", "The server cannot be reached.", code)


static func bad_ticket(message: String) -> BossroomJoinError:
	return BossroomJoinError.new(&"bad_ticket", message)


## Whether a try to get a place back failed because there is no such place. Any other failure is worth another try.
static func is_gone(error: BossroomJoinError) -> bool:
	return error.reason == &"wrong_code" and error.code != RESERVATION_LAPSED


## Whether the server says to come back shortly, as it does while it restores the room.
static func is_restoring(error: BossroomJoinError) -> bool:
	return error.code == BossroomProtocol.Refusal.UNAVAILABLE


## Whether a try failed as it does while a room's process is being replaced, though the server as a whole is there.
static func is_between_processes(error: BossroomJoinError) -> bool:
	return is_restoring(error) or error.code in [MATCHMAKING_FAILED, RESERVATION_LAPSED] + GATEWAY_CODES
