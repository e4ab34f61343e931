extends RefCounted
## Answers the conformance kit, as its README describes.

const FedClient := preload("fed_client.gd")
const Formulas := preload("formulas.gd")
const KitForm := preload("kit_form.gd")
const Recording := preload("recording.gd")
const SceneQueries := preload("scene_queries.gd")

const VECTORS := "motion-vectors.json"
const TICKS_AHEAD := 2.5


## Returns what went wrong, or nothing.
static func write_all(kit: String, out: String) -> String:
	if not FileAccess.file_exists(kit.path_join(VECTORS)):
		return "%s is not the kit: it has no %s." % [kit, VECTORS]
	DirAccess.make_dir_recursive_absolute(out)
	var answers := {VECTORS: _answer_vectors(kit.path_join(VECTORS))}
	for file in DirAccess.get_files_at(kit.path_join("recordings")):
		var recording := Recording.new(kit.path_join("recordings").path_join(file))
		answers[file.trim_suffix(Recording.SUFFIX) + ".json"] = _answer_recording(recording)
	for name: String in answers:
		var file := FileAccess.open(out.path_join(name), FileAccess.WRITE)
		if not (file and file.store_string(JSON.stringify(answers[name], "", false, true))):
			return "%s cannot be written." % out.path_join(name)
	return ""


static func _answer_vectors(path: String) -> Dictionary:
	var vectors: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	var formulas := Formulas.new()
	var answers := {}
	for name: String in vectors:
		var results := []
		for vector: Dictionary in vectors[name]:
			var arguments: Array = vector["args"]
			results.append(KitForm.of(formulas.callv(name.to_snake_case(), arguments)))
		answers[name] = results
	return answers


static func _answer_recording(recording: Recording) -> Array[Dictionary]:
	var client := FedClient.new(recording)
	var answers: Array[Dictionary] = []
	var events := []
	for step in recording.steps:
		if step.controls:
			answers.append(_answer_frame(client, step))
			continue
		var was_joined := client.session != null
		client.receive(step.received)
		if client.session and not was_joined:
			KitForm.listen(client.session, events.append)
		answers.append(_answer_patch(client.session, step.expected, events.duplicate()) if client.session else {})
		if "codes" in step.expected:
			answers[-1]["codes"] = recording.typed.map(BossroomClient.find_party_code)
		events.clear()
	client.close()
	return answers


static func _answer_frame(client: FedClient, step: Recording.RecordedStep) -> Dictionary:
	var scene := client.session.frame(step.controls, step.now_ms)
	var answer := {"sends": client.take_inputs().map(Marshalls.raw_to_base64)}
	if "scene" in step.expected:
		answer["scene"] = KitForm.of(scene)
	if "queries" in step.expected:
		answer["queries"] = KitForm.of(SceneQueries.of(scene, client.session.seat, step.controls))
	return answer


static func _answer_patch(session: BossroomSession, expected: Array, events: Array) -> Dictionary:
	var answer := {"events": events}
	if "state" in expected:
		answer["state"] = KitForm.of(session.state)
	if "kinds" in expected:
		answer["kinds"] = KitForm.of(session.kinds)
	if "scene" in expected:
		var tick := session.state.tick + TICKS_AHEAD
		answer["scene"] = KitForm.of(BossroomView.scene_at(session.state, session.kinds, tick))
	return answer
