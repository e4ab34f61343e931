extends RefCounted
## A file that a room gives out one piece at a time.

const Plain := preload("../wire/plain.gd")
const RoomSocket := preload("../wire/room_socket.gd")

const MAX_BYTES := 1 << 27

var bytes := PackedByteArray()


## Sends this request with each `offset` in turn. Returns why it failed, or nothing if it has the whole file.
func fetch(room: RoomSocket, type: String, which: Dictionary, on_progress := Callable()) -> String:
	var size := 1
	while bytes.size() < size:
		var reply := await room.request(type, which.merged({"offset": bytes.size()}))
		if reply.reason:
			return reply.reason
		var piece := Plain.object(reply.value)
		var more: PackedByteArray = piece["bytes"] if piece.get("bytes") is PackedByteArray else PackedByteArray()
		size = piece["size"] if piece.get("size") is int else 0
		if more.is_empty() or size < bytes.size() + more.size() or size > MAX_BYTES:
			return "The server's answer is not a piece of a file."
		bytes.append_array(more)
		if on_progress.is_valid():
			on_progress.call(float(bytes.size()) / size)
	return ""
