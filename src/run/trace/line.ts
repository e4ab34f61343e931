import { type Point, SECONDS_PER_TICK } from "../../motion/index.ts";
import type { Actor } from "../../sim/bodies.ts";
import type { Origin } from "../../sim/definitions/script.ts";
import { EVENTS, type FightEvent } from "../../sim/script/events.ts";
import type { TraceEntry } from "../../sim/script/trace.ts";
import { toSeconds } from "../../sync/run-stats.ts";

/** Bodies, ids and points are named in lists, so that a number always stands for a figure and a string for text. */
export type Detail = number | string | string[];

/** A trace entry as plain JSON, which holds on to nothing in the world. */
export interface TraceLine extends Partial<Origin> {
  tick: number;
  second: number;
  type: TraceEntry["type"];
  /** The event, the verb, the phase, or the reason for a cut. */
  name: string;
  self?: string | undefined;
  /** An event's fields, or an effect's parameters as they were worked out. */
  details: Record<string, Detail>;
  refusal?: string | undefined;
  /** How many more times it happened, up to `lastSecond`. */
  repeats: number;
  lastSecond: number;
}

const MAX_NAMED = 8;
/** An empty list under one of these is a selector that found nobody. */
const BODY_KEYS = ["to", "from", "on", "by", "at"];

export function lineOf(entry: TraceEntry): TraceLine {
  const { tick, type } = entry;
  const second = toSeconds(tick);
  const origin = "origin" in entry ? entry.origin : undefined;
  const self = "self" in entry && entry.self ? nameOf(entry.self, entry.centre) : undefined;
  const refusal = "refusal" in entry ? entry.refusal : undefined;
  return { tick, second, type, ...origin, ...subjectOf(entry), self, refusal, repeats: 0, lastSecond: second };
}

function subjectOf(entry: TraceEntry): Pick<TraceLine, "name" | "details"> {
  if (entry.type === "phase") return { name: entry.phase, details: {} };
  if (entry.type === "cut") return { name: entry.reason, details: {} };
  if (entry.type === "effect")
    return { name: entry.verb, details: effectDetails(entry.verb, Object(entry.params), entry.centre) };
  return { name: entry.event.name, details: eventDetails(entry.event, entry.centre) };
}

function eventDetails(
  { name, id, source, target, amount, cause, args }: FightEvent,
  centre: Point,
): TraceLine["details"] {
  return detailsOf({ [name]: EVENTS[name].narrowedBy && id, source, target, amount, cause, ...args }, centre);
}

/** Its own value and whom it is about. Other figures are left out, since they are in ticks and radians by now. */
function effectDetails(verb: string, params: Record<string, unknown>, centre: Point): TraceLine["details"] {
  const { [verb]: own, body, amount, stacks } = params;
  if (verb === "let" || verb === "remember") return detailsOf({ ...Object(own), on: params.on }, centre);
  if (verb === "wait") return detailsOf({ wait: own === undefined ? own : Number(own) * SECONDS_PER_TICK }, centre);
  const places = Object.entries(params).filter(([key, value]) => {
    return Array.isArray(value) ? value.some(isPoint) || BODY_KEYS.includes(key) : isPoint(value);
  });
  const figure = verb === "cooldown" && typeof amount === "number" ? amount * SECONDS_PER_TICK : amount;
  const details = detailsOf({ [verb]: own, amount: figure, stacks, body, ...Object.fromEntries(places) }, centre);
  return verb === "announce" && typeof own === "string" ? { ...details, announce: own } : details;
}

function detailsOf(values: Record<string, unknown>, centre: Point): TraceLine["details"] {
  const known = Object.entries(values).flatMap(([key, value]) => {
    const detail = typeof value === "number" ? rounded(value) : namesIn(value, centre);
    return detail === undefined ? [] : [[key, detail]];
  });
  return Object.fromEntries(known);
}

function namesIn(value: unknown, centre: Point): string[] | undefined {
  if (typeof value === "number") return [String(rounded(value))];
  if (typeof value === "string" || typeof value === "boolean") return [String(value)];
  if (isPoint(value)) return [nameOf(value, centre)];
  if (Array.isArray(value)) {
    const names = value.slice(0, MAX_NAMED).flatMap((item) => namesIn(item, centre) ?? []);
    if (names.length === 0 && value.length > 0) return undefined;
    return value.length > MAX_NAMED ? [...names, `${value.length - MAX_NAMED} more`] : names;
  }
  // A signal, a routine, a spawn or an affix.
  const { id, enemy, affix } = Object(value);
  const named = id ?? enemy ?? affix;
  return named === undefined ? undefined : namesIn(named, centre);
}

function isPoint(value: unknown): value is Point {
  const { x, y } = Object(value);
  return typeof x === "number" && typeof y === "number";
}

/** What a cast is aimed at, when that is a point, stands in as a body of no kind. */
function nameOf(
  { isShip, id, typeId, x, y }: Point & Partial<Pick<Actor, "isShip" | "id" | "typeId">>,
  centre: Point,
): string {
  if (isShip) return `ship ${id}`;
  return typeId ? `${typeId}#${id}` : `(${Math.round(x - centre.x)}, ${Math.round(y - centre.y)})`;
}

function rounded(figure: number): number {
  return Math.round(figure * 100) / 100;
}
