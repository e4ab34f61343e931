extends RefCounted
## Gets parts of catalogues from one server, and keeps those of the latest for the next join.

const Pieces := preload("../pieces.gd")
const Plain := preload("../../wire/plain.gd")
const RoomSocket := preload("../../wire/room_socket.gd")
const ServerRoutes := preload("../server_routes.gd")
const Utf8 := preload("../../wire/utf8.gd")

## Counted from the last byte, so that a slow link gets through and a dead one is soon given up.
const MAX_SILENCE_MS := 3000.0

var server: ServerRoutes

var _whole := ""
var _parts: Dictionary[String, Dictionary] = {}


func _init(from: ServerRoutes) -> void:
	server = from


## From memory, or else over HTTP, or else from the room: not every process has every part, nor every server a route.
## Empty if none of them has it.
func get_part(name: String, whole: String, path: String, room: RoomSocket = null) -> Dictionary:
	if _whole != whole:
		_whole = whole
		_parts = {}
	var parts := _parts
	var part: Dictionary = parts.get(name, {})
	if part.is_empty() and path:
		part = await server.get_json(path + name.uri_encode(), MAX_SILENCE_MS)
	if not _is_part(part, name) and room:
		var pieces := Pieces.new()
		await pieces.fetch(room, "catalogue", {"part": name})
		part = Plain.parse(Utf8.decode(pieces.bytes))
	if not _is_part(part, name):
		return {}
	parts[name] = part
	return part


## A proxy or a portal may answer in the server's place.
func _is_part(part: Dictionary, name: String) -> bool:
	return part and Plain.text(part.get("name")) == name
