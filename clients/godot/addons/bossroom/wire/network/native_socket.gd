extends BossroomSocket
## A WebSocket (RFC 6455) for every export but the web's.
##
## Godot's [WebSocketPeer] throws away the messages that arrive together with a close. Those are the ones that say why:
## a refusal, a farewell, or the result of a fight whose room then closes.

enum FragmentType { CONTINUATION = 0, TEXT = 1, BINARY = 2, CLOSE = 8, PING = 9, PONG = 10 }

const ByteStream := preload("byte_stream.gd")

const URL_PATTERN := r"^ws(?<secure>s?)://(?<authority>(?<host>[\w.-]+|\[[\da-fA-F:]+\])" \
		+ r"(?::(?<port>[1-9]\d{0,4}))?)(?<path>/[!-~]*)\z"
const UPGRADE := "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" \
		+ "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n"
const ACCEPT_SUFFIX := "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
const MAX_HEADER_BYTES := 1 << 16
const NO_CODE := 1005
const IS_FINAL := 0x80
const IS_MASKED := 0x80
## In place of a length: one follows in two bytes, or in eight.
const SHORT_LENGTH := 126
const LONG_LENGTH := 127

## Null if the URL is none.
var _stream: ByteStream
var _random := Crypto.new()
var _key := Marshalls.raw_to_base64(_random.generate_random_bytes(16))
var _is_upgraded := false
var _is_closed := false
var _unread := PackedByteArray()
## The fragments so far of a message.
var _message := PackedByteArray()


func _init(url: String) -> void:
	var parts := RegEx.create_from_string(URL_PATTERN).search(url)
	if parts == null or parts.get_string("port").to_int() > 0xffff:
		return
	var is_secure := parts.get_string("secure") != ""
	var port := parts.get_string("port").to_int() if parts.get_string("port") else 443 if is_secure else 80
	_stream = ByteStream.new(parts.get_string("host").lstrip("[").rstrip("]"), port, is_secure)
	_stream.write((UPGRADE % [parts.get_string("path"), parts.get_string("authority"), _key]).to_ascii_buffer())


func poll() -> void:
	if _is_closed or _stream == null:
		return _end(ABNORMAL_CLOSURE)
	_unread.append_array(_stream.read())
	if not _is_upgraded:
		_read_upgrade()
	var at := 0
	while _is_upgraded and not _is_closed:
		var next := _read_fragment(at)
		if next == at:
			break
		at = next
	if at > 0:
		_unread = _unread.slice(at)
	if _stream.status == ByteStream.StreamStatus.ENDED:
		_end(ABNORMAL_CLOSURE)


func send(frame: PackedByteArray) -> bool:
	if _is_upgraded and not _is_closed:
		_write(FragmentType.BINARY, frame)
	return _is_upgraded and not _is_closed


func close(code: int) -> void:
	if _is_upgraded and not _is_closed and code != ABNORMAL_CLOSURE:
		_write(FragmentType.CLOSE, [] if code == NO_CODE else [code >> 8, code & 0xff])
	_is_closed = true
	if _stream:
		_stream.close()


func _end(code: int) -> void:
	if not _is_closed:
		close(code)
		closed.emit(code)


func _read_upgrade() -> void:
	var text := _unread.slice(0, MAX_HEADER_BYTES).get_string_from_ascii()
	var length := text.find("\r\n\r\n")
	if length == -1 and _unread.size() < MAX_HEADER_BYTES:
		return
	var accept := Marshalls.raw_to_base64((_key + ACCEPT_SUFFIX).sha1_buffer())
	if length == -1 or not text.begins_with("HTTP/1.1 101") or accept not in text.left(length):
		return _end(ABNORMAL_CLOSURE)
	_unread = _unread.slice(length + 4)
	_is_upgraded = true


## Takes the fragment that starts here, and returns where it ends: here, if it has not all come.
func _read_fragment(at: int) -> int:
	if _unread.size() < at + 2:
		return at
	var length := _unread[at + 1]
	var start := at + (10 if length == LONG_LENGTH else 4 if length == SHORT_LENGTH else 2)
	if _unread.size() < start:
		return at
	if start > at + 2:
		length = 0
		for index in range(at + 2, start):
			length = mini(length << 8 | _unread[index], MAX_FRAME_BYTES + 1)
	if _unread[at + 1] & IS_MASKED or _message.size() + length > MAX_FRAME_BYTES:
		_end(ABNORMAL_CLOSURE)
	if _is_closed or _unread.size() < start + length:
		return at
	_take(_unread[at], _unread.slice(start, start + length))
	return start + length


func _take(first: int, payload: PackedByteArray) -> void:
	match first & ~IS_FINAL:
		FragmentType.CONTINUATION, FragmentType.TEXT, FragmentType.BINARY:
			_message.append_array(payload)
			if first & IS_FINAL:
				var whole := _message
				_message = PackedByteArray()
				received.emit(whole)
		FragmentType.PING: _write(FragmentType.PONG, payload.slice(0, SHORT_LENGTH - 1))
		FragmentType.PONG: pass
		FragmentType.CLOSE: _end(payload[0] << 8 | payload[1] if payload.size() >= 2 else NO_CODE)
		_: _end(ABNORMAL_CLOSURE)


## A room takes no frame that is too long for a length of two bytes.
func _write(type: FragmentType, payload: PackedByteArray) -> void:
	var size := payload.size()
	var bytes := PackedByteArray([IS_FINAL | type, IS_MASKED | mini(size, SHORT_LENGTH)])
	if size >= SHORT_LENGTH:
		bytes.append_array([size >> 8, size & 0xff])
	var mask := _random.generate_random_bytes(4)
	bytes.append_array(mask)
	for index in size:
		bytes.append(payload[index] ^ mask[index & 3])
	_stream.write(bytes)
