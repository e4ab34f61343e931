extends RefCounted
## What all of a client's sessions with one server share.

const PartStore := preload("part_store.gd")
const PlaceStore := preload("place_store.gd")
const ServerRoutes := preload("server.gd")

var server: ServerRoutes
var parts: PartStore
var places: PlaceStore
## For how long to keep trying while the server cannot be reached.
var seconds: float
