extends RefCounted
## One of the conformance kit's recordings, with its frames and controls ready to use.

const KitForm := preload("kit_form.gd")

const SUFFIX := ".json.gz"

var reservation: Dictionary
var role: String
var parts: Dictionary
var typed: Array
## Empty if the file is no recording.
var steps: Array[RecordedStep]


func _init(path: String) -> void:
	if not FileAccess.file_exists(path):
		return
	var json := FileAccess.get_file_as_bytes(path).decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP)
	var fields: Dictionary = JSON.parse_string(json.get_string_from_utf8())
	reservation = fields["reservation"]
	role = fields["role"]
	parts = fields["parts"]
	typed = fields.get("typed", [])
	for step: Dictionary in fields["steps"]:
		steps.append(RecordedStep.new(step))


## A frame from the server or, if it has controls, one to draw.
class RecordedStep:
	var received: PackedByteArray
	var controls: BossroomControls
	var now_ms: float
	## The keys that its answer must have.
	var expected: Array

	func _init(fields: Dictionary) -> void:
		var expect: Dictionary = fields.get("expect", {})
		expected = expect.keys()
		if fields.has("receive"):
			received = Marshalls.base64_to_raw(str(fields["receive"]))
			return
		var given: Dictionary = fields["controls"]
		controls = KitForm.controls(given)
		now_ms = fields["frame"]
