import { z } from "zod";
import { SECONDS_PER_TICK, toTicks, WORLD_HALF_SIZE } from "../../motion/index.ts";
import type { Described, Meta } from "../../sim/definitions/combat.ts";
import { MAX_RUN_TICKS } from "../../sim/limits.ts";
import type { Param, ParamShape, Params, ParamValues } from "../../sim/mechanics/params.ts";
import { quote } from "../suggest.ts";

// The parameter types that need nothing from the rest of the pack.

export const MAX_AMOUNT = 10_000_000;
export const MAX_DISTANCE = 2 * WORLD_HALF_SIZE;
export const MAX_SECONDS = MAX_RUN_TICKS * SECONDS_PER_TICK;
export const MAX_TEXT_LENGTH = 200;
const MAX_META_LENGTH = 4096;

const numberTypes = new Map<string, Param<number>>();

export function orElse<T>(schema: z.ZodType<T>, fallback: unknown): Param<T> {
  return fallback === undefined ? schema : schema.prefault(fallback);
}

/** Building schemas is most of the work of loading a pack, and the same few number types come up everywhere. */
function numberType(name: string, fallback: number | undefined, build: () => Param<number>): Param<number> {
  const key = `${name} ${JSON.stringify(fallback)}`;
  if (!numberTypes.has(key)) numberTypes.set(key, orElse(build(), fallback));
  return numberTypes.get(key) as Param<number>;
}

function ranged(fallback: number | undefined, min: number, max: number): Param<number> {
  return numberType(`number ${min} ${max}`, fallback, () => between(min, max));
}

/** A set of fields that all have defaults, so that the set itself can be left out. */
export function optionalGroup<Shape extends ParamShape>(shape: Shape): Param<ParamValues<Shape>> {
  return basicParams.group(shape).prefault({});
}

function between(min: number, max: number): z.ZodNumber {
  return z.number().min(min).max(max);
}

export const basicParams: Pick<
  Params,
  | "number"
  | "amount"
  | "distance"
  | "fraction"
  | "count"
  | "duration"
  | "interval"
  | "angle"
  | "flag"
  | "text"
  | "choice"
  | "list"
  | "group"
> = {
  number: (fallback, { min = -MAX_AMOUNT, max = MAX_AMOUNT } = {}) => ranged(fallback, min, max),
  amount: (fallback) => ranged(fallback, 0, MAX_AMOUNT),
  distance: (fallback) => ranged(fallback, 0, MAX_DISTANCE),
  fraction: (fallback) => ranged(fallback, 0, 1),
  count: (fallback, { min = 1, max = 256 } = {}) =>
    numberType(`count ${min} ${max}`, fallback, () => z.int().min(min).max(max)),
  duration: (fallback) => numberType("duration", fallback, () => between(0, MAX_SECONDS).transform(toTicks)),
  interval: (fallback) =>
    numberType("interval", fallback, () =>
      z
        .number()
        .positive()
        .max(MAX_SECONDS)
        .transform((seconds) => Math.max(1, toTicks(seconds))),
    ),
  angle: (fallback) =>
    numberType("angle", fallback, () => between(-3600, 3600).transform((degrees) => (degrees * Math.PI) / 180)),
  flag: (fallback) => orElse(z.boolean(), fallback),
  text: (fallback) => orElse(z.string().min(1).max(MAX_TEXT_LENGTH), fallback),
  choice: (options, fallback) => orElse(z.enum(options), fallback),
  list: (item, fallback) => orElse(z.array(item).max(256), fallback),
  group: (shape, fallback) => orElse(z.strictObject(shape), fallback) as never,
};

/** Starting with a letter keeps ids in the order they were written, which JavaScript does not do for numbers. */
export const id: z.ZodType<string> = z.string().regex(/^\p{L}[\p{L}\p{M}\p{N}_-]{0,63}$/u, {
  error: ({ input }) =>
    `${quote(input)} is not an id: start with a letter, then use up to 63 letters, digits, _ and -.`,
});

export const meta: Param<Meta> = z
  .record(z.string(), z.unknown())
  .refine((value) => JSON.stringify(value).length <= MAX_META_LENGTH, {
    error: `This goes to every client, so it is limited to ${MAX_META_LENGTH} characters of JSON.`,
  })
  .prefault({})
  .describe("Anything that your client wants to know, such as art. The server passes it on unread.");

/** A definition as its schema gives it: the id is the key that it stands under, and the name may be left out. */
export type Written<T extends Described> = Omit<T, "id" | "name"> & { name?: string | undefined };

export const description: Param<string | undefined> = basicParams
  .text()
  .optional()
  .describe("What it does, for players to read.");

export const described: { name: Param<string | undefined>; meta: Param<Meta> } = {
  name: basicParams.text().optional().describe("What players see. By default, made from the id."),
  meta,
};

/** `warden.void_lance` is shown as "Void lance". */
export function nameFrom(fullId: string): string {
  const words = fullId.slice(fullId.lastIndexOf(".") + 1).replace(/[_-]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
