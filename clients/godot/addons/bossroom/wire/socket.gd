class_name BossroomSocket
extends RefCounted
## A WebSocket. Extend it, and give it out from a [BossroomTransport], to carry the frames some other way.

## One binary frame has come.
signal received(frame: PackedByteArray)
## The other side has closed the socket with this code, or it has failed: that is [constant ABNORMAL_CLOSURE].
signal closed(code: int)

const ABNORMAL_CLOSURE := 1006
## The largest frame that it can take. Godot's default of 64 kB is less than a busy fight's first state may be.
const BUFFER_BYTES := 1 << 22

var _peer: WebSocketPeer


## Starts to connect. If that fails, [signal closed] says so.
func open(url: String) -> void:
	_peer = WebSocketPeer.new()
	_peer.inbound_buffer_size = BUFFER_BYTES
	_peer.connect_to_url(url)


## Emits the signals that are due. The client calls it once for each frame that is drawn.
func poll() -> void:
	if _peer:
		_peer.poll()
	while _peer and _peer.get_available_packet_count() > 0:
		received.emit(_peer.get_packet())
	if _peer and _peer.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		var code := _peer.get_close_code()
		_peer = null
		closed.emit(code if code > 0 else ABNORMAL_CLOSURE)


## Returns whether the frame is on its way.
func send(frame: PackedByteArray) -> bool:
	return _peer and _peer.get_ready_state() == WebSocketPeer.STATE_OPEN and _peer.send(frame) == OK


## Closes it without waiting for the other side. No signal follows.
func close(code: int) -> void:
	if _peer:
		_peer.close(code)
	_peer = null
