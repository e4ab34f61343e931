extends SceneTree
## The program that the engine tests run. It exits with 0 only if its mode has done its work.

const Answers := preload("answers.gd")
const Bench := preload("bench.gd")
const Remote := preload("remote.gd")

const USAGE := "After `--`, give one of: `answer KIT OUT`, `bench FILE` and `remote PORT`."


func _initialize() -> void:
	var errors := ErrorCount.new()
	OS.add_logger(errors)
	var fault := await _run(OS.get_cmdline_user_args())
	OS.remove_logger(errors)
	if fault:
		printerr(fault)
	quit(1 if fault or errors.count > 0 else 0)


## Returns what went wrong, or nothing.
func _run(arguments: Array) -> String:
	match arguments:
		["answer", var kit, var out]:
			return Answers.write_all(str(kit), str(out))
		["bench", var file]:
			return Bench.report(str(file))
		["remote", var port]:
			var remote := Remote.new()
			root.add_child(remote)
			return await remote.run(str(port).to_int())
	return USAGE


## A script's error ends only the function that it is in, and leaves the exit code at 0.
class ErrorCount:
	extends Logger

	var count := 0

	func _log_error(
		_function: String, _file: String, _line: int, _code: String, _rationale: String,
		_editor_notify: bool, _error_type: int, _backtraces: Array[ScriptBacktrace]
	) -> void:
		count += 1
