extends RefCounted
## One socket to a Colyseus room: its handshake, its state, its messages and its requests.

## Before anything else is done with a frame.
signal frame_arrived(size: int)
## The first state or a patch has been decoded.
signal state_changed
signal message_arrived(type: String, payload: Variant)
signal ponged
## A frame made no sense. The socket is dropped next.
signal damaged(message: String)
## It comes once, whichever side has closed the socket.
signal closed(code: int)

const FrameReader := preload("frame_reader.gd")
const Frames := preload("frames.gd")
const InputHandle := preload("input_handle.gd")
const MsgpackWriter := preload("msgpack_writer.gd")
const PatchDecoder := preload("patch/patch_decoder.gd")
const PendingValue := preload("pending_value.gd")
const Plain := preload("plain.gd")
const RealClock := preload("real_clock.gd")
const Reflection := preload("patch/reflection.gd")
const TaskTurns := preload("task_turns.gd")

## The close code with which the server keeps the seat.
const MAY_TRY_RECONNECT := 4010
const REQUEST_TIMEOUT_MS := 10_000
const LEAVE_TIMEOUT_MS := 2000
## With what surrounds it, a frame of 4 KB.
const MAX_PAYLOAD_BYTES := 4000

var room_id: String
var session_id: String
var state := BossroomState.new()
var input: InputHandle
var turns := TaskTurns.new()
var is_open := true
## Whether the state may be half changed.
var is_damaged := false
## Why the server would not have this socket, if it said.
var refusal_code := 0
var refusal_message := ""

var _socket: BossroomSocket
var _clock: RealClock
var _decoder: PatchDecoder
var _greeting := PendingValue.new()
var _parting := PendingValue.new()
var _replies: Dictionary[int, PendingValue] = {}
var _next_request_id := 0


func _init(socket: BossroomSocket, clock: RealClock) -> void:
	_socket = socket
	_clock = clock
	input = InputHandle.new(socket)
	socket.received.connect(_on_received)
	socket.closed.connect(_on_closed)
	clock.ticked.connect(socket.poll)


## Waits for the handshake, and returns whether it came. It does so before the frame after that is read.
func greet(limit_ms: float) -> bool:
	_greeting = _clock.at_most(limit_ms)
	return Plain.is_true(await _greeting.wait())


## Sends a message, with no payload if that is null, and waits for the server's answer.
func request(type: String, payload: Variant) -> RoomReply:
	var writer := MsgpackWriter.new()
	if payload != null:
		writer.write(payload)
	if not writer.is_plain:
		return RoomReply.new("A message's fields must be plain data. A point is a Vector2, and a body is its id.")
	if writer.bytes.size() > MAX_PAYLOAD_BYTES:
		return RoomReply.new("This message is too large: the limit is %d bytes." % MAX_PAYLOAD_BYTES)
	var id := _next_request_id
	_next_request_id += 1
	var pending := _clock.at_most(REQUEST_TIMEOUT_MS)
	_replies[id] = pending
	if not (is_open and _socket.send(Frames.request(id, type, writer.bytes))):
		pending.settle()
	var reply: RoomReply = await pending.wait()
	_replies.erase(id)
	return reply if reply else RoomReply.new("The server did not answer.")


func ping() -> void:
	_socket.send([Frames.Opcode.PING])


## Gives up the seat, and waits a little for the server to close the socket.
func leave() -> void:
	if is_open and _socket.send([Frames.Opcode.LEAVE]):
		_parting = _clock.at_most(LEAVE_TIMEOUT_MS)
		await _parting.wait()
	drop()


## Closes the socket as a dropped link does.
func drop() -> void:
	if is_open:
		_socket.close(MAY_TRY_RECONNECT)
		_on_closed(MAY_TRY_RECONNECT)


## For a frame that made no sense. [param fault] ends the sentence that says so.
func fail(fault: String) -> void:
	if is_open and not is_damaged:
		is_damaged = true
		damaged.emit("A frame from the server is damaged: %s." % fault)
		drop()


func _on_received(frame: PackedByteArray) -> void:
	if not is_open:
		return
	frame_arrived.emit(frame.size())
	# Messages, answers and pongs never wait.
	if turns.is_busy() and frame and frame[0] & Frames.OPCODE_BITS == Frames.Opcode.PATCH:
		turns.add(_read.bind(frame))
	else:
		_read(frame)


func _read(frame: PackedByteArray) -> void:
	var reader := FrameReader.new(frame)
	var first := reader.byte()
	var inputs_taken := 0
	if first & Frames.TIMED:
		reader.scalar(FrameReader.ScalarType.UINT32)
		inputs_taken = reader.scalar(FrameReader.ScalarType.UINT32)
	match first & Frames.OPCODE_BITS:
		Frames.Opcode.JOIN: _read_handshake(reader)
		Frames.Opcode.STATE, Frames.Opcode.PATCH: _read_state(reader, inputs_taken)
		Frames.Opcode.MESSAGE: _read_message(reader)
		Frames.Opcode.RESPONSE: _read_response(reader)
		Frames.Opcode.ERROR: _read_error(reader)
		Frames.Opcode.PING: ponged.emit()
		Frames.Opcode.LEAVE: leave()
	if reader.fault:
		# Whoever waits for the handshake is the one to hear of this.
		_greeting.settle(true)
		fail(reader.fault)


func _read_handshake(reader: FrameReader) -> void:
	if _decoder:
		return reader.fail("it is a second handshake")
	var reflection := FrameReader.new(Frames.reflection_in(reader))
	_decoder = Reflection.decoder_for(reflection, state)
	if _decoder == null:
		return reader.fail(reflection.fault)
	_socket.send([Frames.Opcode.JOIN])
	_greeting.settle(true)


func _read_state(reader: FrameReader, inputs_taken: int) -> void:
	if _decoder == null:
		return reader.fail("it came before the handshake")
	_decoder.decode(reader)
	if not reader.fault:
		input.acknowledge(inputs_taken)
		state_changed.emit()


func _read_message(reader: FrameReader) -> void:
	var type := reader.string() if reader.is_at_string() else str(reader.number())
	var payload: Variant = Frames.payload_in(reader)
	if not reader.fault:
		message_arrived.emit(type, payload)


func _read_response(reader: FrameReader) -> void:
	var pending: PendingValue = _replies.get(reader.whole())
	var status := reader.byte()
	var payload: Variant = Frames.payload_in(reader)
	if pending == null or reader.fault:
		return
	if status == Frames.RESPONSE_OK:
		pending.settle(RoomReply.new("", payload))
	elif status == Frames.RESPONSE_DECLINED and Plain.text(payload):
		pending.settle(RoomReply.new(Plain.text(payload)))
	else:
		pending.settle()


func _read_error(reader: FrameReader) -> void:
	refusal_code = reader.whole()
	refusal_message = reader.string()
	if not reader.fault:
		_greeting.settle(false)


func _on_closed(code: int) -> void:
	if not is_open:
		return
	is_open = false
	turns.finish()
	for pending: PendingValue in _replies.values() + [_greeting, _parting]:
		pending.settle()
	closed.emit(code)


## The answer to a request.
class RoomReply:
	## Why it was declined or not answered. Empty if it was accepted.
	var reason: String
	var value: Variant

	func _init(with_reason: String, with_value: Variant = null) -> void:
		reason = with_reason
		value = with_value
