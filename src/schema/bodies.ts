import { type SchemaType, schema, t } from "@colyseus/schema";
import { SlotState } from "./kit.ts";

/** A timed effect on a ship or an enemy. */
export const StatusState = schema(
  {
    /** Index into the catalogue's `statuses`. */
    kind: t.uint16(),
    stacks: t.uint8(),
    /** In force on the ticks before this one. */
    endTick: t.uint32(),
  },
  "StatusState",
);
export type StatusState = SchemaType<typeof StatusState>;

/** What a ship's `side` indexes. */
export const SIDES = ["party", "hostile", "neutral"] as const;

/** Keyed by seat id, which as a number is also the ship's body id. Holds all that `stepShip` needs. */
export const ShipState = schema(
  {
    /** Indexes into the catalogue's `ships` and `weapons`. */
    kind: t.uint16(),
    weapon: t.uint16(),
    /** Indexes into the catalogue's `mechanics`, or -1. */
    ability1: t.int16(),
    ability2: t.int16(),
    x: t.float32(),
    y: t.float32(),
    vx: t.int16(),
    vy: t.int16(),
    pullX: t.int16(),
    pullY: t.int16(),
    aim: t.angle({ bits: 8 }),
    /** Its top speed before statuses. */
    speed: t.float64(),
    hull: t.uint32(),
    maxHull: t.uint32(),
    shield: t.uint32(),
    maxShield: t.uint32(),
    downed: t.boolean(),
    /** From 0 to 100. */
    revivePercent: t.uint8(),
    invulnerableUntilTick: t.uint32(),
    dashEndTick: t.uint32(),
    dashReadyTick: t.uint32(),
    fireReadyTick: t.uint32(),
    ability1ReadyTick: t.uint32(),
    ability2ReadyTick: t.uint32(),
    statuses: t.array(StatusState),
    /** The rest are left unset until they are first needed. */
    side: t.uint8().optional(),
    /** The server moves it and its player does not, so there is nothing to predict. */
    steered: t.boolean().optional(),
    /** The id of the body that carries it, or 0. */
    attachedTo: t.uint32().optional(),
    /** Attacks pass through it. */
    untargetable: t.boolean().optional(),
    /** Its abilities and then, if its weapon is an ability, that. `weapon` then means nothing. */
    slots: t.array(SlotState),
    /** The velocity of a lunge, on the ticks before `driveEndTick`. */
    driveX: t.float32().optional(),
    driveY: t.float32().optional(),
    driveEndTick: t.uint32().optional(),
    /** The upgrades that its player can choose among until the level's `endTick`, as indexes into `statuses`. */
    offer: t.array("uint16"),
  },
  "ShipState",
);
export type ShipState = SchemaType<typeof ShipState>;

/** What an enemy's `rarity` indexes. */
export const RARITY_NAMES = ["common", "uncommon", "rare", "epic", "legendary"] as const;

/** Keyed by body id. One that is killed stays for one patch with `hp` 0; one that only leaves does not. */
export const EnemyState = schema(
  {
    /** Index into the catalogue's `enemies`. */
    kind: t.uint16(),
    rarity: t.uint8(),
    radius: t.uint16(),
    /** Index into the boss's `bars`, or -1 for an enemy that is not one of its bodies. */
    bar: t.int8(),
    /** Its course: where it was at a recent tick, its velocity in steps of 10, and that tick's low byte. */
    x: t.int16(),
    y: t.int16(),
    vx: t.quantized({ min: -1270, max: 1270, bits: 8 }),
    vy: t.quantized({ min: -1270, max: 1270, bits: 8 }),
    courseTickLow: t.uint8(),
    facing: t.angle({ bits: 8 }),
    hp: t.uint32(),
    maxHp: t.uint32(),
    immune: t.boolean(),
    /** Index into the catalogue's `mechanics`, or -1 while it is not casting. */
    cast: t.int16(),
    castTick: t.uint32(),
    /** Indexes into the catalogue's `mechanics`. */
    affixes: t.array("uint16"),
    statuses: t.array(StatusState),
    /** The rest are left unset until they are first needed. Attacks pass through an untargetable body. */
    untargetable: t.boolean().optional(),
    /** A ship whose centre is this near its edge can use it. */
    useRange: t.uint16().optional(),
    /** The id of the body that it follows, or 0. */
    attachedTo: t.uint32().optional(),
    /** The id of the first body of its health pool, or 0 if that is itself. */
    sharesHealthWith: t.uint32().optional(),
    /** The seat of the ship that brought it. */
    owner: t.uint8().optional(),
    /** What keeps damage from it, as an index into `mechanics` or -1, and when that ends, or 0 if no clock ends it. */
    immuneBy: t.int16().optional(),
    immuneUntilTick: t.uint32().optional(),
  },
  "EnemyState",
);
export type EnemyState = SchemaType<typeof EnemyState>;
