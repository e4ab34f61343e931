import { type SchemaType, schema, t } from "@colyseus/schema";
import { AbilityEntry } from "./kit.ts";

// Every field is written out in place: the code generator for other engines drops spread or computed ones.
// New fields go at the end of their class, and none is ever removed.
// Each `meta` is JSON text that the server passes on unread.

/** A kind of enemy, or one of a boss's bodies. */
export const EnemyEntry = schema({ id: t.string(), name: t.string(), meta: t.string() }, "EnemyEntry");
export type EnemyEntry = SchemaType<typeof EnemyEntry>;

/** A kind of cue. */
export const CueEntry = schema({ id: t.string(), name: t.string(), meta: t.string() }, "CueEntry");
export type CueEntry = SchemaType<typeof CueEntry>;

/** A kind of meter that is shown. */
export const MeterEntry = schema({ id: t.string(), name: t.string(), meta: t.string() }, "MeterEntry");
export type MeterEntry = SchemaType<typeof MeterEntry>;

/** Whatever can be behind an attack, a cast or a death. */
export const MechanicEntry = schema(
  {
    /** A kind and an id, such as `affix:volatile` or `ability:warden.fan`. Results name causes the same way. */
    cause: t.string(),
    name: t.string(),
    meta: t.string(),
    /** The rest are 0 for anything but an ability. A `range` of 0 means any. */
    telegraphTicks: t.uint32(),
    sustainTicks: t.uint32(),
    cooldownTicks: t.uint32(),
    range: t.float32(),
    /** For players to read, if the pack has one. */
    description: t.string().optional(),
  },
  "MechanicEntry",
);
export type MechanicEntry = SchemaType<typeof MechanicEntry>;

/** How a kind of bullet flies. Rates are per second. */
export const BulletEntry = schema(
  {
    meta: t.string(),
    radius: t.float64(),
    lifeTicks: t.uint32(),
    speed: t.float64(),
    acceleration: t.float64(),
    finalSpeed: t.float64(),
    turn: t.float64(),
    waveAmplitude: t.float64(),
    waveFrequency: t.float64(),
    /** How many bodies it passes through. Unset for none. */
    pierce: t.uint8().optional(),
  },
  "BulletEntry",
);
export type BulletEntry = SchemaType<typeof BulletEntry>;

/** A ship's gun, with all that a client needs to show its own shots at once. */
export const WeaponEntry = schema(
  {
    id: t.string(),
    name: t.string(),
    meta: t.string(),
    /** Index into `bullets`. */
    bullet: t.uint16(),
    count: t.uint8(),
    spread: t.float64(),
    cooldownTicks: t.uint32(),
    /** For players to read, if the pack has one. */
    description: t.string().optional(),
  },
  "WeaponEntry",
);
export type WeaponEntry = SchemaType<typeof WeaponEntry>;

/** A kind of ship, with all that a client needs to predict it. */
export const ShipEntry = schema(
  {
    id: t.string(),
    name: t.string(),
    meta: t.string(),
    role: t.string(),
    radius: t.float64(),
    speed: t.float64(),
    acceleration: t.float64(),
    dashSpeed: t.float64(),
    dashTicks: t.uint32(),
    dashCooldownTicks: t.uint32(),
    /** As the ship comes. What a ship in play has is on the ship. */
    hull: t.uint32(),
    shield: t.uint32(),
    weapon: t.uint16(),
    abilities: t.array("uint16"),
    /** For players to read, if the pack has one. */
    description: t.string().optional(),
    /** Index into `mechanics`, if its weapon is an ability. `weapon` then means nothing. */
    weaponAbility: t.uint16().optional(),
    /** Bits of `DISABLES` that it always has. */
    disables: t.uint8().optional(),
    /** Indexes into `statuses`. */
    passives: t.array("uint16"),
    /** For bots: how far from a target's edge to keep, whether behind it, and which `enemies` to go and pick up. */
    botDistance: t.float32().optional(),
    botBehind: t.boolean().optional(),
    botCollects: t.array("uint16"),
  },
  "ShipEntry",
);
export type ShipEntry = SchemaType<typeof ShipEntry>;

/** A kind of status. */
export const StatusEntry = schema(
  {
    id: t.string(),
    name: t.string(),
    meta: t.string(),
    /** The speed factor at one stack. */
    speed: t.float64(),
    /** Bits of `DISABLES`. Unset for none. */
    disables: t.uint8().optional(),
    /** For players to read, if the pack has one. */
    description: t.string().optional(),
  },
  "StatusEntry",
);
export type StatusEntry = SchemaType<typeof StatusEntry>;

/** A boss that a party can choose or meet. */
export const BossEntry = schema(
  {
    id: t.string(),
    name: t.string(),
    meta: t.string(),
    minPlayers: t.uint8(),
    /** The shares of total health at which a phase ends, to mark on the bar. */
    thresholds: t.array("float32"),
  },
  "BossEntry",
);
export type BossEntry = SchemaType<typeof BossEntry>;

/** A run that a client can ask for as its `mode`. */
export const ModeEntry = schema(
  {
    id: t.string(),
    name: t.string(),
    meta: t.string(),
    /** Each level's kind: `normal`, `hard`, `mini_boss` or `boss`. */
    levels: t.array("string"),
    /** Each level's own words for players. Either is "" where the pack has none. */
    levelNames: t.array("string"),
    levelGoals: t.array("string"),
    /** Set if choosing a boss changes nothing. */
    fixedBoss: t.boolean().optional(),
  },
  "ModeEntry",
);
export type ModeEntry = SchemaType<typeof ModeEntry>;

/** A map that a boss or a level has. */
export const MapEntry = schema(
  {
    id: t.string(),
    /** Its size, walls and doors, as JSON. */
    geometry: t.string(),
    /** The name of the asset that holds its tile layers, if it has images. */
    art: t.string().optional(),
  },
  "MapEntry",
);
export type MapEntry = SchemaType<typeof MapEntry>;

/** What a client needs to know of the content. The rest of the state points into these lists by index. */
export const Catalogue = schema(
  {
    hash: t.string().default(""),
    reviveRadius: t.float32().default(0),
    modes: t.array(ModeEntry),
    bosses: t.array(BossEntry),
    enemies: t.array(EnemyEntry),
    ships: t.array(ShipEntry),
    weapons: t.array(WeaponEntry),
    bullets: t.array(BulletEntry),
    mechanics: t.array(MechanicEntry),
    statuses: t.array(StatusEntry),
    cues: t.array(CueEntry),
    meters: t.array(MeterEntry),
    abilities: t.array(AbilityEntry),
    maps: t.array(MapEntry),
    /** The pack's title, colours and words, as JSON, if it has any. */
    theme: t.string().optional(),
    /** The name of the asset that lists all art and sound, if there is any. */
    manifest: t.string().optional(),
    /** The least warning that a hostile attack gives. Unset for 9. */
    minWarningTicks: t.uint8().optional(),
  },
  "Catalogue",
);
export type Catalogue = SchemaType<typeof Catalogue>;

type Data = ReturnType<Catalogue["toJSON"]>;

/** Some of a catalogue, as JSON. Each list is an object, whose keys are the entries' indexes in the whole. */
export type CataloguePart = {
  [Key in keyof Data]?: Data[Key] extends readonly (infer Entry)[] ? Record<number, Entry> : Data[Key];
};
