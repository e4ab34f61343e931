extends RefCounted
## A TCP connection, with or without TLS, that never blocks. What is written before it is open waits.

enum StreamStatus { RESOLVING, CONNECTING, SECURING, OPEN, ENDED }

## An address that does not answer, as IPv6 may not, has this long before the host's next one is tried.
const ADDRESS_TIMEOUT_MS := 2000
## For one [method read], so that a flood cannot hold up the game.
const MAX_READ_BYTES := 1 << 20

var status := StreamStatus.RESOLVING

var _host: String
var _port: int
var _query: int
var _addresses: Array
var _give_up_ms: int
var _tcp := StreamPeerTCP.new()
## Null without TLS.
var _tls: StreamPeerTLS
var _unsent := PackedByteArray()


func _init(host: String, port: int, is_secure: bool) -> void:
	_host = host
	_port = port
	_tls = StreamPeerTLS.new() if is_secure else null
	if host.is_valid_ip_address():
		_addresses = [host]
		_try_next_address()
	else:
		_query = IP.resolve_hostname_queue_item(host)


## What has come since the last call. Call it often, since it also moves the connection on.
func read() -> PackedByteArray:
	match status:
		StreamStatus.RESOLVING: _poll_resolver()
		StreamStatus.CONNECTING: _poll_connection()
		StreamStatus.SECURING: _poll_security()
	_flush()
	var bytes := PackedByteArray()
	while status == StreamStatus.OPEN and bytes.size() < MAX_READ_BYTES:
		# Never more than is there: a read that meets the stream's end throws away what it has got.
		var count := _count_available()
		if count <= 0:
			break
		var more: PackedByteArray = _peer().get_partial_data(count)[1]
		bytes.append_array(more)
	return bytes


func write(bytes: PackedByteArray) -> void:
	_unsent.append_array(bytes)
	_flush()


func close() -> void:
	if status == StreamStatus.RESOLVING and _query != IP.RESOLVER_INVALID_ID:
		IP.erase_resolve_item(_query)
	status = StreamStatus.ENDED
	if _tls:
		_tls.disconnect_from_stream()
	_tcp.disconnect_from_host()


func _poll_resolver() -> void:
	if _query == IP.RESOLVER_INVALID_ID:
		close()
	elif IP.get_resolve_item_status(_query) != IP.RESOLVER_STATUS_WAITING:
		if IP.get_resolve_item_status(_query) == IP.RESOLVER_STATUS_DONE:
			_addresses = IP.get_resolve_item_addresses(_query)
		IP.erase_resolve_item(_query)
		_try_next_address()


func _try_next_address() -> void:
	_tcp.disconnect_from_host()
	status = StreamStatus.CONNECTING if _addresses else StreamStatus.ENDED
	if _addresses:
		_give_up_ms = Time.get_ticks_msec() + ADDRESS_TIMEOUT_MS
		_tcp.connect_to_host(str(_addresses.pop_front()), _port)


func _poll_connection() -> void:
	_tcp.poll()
	if _tcp.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		_tcp.set_no_delay(true)
		status = StreamStatus.SECURING if _tls else StreamStatus.OPEN
		if _tls and _tls.connect_to_stream(_tcp, _host) != OK:
			close()
	elif _tcp.get_status() != StreamPeerTCP.STATUS_CONNECTING or (_addresses and Time.get_ticks_msec() > _give_up_ms):
		_try_next_address()


func _poll_security() -> void:
	_tls.poll()
	if _tls.get_status() == StreamPeerTLS.STATUS_CONNECTED:
		status = StreamStatus.OPEN
	elif _tls.get_status() != StreamPeerTLS.STATUS_HANDSHAKING:
		close()


func _count_available() -> int:
	if _tls and _is_connected():
		_tls.poll()
	elif not _tls:
		_tcp.poll()
	if _is_connected():
		return _peer().get_available_bytes()
	close()
	return 0


func _flush() -> void:
	if status == StreamStatus.OPEN and _unsent and _is_connected():
		var count: int = _peer().put_partial_data(_unsent)[1]
		_unsent = _unsent.slice(count)


func _is_connected() -> bool:
	if _tls:
		return _tls.get_status() == StreamPeerTLS.STATUS_CONNECTED
	return _tcp.get_status() == StreamPeerTCP.STATUS_CONNECTED


func _peer() -> StreamPeer:
	if _tls:
		return _tls
	return _tcp
