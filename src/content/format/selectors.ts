import { z } from "zod";
import { distance, type Point } from "../../motion/index.ts";
import type { Actor } from "../../sim/bodies.ts";
import { standIn } from "../../sim/combat/stand-in.ts";
import { selectTargets } from "../../sim/combat/targeting.ts";
import type { Selector } from "../../sim/definitions/combat.ts";
import type { Membership } from "../../sim/definitions/script.ts";
import { sortedBy } from "../../sim/expressions/functions.ts";
import { centreOf, sideOf } from "../../sim/expressions/names.ts";
import { POOLS, type PoolName } from "../../sim/expressions/pools.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { sample } from "../../sim/random.ts";
import { type Scope, selfOf } from "../../sim/script/scope.ts";
import type { ValueType } from "../../sim/script/values.ts";
import { sees } from "../../sim/terrain.ts";
import { withIt } from "../expressions/compile.ts";
import { own } from "../expressions/names.ts";
import { inside } from "../expressions/site.ts";
import { metered, type Typed } from "../expressions/types.ts";
import { type Parsing, parseField } from "./complaints.ts";
import { isFields } from "./fields.ts";
import type { Linker } from "./linker.ts";

export const SHORTHANDS = ["nearest", "farthest", "random", "everyone"] as const;

/** Bodies, with a test that holds for the dead too: a trigger's `of` is asked about one that has just died. */
export type Selection = Typed & { includes?: Membership | undefined };

type ValueParser = (
  linker: Linker,
  written: unknown,
  type?: ValueType,
) => Parsing<Typed & { uses: ReadonlySet<string> }>;
type Field = Param<Selection>;

/** Release 1's way of choosing among a body's foes, if that is what is written. */
export function parseShorthand(linker: Linker, written: unknown): Parsing<Selector> | undefined {
  const word = SHORTHANDS.find((candidate) => candidate === written);
  if (word) return { value: word };
  const isRole = isFields(written) && Object.keys(written).join() === "role";
  return isRole ? parseField(z.strictObject({ role: linker.reference("role") }), written) : undefined;
}

export function compileShorthand(linker: Linker, written: unknown, uses: Set<string>): Parsing<Selection> | undefined {
  const isTaken = typeof written === "string" && (linker.has("body", written) || linker.site.locals.has(written));
  const parsed = isTaken ? undefined : parseShorthand(linker, written);
  if (!parsed || !("value" in parsed)) return parsed;
  const selector = parsed.value;
  if (selector === "random" || typeof selector === "object") uses.add("random");
  const run = (scope: Scope): Actor[] => selectTargets(scope.world, seekerOf(scope), selector, 1);
  const includes: Membership | undefined =
    typeof selector === "object"
      ? (_, body) => body.isShip && body.group === selector.role
      : selector === "everyone"
        ? poolTest("opponents")
        : undefined;
  const text = typeof selector === "object" ? `{ role: ${selector.role} }` : selector;
  return { value: { ...metered({ type: "bodies", text, run }, linker.originHere()), includes } };
}

export function membershipOf({ text, run, includes }: Selection, isPool: boolean): Membership {
  return includes ?? (isPool ? poolTest(text as PoolName) : (scope, body) => (run(scope) as Actor[]).includes(body));
}

export function isPool({ text, uses }: Typed & { uses: ReadonlySet<string> }): boolean {
  return own(POOLS, text) !== undefined && uses.has(text);
}

/** For editors. */
export function selectorFields(linker: Linker): z.ZodType {
  const expression = z.union([z.string(), z.number(), z.boolean()]) as never;
  const words = z.enum([...SHORTHANDS, "self", "source", "target", "owner", "it", ...Object.keys(POOLS)]);
  const of = z.union([z.enum(Object.keys(POOLS)), z.string(), z.array(z.unknown())]) as never;
  const fields = shapeOf(linker, (type) => (type === "bodies" ? of : expression));
  return z.union([words, z.string(), z.strictObject(fields).partial(), z.array(z.unknown())]);
}

export function selectorSchema(linker: Linker, uses: Set<string>, parseValue: ValueParser): Param<Selection> {
  const field = (type: ValueType, hasIt = false): Field =>
    linker.custom(z.unknown, (written) => {
      const site = hasIt ? { ...inside(linker.site), it: "body" as const } : linker.site;
      const parsed = linker.at(site, () => parseValue(linker, written, type));
      if (!("value" in parsed)) return parsed;
      for (const name of parsed.value.uses) uses.add(name);
      return { value: { ...parsed.value, includes: membershipOf(parsed.value, isPool(parsed.value)) } };
    });
  const pool = (name: PoolName): Selection => (parseField(field("bodies"), name) as { value: Selection }).value;
  return z
    .strictObject(shapeOf(linker, field))
    .partial()
    .refine(({ pick, highest, lowest }) => [pick, highest, lowest].filter(Boolean).length <= 1, {
      error: "A selector has one order: `pick`, `highest` or `lowest`.",
    })
    .transform((written) => {
      if (written.pick === "random") uses.add("random");
      const of = written.of ?? pool((written.type ?? written.group) ? "bodies" : written.role ? "ships" : "opponents");
      const selection = compileSelector({ ...written, of });
      return { ...selection, ...metered(selection, linker.originHere()) };
    });
}

type Shape = Record<"of" | "where" | "within" | "from" | "highest" | "lowest" | "count", Field> & {
  type: Param<string[]>;
  group: Param<string>;
  role: Param<string>;
  sight: Param<boolean>;
  pick: Param<"nearest" | "farthest" | "random">;
};
type Written = { [Key in keyof Shape]?: z.output<Shape[Key]> | undefined } & { of: Selection };

function shapeOf(linker: Linker, field: (type: ValueType, hasIt?: boolean) => Field): Shape {
  return {
    of: field("bodies").describe(
      "A pool, or an expression. By default `opponents`, or all `bodies` with a `type` or a `group`.",
    ),
    type: linker.oneOrMore(linker.reference("type")).describe("An enemy or a ship, or a list of them."),
    group: linker.reference("group"),
    role: linker.reference("role").describe("Alone, it is one ship of that role or, if there is none, a random one."),
    where: field("flag", true).describe("A condition on `it`."),
    within: field("number").describe("Of `from`, centre to centre."),
    sight: z.boolean().describe("Only those that `from` sees or, if false, that it does not."),
    from: field("point").describe("What distance and sight are measured from. By default, `self`."),
    pick: z.enum(["nearest", "farthest", "random"]),
    highest: field("number", true).describe("Orders them by this figure of `it`."),
    lowest: field("number", true),
    count: field("number").describe("At most this many. With an order, by default 1."),
  };
}

function compileSelector(written: Written): Selection {
  const { of, pick, highest, lowest, count } = written;
  const isOrdered = (pick ?? highest ?? lowest) !== undefined;
  const run = (scope: Scope): Actor[] => {
    const from = fromOf(written, scope);
    const passes = filterOf(written, scope, from);
    const bodies = (of.run(scope) as Actor[]).filter((body) => (body.alive || of.text === "downed") && passes(body));
    const most = count ? Math.max(0, Math.floor(count.run(scope) as number)) : isOrdered ? 1 : bodies.length;
    if (pick === "random") return sample(scope.world.random.mechanics, bodies, most);
    const figure = (highest ?? lowest)?.run as ((scope: Scope) => number) | undefined;
    const sign = highest || pick === "farthest" ? -1 : 1;
    const rank = (body: Actor): number =>
      sign * (figure ? withIt(scope, body, figure) : from ? distance(from, body) : 0);
    return isOrdered ? firstBy(bodies, rank, most) : bodies.slice(0, most);
  };
  const includes: Membership = (scope, body) =>
    of.includes?.(scope, body) === true && filterOf(written, scope, fromOf(written, scope))(body);
  return { type: "bodies", text: "a selector", run, includes: isOrdered || count ? undefined : includes };
}

/** Most selectors want one body, which takes no sorting. */
function firstBy(bodies: readonly Actor[], rank: (body: Actor) => number, count: number): Actor[] {
  if (count !== 1 || bodies.length === 0) return sortedBy(bodies, rank).slice(0, count);
  const ranks = bodies.map(rank);
  return [bodies[ranks.indexOf(Math.min(...ranks))] as Actor];
}

function fromOf({ from }: Written, scope: Scope): Point | undefined {
  return from ? (from.run(scope) as Point | undefined) : (selfOf(scope) ?? centreOf(scope.world));
}

function filterOf(
  { type, group, role, where, within, sight }: Written,
  scope: Scope,
  from: Point | undefined,
): (body: Actor) => boolean {
  const reach = within?.run(scope) as number | undefined;
  const isInSight = (body: Actor): boolean => from !== undefined && sees(scope.world, from, body);
  return (body) =>
    (!type || type.includes(body.kind.id)) &&
    (group ?? role ?? body.group) === body.group &&
    (reach === undefined || (from !== undefined && distance(from, body) <= reach)) &&
    (sight === undefined || isInSight(body) === sight) &&
    (!where || (withIt(scope, body, where.run) as boolean));
}

function poolTest(pool: PoolName): Membership {
  return (scope, body) => POOLS[pool](body, sideOf(scope)) && (pool !== "downed" || !body.alive);
}

function seekerOf(scope: Scope): Actor {
  return selfOf(scope) ?? standIn(scope.world, centreOf(scope.world), scope.carrier.source);
}
