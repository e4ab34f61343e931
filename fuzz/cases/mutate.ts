import type { Dice } from "./dice.ts";

const INHERITED = ["__proto__", "constructor", "toString", "valueOf", "then", "length", "toJSON", "hasOwnProperty"];
const TEXTS = [
  ...INHERITED,
  ...["", " ", "0", "-1", "1e9", "NaN", "null", "*", "_", "..", "../..", "%", "%00", "%s%d", "'\"`;--", "a,b", "a/b"],
  ...["\0", "a\0b", "\r\n", "\ud800", "\u202e", "\ufeff", "é", "😀".repeat(70), "e\u0301".repeat(200)],
  ...[128, 129, 256, 2001].map((length) => "a".repeat(length)),
  ...["<room>", "<code>", "<secret>", "<token>", "<session>", "<result>", "<user>"],
];
const NUMBERS = [0, -0, 1, -1, 0.5, 9, 255, 256, 65_536, 2 ** 31, 2 ** 32, -(2 ** 31), 2 ** 53, 1e308, -1e308, 5e-324];
/** JSON has none of these, but msgpack has. */
const NOT_JSON = [undefined, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 2n ** 62n, -(2n ** 40n)];
/** Making a number or text of it throws. */
const NO_PRIMITIVE = { toString: 0 };

export function oddText(dice: Dice): string {
  return dice.pick(TEXTS);
}

export function oddValue(dice: Dice): unknown {
  return dice.either<unknown>(
    [8, () => oddText(dice)],
    [6, () => dice.pick(NUMBERS)],
    [3, () => dice.pick(NOT_JSON)],
    [4, () => dice.pick([null, true, false, [], {}])],
    [2, () => [oddValue(dice)]],
    [2, () => ({ [dice.pick(INHERITED)]: oddValue(dice) })],
    [1, () => dice.pick([NO_PRIMITIVE, { length: NO_PRIMITIVE }, { x: NO_PRIMITIVE, y: 0 }])],
    [0.5, () => Array(dice.pick([33, 65, 1000])).fill(dice.pick([1, "a", null]))],
    [0.5, () => Array.from({ length: dice.pick([33, 1000]) }).reduce((inner) => [inner], 1)],
  );
}

/** The same value but for one change, at any depth. */
export function mutate(dice: Dice, value: unknown): unknown {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : undefined;
  if (!entries || dice.chance(0.1)) {
    const near = typeof value === "string" ? [value.toUpperCase(), value.slice(1), value + oddText(dice)] : [];
    return dice.chance(0.3) ? dice.pick([...near, [value], JSON.stringify(value)]) : oddValue(dice);
  }
  const at = dice.whole(0, entries.length - 1);
  const changed = dice.either(
    [6, () => entries.map(([key, inner], index) => [key, index === at ? mutate(dice, inner) : inner])],
    [1, () => entries.toSpliced(at, 1)],
    [entries.length > 0 ? 1 : 20, () => [...entries, [oddText(dice), oddValue(dice)]]],
  );
  return Array.isArray(value) ? changed.map(([, inner]) => inner) : Object.fromEntries(changed);
}

/** A change to bytes that are not known until they are sent. */
export interface Damage {
  /** As a share of their length. */
  at: number;
  removed: number;
  inserted: number[];
}

/** Where msgpack and the schema's numbers change their form. */
const MARKERS = [0x00, 0x7f, 0x80, 0xc0, 0xc1, 0xc4, 0xc7, 0xcb, 0xcf, 0xd4, 0xd6, 0xd9, 0xda, 0xdb, 0xdd, 0xdf, 0xff];

export function planDamage(dice: Dice): Damage {
  const inserted = dice.pick([[], [dice.pick(MARKERS)], dice.bytes(1, 1), dice.bytes(1, 8)]);
  return { at: dice.between(0, 1), removed: dice.pick([0, 1, 1, 1, 4, 100_000]), inserted };
}

export function applyDamage(bytes: Buffer, damage: Damage | undefined): Buffer {
  if (!damage) return bytes;
  const at = Math.floor(damage.at * bytes.length);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(damage.inserted), bytes.subarray(at + damage.removed)]);
}
