extends RefCounted
## Keeps a socket's patches and tasks in the order in which they came. While one awaits, the later ones wait.

var _tasks: Array[Callable] = []
var _vital: Array[Callable] = []
var _is_busy := false


## Whether a task that is added now has to wait.
func is_busy() -> bool:
	return _is_busy


## A vital task is done even if the socket closes before its turn.
func add(task: Callable, is_vital := false) -> void:
	_tasks.append(task)
	if is_vital:
		_vital.append(task)
	if _is_busy:
		return
	_is_busy = true
	while _tasks:
		var next: Callable = _tasks.pop_front()
		if _vital and _vital[0] == next:
			_vital.pop_front()
		await next.call()
	_is_busy = false


## Does the vital tasks that are left, and no others.
func finish() -> void:
	_tasks.clear()
	while _vital:
		var next: Callable = _vital.pop_front()
		next.call()
