extends RefCounted
## The layout of the frames on a room's socket.

enum Opcode {
	JOIN = 10, ERROR = 11, LEAVE = 12, MESSAGE = 13, STATE = 14, PATCH = 15,
	PING = 18, INPUT = 19, REQUEST = 21, RESPONSE = 22,
}

const FrameReader := preload("frame_reader.gd")
const MsgpackReader := preload("msgpack_reader.gd")

const OPCODE_BITS := 0x1f
## With this bit, the opcode is followed by the room's age and by how many inputs it has taken.
const TIMED := 0x80
const RESPONSE_OK := 0
const RESPONSE_DECLINED := 1


## [param type] is shorter than 32 bytes, and [param payload] is MessagePack or empty.
static func request(id: int, type: String, payload: PackedByteArray) -> PackedByteArray:
	var frame := PackedByteArray([Opcode.REQUEST, 0xce, 0, 0, 0, 0, 0xa0 + type.length()])
	frame.encode_u32(2, id)
	return frame + type.to_utf8_buffer() + payload


## The state's reflection, out of a handshake. Its token, its serializer's name and its further sections are not needed.
static func reflection_in(handshake: FrameReader) -> PackedByteArray:
	handshake.take(handshake.byte())
	handshake.take(handshake.byte())
	return handshake.take(handshake.whole())


## The rest of a message or a response, or null if there is no more.
static func payload_in(reader: FrameReader) -> Variant:
	return MsgpackReader.new(reader).read() if reader.at < reader.end else null
