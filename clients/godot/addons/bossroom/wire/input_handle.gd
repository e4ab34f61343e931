extends RefCounted
## Sends one socket's inputs, each as the fields that differ from the one before, and counts them.

const Fields := preload("../generated/fields.gd")
const Frames := preload("frames.gd")

const SET_FIELD := 0x80

## Inputs sent that the server has not taken yet.
var pending_count: int:
	get: return maxi(0, _sent - _taken)

var _socket: BossroomSocket
var _sent := 0
var _taken := 0
var _last := PackedFloat64Array()


func _init(socket: BossroomSocket) -> void:
	_socket = socket
	_last.resize(Fields.INPUT.size())
	_last.fill(0.0)


## Returns whether it was sent.
func send(controls: BossroomControls) -> bool:
	var frame := StreamPeerBuffer.new()
	frame.put_u8(Frames.Opcode.INPUT)
	var values := PackedFloat64Array()
	for index in Fields.INPUT.size():
		var control: StringName = Fields.INPUT[index][0]
		var value: float = controls.get(control)
		values.append(value)
		if value == _last[index]:
			continue
		frame.put_u8(SET_FIELD + index)
		match Fields.INPUT[index][1]:
			"boolean": frame.put_u8(int(value))
			"uint32": frame.put_u32(int(value))
			"float32": frame.put_float(value)
	if not _socket.send(frame.data_array):
		return false
	_last = values
	_sent += 1
	return true


## The server has taken or dropped this many in all.
func acknowledge(count: int) -> void:
	_taken = maxi(_taken, count)
