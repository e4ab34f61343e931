extends SceneTree
## Compiles every script of the project, whose settings make each warning an error, and checks its lines' lengths.

const MAX_COLUMNS := 120
const TAB_COLUMNS := 4


func _initialize() -> void:
	var paths := _scripts_in("res://")
	var faults := PackedStringArray()
	for path in paths:
		faults.append_array(_faults_of(path))
	for fault in faults:
		printerr(fault)
	print("Checked %d scripts, and found %d faults." % [paths.size(), faults.size()])
	quit(0 if faults.is_empty() else 1)


func _scripts_in(folder: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths.append_array(_scripts_in(folder.path_join(inner)))
	return paths


func _faults_of(path: String) -> PackedStringArray:
	var faults := PackedStringArray()
	var script: GDScript = load(path)
	if script == null or not script.can_instantiate():
		faults.append("%s has an error or a warning." % path)
	var lines := FileAccess.get_file_as_string(path).replace("\t", " ".repeat(TAB_COLUMNS)).split("\n")
	for index in lines.size():
		if lines[index].length() > MAX_COLUMNS:
			faults.append("%s:%d is over %d columns." % [path, index + 1, MAX_COLUMNS])
	return faults
