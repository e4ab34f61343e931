extends RefCounted
## The addon's own client and session, on a network that a recording stands in for.

const Frames := preload("res://addons/bossroom/wire/frames.gd")
const Recording := preload("recording.gd")

## From the first patch on.
var session: BossroomSession
## Set if the join has failed.
var error: BossroomJoinError

## It is in no tree, so its clock stands still and nothing times out.
var _client := BossroomClient.new()
var _socket := FedSocket.new()


func _init(recording: Recording) -> void:
	_client.transport = FedTransport.new(recording, _socket)
	_join(recording.role)


## All that the frame sets off is done when this returns.
func receive(frame: PackedByteArray) -> void:
	_socket.received.emit(frame)


## The input frames that were sent since the last call.
func take_inputs() -> Array[PackedByteArray]:
	var inputs := _socket.inputs
	_socket.inputs = []
	return inputs


func close() -> void:
	_client.free()


func _join(role: String) -> void:
	var joined := await _client.spectate() if role == "spectator" else await _client.quick_play()
	session = joined.session
	error = joined.error


class FedSocket:
	extends BossroomSocket

	var inputs: Array[PackedByteArray]

	func send(frame: PackedByteArray) -> bool:
		if frame[0] == Frames.Opcode.INPUT:
			inputs.append(frame)
		return true


class FedTransport:
	extends BossroomTransport

	var _recording: Recording
	var _socket: FedSocket

	func _init(recording: Recording, socket: FedSocket) -> void:
		_recording = recording
		_socket = socket

	func fetch(request: FetchRequest) -> FetchResponse:
		if request.body:
			return FetchResponse.new(HTTPClient.RESPONSE_OK, JSON.stringify(_recording.reservation))
		var part: String = _recording.parts.get(request.url.get_file(), "")
		return FetchResponse.new(HTTPClient.RESPONSE_OK if part else HTTPClient.RESPONSE_NOT_FOUND, part)

	func open(_url: String) -> BossroomSocket:
		return _socket
