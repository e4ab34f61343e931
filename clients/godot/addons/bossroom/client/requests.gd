extends RefCounted
## The requests of a [BossroomSession].
##
## Each gives an empty string if the server accepts it, and otherwise the reason. There is no need to await one.

const SessionLink := preload("link/session_link.gd")

var _link: SessionLink


## Says whether this player is ready. A run starts once all are, or after a countdown. In one, it enters it.
func ready(is_ready := true) -> String:
	return await _ask("ready", is_ready)


## Chooses the ship to fly, by the `id` of one of `kinds.ships`.
func choose_ship(id: String) -> String:
	return await _ask("ship", id)


## Puts a bot in a free seat. [param bot] may have a `skill` and a `ship`.
func add_bot(bot := {}) -> String:
	return await _ask("addBot", bot)


## Frees a bot's seat.
func remove_bot(bots_seat: int) -> String:
	return await _ask("removeBot", str(bots_seat))


## On a server started with `--dev`, restarts the run with these: `boss`, `level`, `phase`, `seed`, `invulnerable`.
func dev(settings: Dictionary) -> String:
	return await _ask("dev", settings)


## Holds the run still or lets it go on, on a server started with `--dev`.
func pause(is_paused := true) -> String:
	return await _ask("pause", is_paused)


## Pauses the run after this many more ticks, on a server started with `--dev`.
func step(ticks := 1) -> String:
	return await _ask("step", ticks)


## For a client that joined with `intro`: starts the count, while `state.lobby.hold` is `waiting`.
func begin() -> String:
	return await _ask("begin")


## For a spectator. [param choice] may have a `ship`. From the next patch on, `seat` is set.
func take_seat(choice := {}) -> String:
	return await _ask("takeSeat", choice)


## Keeps the room open when `state.lobby.closes_in_seconds` warns that it is idle. Any other request does too.
func stay() -> String:
	return await _ask("stay")


## For the leader, between runs: a `mode` and a `boss`. Without that it is a random one. Everyone has to ready again.
func choose_fight(choice: Dictionary) -> String:
	return await _ask("chooseFight", choice)


## For the leader: starts the run now. Those who are not ready sit it out.
func start() -> String:
	return await _ask("start")


## For the leader: removes the player in this seat.
func kick(their_seat: int) -> String:
	return await _ask("kick", str(their_seat))


## For the leader: hands the lead to the player in this seat.
func promote(their_seat: int) -> String:
	return await _ask("promote", str(their_seat))


## Takes one of the upgrades in the own ship's `offer`, by its id.
func choose_upgrade(id: String) -> String:
	return await _ask("chooseUpgrade", id)


## Marks a spot or a body for the party. [param options] may have a `kind`, and a point `at` or a body's id `on`.
func ping(options := {}) -> String:
	return await _ask("ping", options)


## Sends one of the `messages` that the pack declares. A point is a [Vector2], and a body is its id.
func send(name: String, fields := {}) -> String:
	return await _ask("message", {"name": name, "fields": fields})


func _ask(type: String, payload: Variant = null) -> String:
	return (await _link.room.request(type, payload)).reason
