extends RefCounted
## What all of a client's sessions with one server share.

const PartStore := preload("catalogue/part_store.gd")
const PlaceStore := preload("link/place_store.gd")
const ServerRoutes := preload("server_routes.gd")

var server: ServerRoutes
var parts: PartStore
var places: PlaceStore
## For how long to keep trying while the server cannot be reached.
var reconnect_seconds: float
