class_name BossroomClient
extends Node
## The way in to a Bossroom server. It keeps its sessions going for as long as it is in the tree, paused or not.
##
## A join's options are `name`, `ship`, `mode`, `boss`, `bots`, `intro` and `replays`.
## [codeblock]
## var joined := await client.quick_play({"name": "Ada", "bots": "competent"})
## if joined.error:
##     print(joined.error.message)
## else:
##     joined.session.ready()
## [/codeblock]

signal _never

const Errors := preload("errors.gd")
const PartyCode := preload("party_code.gd")
const Plain := preload("../wire/plain.gd")
const RealClock := preload("../wire/real_clock.gd")
const RejoinAttempt := preload("link/rejoin_attempt.gd")
const RoomPlace := preload("link/room_place.gd")
const ServerContext := preload("server_context.gd")
const ServerRoutes := preload("server_routes.gd")
const SessionLink := preload("link/session_link.gd")

## Such as `https://game.example.com`. Without its scheme, the server is `unreachable`.
## A change to this or any other setting holds from the next join on.
@export var url := "http://127.0.0.1:2567"
## A file, such as `user://seat.json`, in which to keep what [method resume] needs. Two games that run at once need two.
@export var storage := ""
## For how long to keep trying after a dropped link, if the server cannot be reached at all.
@export var reconnect_seconds := 60.0
## If a host app has registered the room under another name.
@export var room_name := BossroomProtocol.ROOM_NAME

## A ticket from the studio's backend, or a [Callable] that gives a fresh one for each join. That may await.
var ticket: Variant = null
## Replace it to carry requests and frames some other way.
var transport := BossroomTransport.new()

var _clock := RealClock.new()
var _parts: ServerContext.PartStore
## Each session that has more to say to the server, whether or not the game still holds it.
var _sessions: Dictionary[SessionLink, BossroomSession] = {}


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	# Before the game's own nodes, so that they draw the latest patch.
	process_priority = -1


func _process(_delta: float) -> void:
	_clock.tick()
	for link: SessionLink in _sessions.keys():
		if link.is_over():
			_sessions.erase(link)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_clock.is_stopped = true
		for link: SessionLink in _sessions:
			link.abandon()
		_clock.tick()


## The code in what a person typed or pasted: the code alone however it is spaced, a link, or a whole message.
## Empty if there is none.
static func find_party_code(typed: String) -> String:
	return PartyCode.find(typed)


## The server's modes, bosses and ships, for a menu. In a room, use [member BossroomSession.kinds].
func catalogue() -> CatalogueAnswer:
	var context := _context()
	var current := await context.server.fetch(BossroomProtocol.CATALOGUE_PATH + "current", "")
	var served := Plain.parse(current.text)
	var whole := Plain.text(served.get("whole"))
	var part := {}
	if whole:
		part = await context.parts.get_part(whole, whole, BossroomProtocol.CATALOGUE_PATH)
	# In a deploy, the next process may lack what this one names.
	if part.is_empty() and current.status != 0:
		served = await context.server.get_json("/catalogue")
		part = served
	await _halt_if_freed()
	var answer := CatalogueAnswer.new()
	if Plain.text(part.get("hash")).is_empty():
		answer.error = Errors.unreachable()
		return answer
	answer.kinds = BossroomKinds.new()
	answer.kinds.add_entries(part)
	answer.kinds.asset_url = Plain.text(served.get("assetUrl", context.server.url + BossroomProtocol.ASSET_PATH))
	return answer


## Joins others who asked for the same mode, boss and bots, even mid-fight, or makes a room for them to join.
func quick_play(options := {}) -> BossroomJoin:
	return await _join("joinOrCreate", room_name, options)


## Makes a private party. Its code is in `session.state.lobby.code`.
func create_party(options := {}) -> BossroomJoin:
	return await _join("create", room_name, options.merged({"private": true}, true))


## Joins a private party by its code, however that is typed, or by a link or a message that holds it.
func join_party(code: String, options := {}) -> BossroomJoin:
	return await _follow({"code": code}, options)


## Joins a public room, or a fight that the studio's backend ordered.
func join_room(room_id: String, options := {}) -> BossroomJoin:
	return await _follow({"room_id": room_id}, options)


## Watches the party with a `code`, the room with a `room_id` or, given neither, any public fight.
## A `name`, `intro` and `replays` are for when they take a seat.
func spectate(wish := {}) -> BossroomJoin:
	var options := wish.merged({"spectate": true}, true)
	options.erase("room_id")
	return await _follow(wish, options)


## Whether the party with a `code` or the room with a `room_id` is still there, without joining it.
func check_invite(invite: Dictionary) -> InviteAnswer:
	var answer := InviteAnswer.new()
	var given: Variant = await _fetch_ticket()
	if given == null:
		answer.error = Errors.bad_ticket("Could not get a ticket.")
		return answer
	var key := "room_id" if invite.get("room_id") else "code"
	var query := "%s=%s" % [key.trim_suffix("_id"), Plain.text(invite.get(key)).uri_encode()]
	var response := await _context().server.fetch("/invite?" + query, Plain.text(given))
	await _halt_if_freed()
	var is_open: Variant = Plain.parse(response.text).get("open")
	answer.is_open = Plain.is_true(is_open)
	answer.error = null if response.is_ok() and is_open is bool else Errors.from_response(response)
	return answer


## Goes back to the room that [member storage] was last in; given a `code` or a `room_id`, only if it is that room.
## With no seat to go back to, it gives neither a session nor an error. It waits for a room that is being restored.
func resume(invite := {}) -> BossroomJoin:
	return await _resume(func(place: RoomPlace) -> bool: return invite.is_empty() or _leads_to(invite, place))


func _resume(is_wanted: Callable) -> BossroomJoin:
	var context := _context()
	var places := context.places.read().filter(is_wanted)
	if places.is_empty():
		return BossroomJoin.new()
	var place: RoomPlace = places[0]
	var entry := await _find_again(context, place)
	if entry:
		return await _open(entry, context, place)
	context.places.forget(place)
	return BossroomJoin.new()


## Null if the place is gone. Someone is waiting for the answer, so a server that is down gets only one try.
func _find_again(context: ServerContext, place: RoomPlace) -> ServerRoutes.RoomEntry:
	var entry := await context.server.rejoin(place)
	if entry.room or not Errors.is_between_processes(entry.error):
		return null if entry.error and Errors.is_gone(entry.error) else entry
	var seconds := minf(context.reconnect_seconds, ServerRoutes.REQUEST_TIMEOUT_MS / 1000.0)
	var reconnection := RejoinAttempt.new(context.server, seconds)
	if await reconnection.run(place) == RejoinAttempt.RejoinOutcome.UNREACHABLE:
		return ServerRoutes.RoomEntry.new(null, BossroomJoinError.new(&"unreachable", "That room cannot be reached."))
	return ServerRoutes.RoomEntry.new(reconnection.room) if reconnection.room else null


## A guest who opens one invite twice gets their own place back. With tickets, the server knows who they are.
func _follow(invite: Dictionary, options: Dictionary) -> BossroomJoin:
	if not ticket:
		var role := _role_of(options)
		var is_own := func(place: RoomPlace) -> bool: return place.role == role and _leads_to(invite, place)
		var resumed := await _resume(is_own)
		if resumed.session or resumed.error:
			return resumed
	if invite.has("room_id"):
		return await _join("joinById", Plain.text(invite["room_id"]), options)
	return await _join("join", room_name, options.merged({"code": invite["code"]}) if invite.has("code") else options)


func _join(method: String, target: String, options: Dictionary) -> BossroomJoin:
	var given: Variant = await _fetch_ticket()
	if given == null:
		return BossroomJoin.new(null, Errors.bad_ticket("Could not get a ticket."))
	var context := _context()
	var place := RoomPlace.new()
	place.role = _role_of(options)
	return await _open(await context.server.join(method, target, options, Plain.text(given)), context, place)


## Waits until the state has arrived, with this client's seat in it unless it watches.
func _open(entry: ServerRoutes.RoomEntry, context: ServerContext, place: RoomPlace) -> BossroomJoin:
	await _halt_if_freed()
	if entry.error:
		return BossroomJoin.new(null, entry.error)
	var link := SessionLink.new(entry.room, context, place)
	_sessions[link] = BossroomSession.new(link)
	var failure := await link.next_patch()
	await _halt_if_freed()
	if link.status == BossroomSession.SessionStatus.CLOSED:
		return BossroomJoin.new(null, BossroomJoinError.new(&"unavailable", failure))
	return BossroomJoin.new(_sessions[link])


## As with any node, a call that is under way when it is freed does not return: its caller may be half freed too.
func _halt_if_freed() -> void:
	if _clock.is_stopped:
		await _never


## Empty for a guest, and null if the callable gave no ticket.
func _fetch_ticket() -> Variant:
	if ticket is not Callable:
		return Plain.text(ticket).strip_edges()
	var fetch: Callable = ticket
	var given := Plain.text(await fetch.call()) if fetch.is_valid() else ""
	if given.is_empty():
		return null
	return given.strip_edges()


func _context() -> ServerContext:
	transport.host = self
	var context := ServerContext.new()
	context.server = ServerRoutes.new(url, transport, _clock)
	if _parts == null or _parts.server.url != context.server.url or _parts.server.transport != transport:
		_parts = ServerContext.PartStore.new(context.server)
	context.parts = _parts
	context.places = ServerContext.PlaceStore.new(storage, "%s:%s" % [room_name, context.server.url])
	context.reconnect_seconds = reconnect_seconds
	return context


static func _role_of(options: Dictionary) -> String:
	return "spectator" if options.get("spectate") else "player"


static func _leads_to(invite: Dictionary, place: RoomPlace) -> bool:
	if invite.has("room_id"):
		return Plain.text(invite["room_id"]) == place.room_id
	return place.code and PartyCode.find(Plain.text(invite.get("code"))) == place.code


## What [method catalogue] gives: the kinds, or else an error.
class CatalogueAnswer:
	var kinds: BossroomKinds
	var error: BossroomJoinError


## What [method check_invite] gives. With an error, it is not known whether the invite is open.
class InviteAnswer:
	var is_open: bool
	var error: BossroomJoinError
