class_name BossroomTransport
extends RefCounted
## All that a [BossroomClient] asks of the network. Extend it to use a platform's own, or to test without one.

const Fetch := preload("fetch.gd")
const DefaultSocket := preload("web_socket.gd")

## The node under which requests run. The client sets it to itself.
var host: Node


## Makes one HTTP request. It never fails: where no answer comes, the response's status is 0.
func fetch(request: FetchRequest) -> FetchResponse:
	if not is_instance_valid(host):
		return FetchResponse.new()
	var node := Fetch.new(request)
	host.add_child(node)
	return await node.finished


## A socket that has started to connect.
func open(url: String) -> BossroomSocket:
	return DefaultSocket.new(url)


## A `GET` or, with a body, a `POST`.
class FetchRequest:
	var url: String
	var headers := PackedStringArray()
	var body := ""
	## For how long to wait for the next byte.
	var timeout_ms: float

	func _init(to: String, within_ms: float) -> void:
		url = to
		timeout_ms = within_ms


## What a request was answered with.
class FetchResponse:
	var status: int
	var text: String
	## Whether its content type says so. The server's answers are JSON, and a proxy's are not.
	var is_json: bool

	func _init(with_status := 0, with_text := "", with_json := true) -> void:
		status = with_status
		text = with_text
		is_json = with_json

	func is_ok() -> bool:
		return status >= 200 and status < 300
