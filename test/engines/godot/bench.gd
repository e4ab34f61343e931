extends RefCounted
## Times the frames of a recording. A frame's time is its own, and that of the patches since the frame before.

const FedClient := preload("fed_client.gd")
const Recording := preload("recording.gd")


## Prints the times as one line of JSON. Returns what went wrong, or nothing.
static func report(path: String) -> String:
	var recording := Recording.new(path)
	# The first time through warms the caches.
	_time_frames(recording)
	var frame_ms := _time_frames(recording)
	if frame_ms.is_empty():
		return "%s is no recording with frames to draw." % path
	print(JSON.stringify({"frameMs": frame_ms}))
	return ""


static func _time_frames(recording: Recording) -> Array[float]:
	var client := FedClient.new(recording)
	var frame_ms: Array[float] = []
	var start_usec := 0
	for step in recording.steps:
		if client.session == null:
			# The join, with its catalogue, comes before there are frames.
			client.receive(step.received)
			start_usec = Time.get_ticks_usec()
		elif step.controls == null:
			client.receive(step.received)
		else:
			client.session.frame(step.controls, step.now_ms)
			frame_ms.append((Time.get_ticks_usec() - start_usec) / 1000.0)
			start_usec = Time.get_ticks_usec()
	client.close()
	return frame_ms
