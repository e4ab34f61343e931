extends RefCounted
## The demo's colours.

const FLOOR := Color("#161c28")
const GRID := Color("#ffffff0a")
const WALL := Color("#323a4e")
const EDGE := Color("#6b7694")
const PIT := Color("#05080f")
const DOOR := Color("#c08a48")
const FRIEND := Color("#55ffdd")
const FOE := Color("#ff5f5f")
const NEUTRAL := Color("#e8cf8a")
const SHIELD := Color("#6fb4ff")
const TEXT := Color("#eef2fa")
const FAINT := Color("#97a1b8")
const PANEL := Color("#0b0f18d8")


## A kind's `meta` is whatever the content put there. The packs that come with Bossroom put a `color`.
static func of(meta: Dictionary, otherwise: Color) -> Color:
	return Color.from_string(str(meta["color"]), otherwise) if meta.has("color") else otherwise
