import { z } from "zod";
import { clamp, SECONDS_PER_TICK, toTicks } from "../../motion/index.ts";
import type { Figure, Formula } from "../../sim/definitions/script.ts";
import { toRadians } from "../../sim/expressions/degrees.ts";
import type { Param, Params } from "../../sim/mechanics/params.ts";
import { Live } from "../../sim/script/live.ts";
import { inside } from "../expressions/site.ts";
import { quote } from "../suggest.ts";
import { basicParams, MAX_AMOUNT, MAX_DISTANCE, MAX_SECONDS } from "./basic-params.ts";
import { ALREADY_REPORTED, describeWrongType, parseField } from "./complaints.ts";
import { parseValue } from "./formulas.ts";
import type { Linker } from "./linker.ts";

// Numbers for which content may write an expression. Its value is held to the range that a written number is.

type NumberTypes = Pick<
  Params,
  "number" | "amount" | "distance" | "fraction" | "count" | "duration" | "interval" | "angle"
>;

export interface Range {
  min: number;
  max: number;
  /** From content's units to the simulation's. */
  convert?: (value: number) => number;
}

/** A number as people mistype one: in quotes, with a unit, or with a comma. */
const MISTYPED_NUMBER = /^\s*[-+]?[\d.](?:[\d.]|, ?)*\s*(?:%|[a-z°]+)?\s*$/i;

export const AMOUNT: Range = { min: 0, max: MAX_AMOUNT };
export const INTERVAL: Range = { min: SECONDS_PER_TICK, max: MAX_SECONDS, convert: toTicks };
export const DURATION: Range = { ...INTERVAL, min: 0 };

export function wholeNumbers(min: number, max: number): Range {
  return { min, max, convert: (value) => Math.floor(value + 1e-9) };
}

/** A number or a formula, for the simulation to work out when it needs it. `names` are those that it will then supply. */
export function figureSchema(
  linker: Linker,
  fixed: Param<number>,
  range: Range,
  names: readonly string[] = [],
): Param<Figure> {
  const { min, max, convert = (value: number): number => value } = range;
  return linker.custom<Figure>(
    () => z.union([fixed, z.string()]),
    (written) => {
      if (typeof written !== "string" || MISTYPED_NUMBER.test(written) || written.trim() === "")
        return parseField(fixed, written);
      const parsed = linker.at(inside(linker.site, names), () => parseValue(linker, written, "number"));
      if ("complaints" in parsed)
        return {
          complaints: parsed.complaints.map(({ path, message }) => ({ path, message: explain(written, message) })),
        };
      const { text, uses, run } = parsed.value;
      const formula: Formula<number> = {
        text,
        uses,
        evaluate: (scope) => convert(clamp(run(scope) as number, min, max)),
      };
      return { value: formula };
    },
  );
}

/** For a mechanic's parameters, whose hooks read plain numbers. */
export function liveNumber(
  linker: Linker,
  fixed: Param<number>,
  range: Range,
  fallback?: number,
  isOfHit = false,
): Param<number> {
  const schema = figureSchema(linker, fixed, range, isOfHit ? ["source", "target"] : []).transform((figure) => {
    return typeof figure === "number"
      ? figure
      : (new Live(figure, isOfHit && !linker.site.effect) as unknown as number);
  });
  return fallback === undefined ? schema : schema.prefault(fallback);
}

export function liveNumberTypes(linker: Linker): NumberTypes {
  // Building schemas is most of the work of loading a pack, and the same few number types come up everywhere.
  const built = new Map<string, Param<number>>();
  const live = (name: string, fixed: Param<number>, range: Range, fallback: number | undefined): Param<number> => {
    const key = `${name} ${range.min} ${range.max} ${JSON.stringify(fallback)}`;
    if (!built.has(key)) built.set(key, liveNumber(linker, fixed, range, fallback));
    return built.get(key) as Param<number>;
  };
  const number: NumberTypes["number"] = (fallback, { min = -MAX_AMOUNT, max = MAX_AMOUNT } = {}) =>
    live("number", basicParams.number(undefined, { min, max }), { min, max }, fallback);
  return {
    number,
    amount: (fallback) => number(fallback, AMOUNT),
    distance: (fallback) => number(fallback, { min: 0, max: MAX_DISTANCE }),
    fraction: (fallback) => number(fallback, { min: 0, max: 1 }),
    count: (fallback, { min = 1, max = 256 } = {}) =>
      live("count", basicParams.count(undefined, { min, max }), wholeNumbers(min, max), fallback),
    duration: (fallback) => live("duration", basicParams.duration(), DURATION, fallback),
    interval: (fallback) => live("interval", basicParams.interval(), INTERVAL, fallback),
    angle: (fallback) => live("angle", basicParams.angle(), { min: -1e6, max: 1e6, convert: toRadians }, fallback),
  };
}

/** One stray word is more likely meant as a number than as a name. */
function explain(written: string, message: string): string {
  if (message === ALREADY_REPORTED || !message.startsWith(`Unknown name ${quote(written)}`)) return message;
  return `${describeWrongType(written, "number")} ${message.includes("Did you mean") ? message : "An expression may stand here too."}`;
}
