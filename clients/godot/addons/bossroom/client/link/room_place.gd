extends RefCounted
## A seat, or a place to watch from, with what it takes to get it back.

const FIELDS: Array[String] = ["role", "room_id", "secret", "session_id", "code"]

## `player` or `spectator`.
var role: String
var room_id: String
## Empty until the server has sent it.
var secret: String
## Of the socket that has it.
var session_id: String
## The party's, or empty.
var code: String
