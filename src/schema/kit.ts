import { type SchemaType, schema, t } from "@colyseus/schema";

/** What a cast takes from one meter: `amount` as it starts, and `perSecond` while it lasts. */
export const CostEntry = schema({ meter: t.string(), amount: t.float64(), perSecond: t.float64() }, "CostEntry");
export type CostEntry = SchemaType<typeof CostEntry>;

/** How a ship casts the ability that has the same index in `mechanics`. What is unset is 0, false or none. */
export const AbilityEntry = schema(
  {
    /** One of `AIMS`, or unset for `direction`. */
    aim: t.string().optional(),
    /** One of `PRESSES`, or unset for `tap`. */
    press: t.string().optional(),
    /** A ship's has no least length. For a charge, it is the time to fill. */
    telegraphTicks: t.uint32().optional(),
    /** It is held or toggled, with no limit on its sustain. */
    endless: t.boolean().optional(),
    /** Unset for 1. What a ship in play has is in its slot. */
    charges: t.uint8().optional(),
    costs: t.array(CostEntry),
    /** The index of the ability that follows it, and for how long after its end. */
    combo: t.uint16().optional(),
    comboTicks: t.uint32().optional(),
    /** Index into `statuses`: what its caster has for as long as the cast lasts. */
    status: t.uint16().optional(),
    /** What bots keep it for, or unset for `attack`. */
    purpose: t.string().optional(),
    /** What it makes: a `zone`, a `beam`, a `volley`, a `lunge` or a `blink`. The rest describe that. */
    preview: t.string().optional(),
    reach: t.float64().optional(),
    span: t.float64().optional(),
    /** Indexes `ZONE_SHAPES`. */
    shape: t.uint8().optional(),
    onSelf: t.boolean().optional(),
    follow: t.boolean().optional(),
    lingerTicks: t.uint32().optional(),
    /** Index into `bullets`. A volley's `span` is its spread. */
    bullet: t.uint16().optional(),
    count: t.uint16().optional(),
  },
  "AbilityEntry",
);
export type AbilityEntry = SchemaType<typeof AbilityEntry>;

/** One button of a ship's kit, with all that `pressSlot` needs. An optional field is unset until it is first needed. */
export const SlotState = schema(
  {
    /** Indexes `BUTTONS`. */
    button: t.uint8(),
    /** Index into the catalogue's `abilities`. */
    ability: t.uint16(),
    /** The most that it holds. One comes back every `cooldownTicks`, and all are back at `readyTick`. */
    charges: t.uint8(),
    cooldownTicks: t.uint32(),
    readyTick: t.uint32(),
    /** Its condition does not hold, or a meter that is not shown is too low. */
    blocked: t.boolean().optional(),
    pressUsed: t.boolean().optional(),
    queued: t.boolean().optional(),
    /** The ability that the button casts instead, up to and at `comboEndTick`. */
    combo: t.uint16().optional(),
    comboEndTick: t.uint32().optional(),
    /** The ability that is being cast, while `castTick` is above 0. */
    cast: t.uint16().optional(),
    castTick: t.uint32().optional(),
    releaseTick: t.uint32().optional(),
    endTick: t.uint32().optional(),
    /** Which way the cast goes and, if it is aimed at a point or an ally, where that is. */
    angle: t.float32().optional(),
    x: t.float32().optional(),
    y: t.float32().optional(),
    /** In place of the ability's own, where that has none since it is an expression. */
    reach: t.float32().optional(),
    span: t.float32().optional(),
  },
  "SlotState",
);
export type SlotState = SchemaType<typeof SlotState>;

/** A player's mark on a spot or a body. */
export const PingState = schema(
  {
    seat: t.uint8(),
    /** `look`, `attack`, `danger` or `help`. */
    kind: t.string(),
    /** The id of the body that it moves with, or 0. Once that has gone, it is at (x, y). */
    on: t.uint32(),
    x: t.float32(),
    y: t.float32(),
    startTick: t.uint32(),
    endTick: t.uint32(),
  },
  "PingState",
);
export type PingState = SchemaType<typeof PingState>;
