import { type SchemaType, schema, t } from "@colyseus/schema";

/** One of a sealed arena's four colliders, by its centre. */
export const WallState = schema(
  { x: t.float64(), y: t.float64(), halfWidth: t.float32(), halfHeight: t.float32() },
  "WallState",
);
export type WallState = SchemaType<typeof WallState>;

/** A shrinking arena is `closing` before it is `locked`. A sealed one is `locked` at once. */
export type ArenaPhase = "none" | "closing" | "locked";

/** The bounds of a boss's fight. */
export const ArenaState = schema(
  {
    /** An `ArenaPhase`. While it is `none`, the other fields describe the last arena. */
    state: t.string().default("none"),
    /** `rect` or `circle`. A circle's radius is `halfWidth`. */
    shape: t.string().default("rect"),
    x: t.float64().default(0),
    y: t.float64().default(0),
    /** The size once locked. `boundsAt` gives the size at a tick. */
    halfWidth: t.float64().default(0),
    halfHeight: t.float64().default(0),
    startScale: t.float64().default(1),
    startTick: t.uint32().default(0),
    lockTick: t.uint32().default(0),
    /** Top, bottom, left and right for a sealed arena; otherwise empty. */
    walls: t.array(WallState),
  },
  "ArenaState",
);
export type ArenaState = SchemaType<typeof ArenaState>;

/** One of a map's doors. It is `open`, or not, from `changeTick` on, and the opposite before. */
export const DoorState = schema({ open: t.boolean(), changeTick: t.uint32() }, "DoorState");
export type DoorState = SchemaType<typeof DoorState>;

/** The map that the party is in. Its walls are in the catalogue. */
export const MapState = schema(
  {
    /** Index into the catalogue's `maps`, or -1 while there is none. */
    kind: t.int16().default(-1),
    /** One for each of the map's, in its order. */
    doors: t.array(DoorState),
  },
  "MapState",
);
export type MapState = SchemaType<typeof MapState>;

/** What an obstacle's `kind` indexes. */
export const OBSTACLE_KINDS = ["rock", "floater", "pillar"] as const;

/** Keyed by id. Ships are pushed out of obstacles in the order of their ids. */
export const ObstacleState = schema(
  {
    kind: t.uint8(),
    x: t.int16(),
    y: t.int16(),
    radius: t.uint16(),
    driftX: t.int16(),
    driftY: t.int16(),
    driftTicks: t.uint16(),
    /** From 1 to 100. Only a pillar's ever falls. */
    healthPercent: t.uint8(),
    /** Set on a pillar that is the footprint of this solid body. Draw the body instead. */
    body: t.uint32().optional(),
  },
  "ObstacleState",
);
export type ObstacleState = SchemaType<typeof ObstacleState>;

/** Where the party is in its run. */
export const LevelState = schema(
  {
    /** Counts from 1; 0 before the first run. */
    number: t.uint8().default(0),
    /** `normal`, `hard`, `mini_boss` or `boss`. */
    kind: t.string().default(""),
    startTick: t.uint32().default(0),
    /** When a timed level is won or, once `cleared`, when the pause after it ends. Otherwise 0. */
    endTick: t.uint32().default(0),
    cleared: t.boolean().default(false),
    /** Index into the catalogue's `modes`: the run that it is a level of. */
    mode: t.uint16().optional(),
  },
  "LevelState",
);
export type LevelState = SchemaType<typeof LevelState>;

/** The health of one or more of a boss's bodies. */
export const BarState = schema({ name: t.string(), hp: t.uint32(), maxHp: t.uint32() }, "BarState");
export type BarState = SchemaType<typeof BarState>;

/** The boss that is being fought, its phase and its bars. */
export const BossState = schema(
  {
    /** Index into the catalogue's `bosses`, or -1 while there is none. */
    kind: t.int16().default(-1),
    phase: t.string().default(""),
    phaseName: t.string().default(""),
    phaseTick: t.uint32().default(0),
    bars: t.array(BarState),
  },
  "BossState",
);
export type BossState = SchemaType<typeof BossState>;
