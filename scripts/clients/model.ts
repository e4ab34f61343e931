import { ASSET_PATH } from "../../src/assets/index.ts";
import * as motion from "../../src/motion/index.ts";
import * as schema from "../../src/schema/index.ts";
import { CODE_CHARACTERS, CODE_LENGTH } from "../../src/schema/party-code.ts";
import { PREVIEWS } from "../../src/view/abilities.ts";
import { WIRE_CLASSES } from "../surface/wire.ts";

// All that the engines' clients take from the TypeScript by generation, in no language's terms.

export type Scalar = "string" | "boolean" | "integer" | "float";

export interface Field {
  name: string;
  shape: "one" | "array" | "map";
  /** What it is or holds: a `Scalar`, or the name of a class. */
  item: string;
  /** The same on the wire, such as `uint32` or `angle8`. */
  wireType: string;
  /** An index that is -1 until the server sets it. */
  startsAsNone: boolean;
}

export interface StateClass {
  name: string;
  fields: Field[];
}

/** The catalogue's lists are empty in protocol 2, so a client needs no class for their entries. */
const isFetched = (className: string, field: Field): boolean => className === "Catalogue" && field.shape === "array";
const NONE_WHEN_UNSET = ["EnemyState.immuneBy", "BossState.kind", "LevelState.mode", "MapState.kind"];

export const ROOT_CLASS = "BossRoomState";

/** The root first, then each class that it leads to. */
export const STATE_CLASSES: readonly StateClass[] = classesFrom(ROOT_CLASS);

/** In the order of the wire. */
export const INPUT_FIELDS: readonly Field[] = fieldsOf("ShipInput");

/** A button's place in this list is its number in a slot. */
export const BUTTONS = motion.BUTTONS.map((name) => ({
  name,
  isAbility: motion.ABILITY_BUTTONS.includes(name),
  /** The bits of `DISABLES` that take it away. */
  disabledBy: Object.values(motion.DISABLES).reduce(
    (bits, bit) => (motion.isDisabled(name, bit) ? bits | bit : bits),
    0,
  ),
}));

/** Each in the order of its numbers on the wire, or else of the TypeScript's list. */
export const ENUMERATIONS: Readonly<Record<string, readonly string[]>> = {
  AdviceKind: schema.ADVICE_KINDS,
  Aim: motion.AIMS,
  BotSkill: schema.BOT_SKILLS,
  ObstacleKind: schema.OBSTACLE_KINDS,
  Press: motion.PRESSES,
  Preview: PREVIEWS,
  Rarity: schema.RARITY_NAMES,
  Side: schema.SIDES,
  ZoneAdvice: schema.ZONE_ADVICE,
  ZoneShape: motion.ZONE_SHAPES,
};

/** Enumerations whose members have numbers of their own. */
export const CODES: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  Disables: motion.DISABLES,
  Refusal: schema.Refusal,
};

export const CONSTANTS: Readonly<Record<string, number | string>> = {
  ALLY_SEAT: schema.ALLY_SEAT,
  ASSET_PATH,
  CATALOGUE_PATH: schema.CATALOGUE_PATH,
  CODE_CHARACTERS,
  CODE_LENGTH,
  MAX_NAME_LENGTH: schema.MAX_NAME_LENGTH,
  MAX_SHIP_DRIVE_SPEED: motion.MAX_SHIP_DRIVE_SPEED,
  MAX_VOLLEY_SIZE: motion.MAX_VOLLEY_SIZE,
  MIN_WARNING_TICKS: motion.MIN_WARNING_TICKS,
  NEVER: motion.NEVER,
  PROTOCOL_VERSION: schema.PROTOCOL_VERSION,
  ROOM_NAME: schema.ROOM_NAME,
  TERRAIN_REACH: motion.TERRAIN_REACH,
  TICKS_PER_PATCH: schema.TICKS_PER_PATCH,
  TICKS_PER_SECOND: motion.TICKS_PER_SECOND,
  WORLD_HALF_SIZE: motion.WORLD_HALF_SIZE,
};

function classesFrom(root: string): StateClass[] {
  const names = new Set([root]);
  const classes: StateClass[] = [];
  for (const name of names) {
    const fields = fieldsOf(name).filter((field) => !isFetched(name, field));
    classes.push({ name, fields });
    for (const { item, wireType } of fields) if (!scalarOf(wireType)) names.add(item);
  }
  return classes;
}

function fieldsOf(className: string): Field[] {
  const fields = WIRE_CLASSES.find(({ name }) => name === className)?.fields ?? [];
  return fields.map(({ name, type }) => {
    const [, shape = "one", wireType = type] = /^(array|map)<(\w+)>$/.exec(type) ?? [];
    const startsAsNone = NONE_WHEN_UNSET.includes(`${className}.${name}`);
    return { name, shape: shape as Field["shape"], item: scalarOf(wireType) ?? wireType, wireType, startsAsNone };
  });
}

function scalarOf(wireType: string): Scalar | undefined {
  if (wireType === "string" || wireType === "boolean") return wireType;
  if (/^u?int\d+$/.test(wireType)) return "integer";
  return /^(float|angle|speed)\d+$/.test(wireType) ? "float" : undefined;
}
