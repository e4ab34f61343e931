extends BossroomSocket
## The WebSocket of a web export, which has no TCP. There, a [WebSocketPeer] is the browser's own.

var _peer := WebSocketPeer.new()


func _init(url: String) -> void:
	_peer.inbound_buffer_size = MAX_FRAME_BYTES
	_peer.connect_to_url(url)


func poll() -> void:
	if _peer:
		_peer.poll()
	while _peer and _peer.get_available_packet_count() > 0:
		received.emit(_peer.get_packet())
	if _peer and _peer.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		var code := _peer.get_close_code()
		_peer = null
		closed.emit(code if code > 0 else ABNORMAL_CLOSURE)


func send(frame: PackedByteArray) -> bool:
	return _peer and _peer.get_ready_state() == WebSocketPeer.STATE_OPEN and _peer.send(frame) == OK


func close(code: int) -> void:
	if _peer:
		_peer.close(code)
	_peer = null
