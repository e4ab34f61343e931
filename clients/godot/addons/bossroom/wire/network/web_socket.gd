extends BossroomSocket
## The default socket, on Godot's [WebSocketPeer].

var _peer := WebSocketPeer.new()


func _init(url: String) -> void:
	_peer.inbound_buffer_size = MAX_FRAME_BYTES
	# The peer drops the frames that it holds when it reads a close (Godot's issue 107442), and those are the ones that
	# say why. With room for only one, it reads no further until that is taken. A browser cannot be held back so.
	if not OS.has_feature("web"):
		_peer.max_queued_packets = 1
	_peer.connect_to_url(url)


func poll() -> void:
	if _peer:
		_peer.poll()
	while _peer and _peer.get_available_packet_count() > 0:
		var frame := _peer.get_packet()
		_peer.poll()
		received.emit(frame)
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
