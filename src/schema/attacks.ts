import { type SchemaType, schema, t } from "@colyseus/schema";

// Attacks are functions of the tick: they are sent once, cost nothing in flight, and a late joiner sees them whole.
// `mechanic` indexes the catalogue's `mechanics`. `seat` is the ship whose attack it is, or 0 for a hostile one.

/** The `seat` of an attack by an ally, which has none. */
export const ALLY_SEAT = 255;

/** Up to 32 bullets of one kind, fired together. */
export const VolleyState = schema(
  {
    /** Index into the catalogue's `bullets`. */
    kind: t.uint16(),
    seat: t.uint8(),
    startTick: t.uint32(),
    x: t.float32(),
    y: t.float32(),
    angle: t.float32(),
    count: t.uint8(),
    /** These and `spent` are left unset while they are 0, which saves a third of what a single shot costs. */
    stepX: t.float32().optional(),
    stepY: t.float32().optional(),
    stepAngle: t.float32().optional(),
    /** Bit `i` is set if bullet `i` is a gap or has hit something. */
    spent: t.uint32().optional(),
  },
  "VolleyState",
);
export type VolleyState = SchemaType<typeof VolleyState>;

/** A ray from (x, y), which turns once it burns. */
export const BeamState = schema(
  {
    mechanic: t.uint16(),
    seat: t.uint8(),
    x: t.float32(),
    y: t.float32(),
    angle: t.float32(),
    turn: t.float32(),
    length: t.float32(),
    width: t.float32(),
    /** A warning from `shownTick`; burning from `startTick` until just before `endTick`. */
    shownTick: t.uint32(),
    startTick: t.uint32(),
    endTick: t.uint32(),
    /** The seat of the ship that holds it. It then starts from that ship, and `angle` counts from its aim. */
    heldBy: t.uint8().optional(),
  },
  "BeamState",
);
export type BeamState = SchemaType<typeof BeamState>;

/** What a zone's `advice` indexes. Its `shape` indexes `ZONE_SHAPES`. */
export const ZONE_ADVICE = ["avoid", "stand", "ignore"] as const;

/** A circle, ring, cone or line that warns and then lands. */
export const ZoneState = schema(
  {
    mechanic: t.uint16(),
    seat: t.uint8(),
    shape: t.uint8(),
    advice: t.uint8(),
    /** The id of the body that it moves with, or 0 if it is at (x, y). */
    follow: t.uint32(),
    x: t.float32(),
    y: t.float32(),
    angle: t.float32(),
    reach: t.float32(),
    span: t.float32(),
    /** How many ships must stand in it, or 0. */
    needs: t.uint8(),
    split: t.boolean(),
    /** A warning from `shownTick`; it lands at `landTick` and lingers through `endTick`. */
    shownTick: t.uint32(),
    landTick: t.uint32(),
    endTick: t.uint32(),
    /** The rest are left unset while they are 0 or false. A tether is a line from `follow` to this body. */
    to: t.uint32().optional(),
    /** For `zoneAt`. */
    growth: t.float32().optional(),
    vx: t.float32().optional(),
    vy: t.float32().optional(),
    turn: t.float32().optional(),
    /** It hits a body that it touches, and not only one whose centre it holds. */
    byEdge: t.boolean().optional(),
    /** It misses a body that is behind an obstacle, seen from its origin. */
    needsSight: t.boolean().optional(),
    /** Its `angle` counts from the aim of the ship that it follows. */
    aimed: t.boolean().optional(),
  },
  "ZoneState",
);
export type ZoneState = SchemaType<typeof ZoneState>;

/** Something that a mechanic wants shown. It does nothing. */
export const CueState = schema(
  {
    /** Index into the catalogue's `cues`. */
    kind: t.uint16(),
    mechanic: t.uint16(),
    /** Body ids, or 0. Without `on`, the cue is at (x, y). */
    on: t.uint32(),
    to: t.uint32(),
    x: t.float32(),
    y: t.float32(),
    text: t.string(),
    startTick: t.uint32(),
    endTick: t.uint32(),
  },
  "CueState",
);
export type CueState = SchemaType<typeof CueState>;
