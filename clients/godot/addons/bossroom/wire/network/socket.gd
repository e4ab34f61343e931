class_name BossroomSocket
extends RefCounted
## What carries a room's frames. Extend it, and give it out from a [BossroomTransport], to carry them some other way.

@warning_ignore_start("unused_signal")
## One binary frame has come.
signal received(frame: PackedByteArray)
## The other side has closed the socket with this code, or it has failed: that is [constant ABNORMAL_CLOSURE].
## It comes after every frame that was sent before the close.
signal closed(code: int)
@warning_ignore_restore("unused_signal")

const ABNORMAL_CLOSURE := 1006
## The largest frame that it must take.
const MAX_FRAME_BYTES := 1 << 22


## Emits the signals that are due. The client calls it once for each frame that is drawn.
func poll() -> void:
	pass


## Returns whether the frame is on its way.
func send(_frame: PackedByteArray) -> bool:
	return false


## Closes it without waiting for the other side. No signal follows.
func close(_code: int) -> void:
	pass
