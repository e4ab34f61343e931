import { nearestInside, type Point, toTicks, WORLD_HALF_SIZE } from "../motion/index.ts";
import type { Actor, Ship } from "./bodies.ts";
import { livingBodies } from "./combat/sides.ts";
import { type Message, type MessageField, PING } from "./definitions/messages.ts";
import { centreOf } from "./expressions/names.ts";
import { emit } from "./script/listeners.ts";
import type { Value } from "./script/values.ts";
import { levelInPlay, type World } from "./world.ts";

/** A signal from outside the fight: a player's message, or the backend's signal if there is no `seat`. */
export interface MessageCommand {
  type: "message";
  seat?: number | undefined;
  name: string;
  fields?: Readonly<Record<string, unknown>> | undefined;
}

/** A player's mark on a spot or a body. It does nothing. */
export interface Ping extends Point {
  readonly id: number;
  readonly seat: number;
  readonly kind: string;
  readonly on: Actor | undefined;
  readonly startTick: number;
  readonly endTick: number;
}

/** A command that can be carried out, or the reason why it cannot, with the path of the part at fault. */
export type Reading =
  | { message: Message; sender: Ship | undefined; args: Record<string, Value> }
  | { fault: string; path?: string; isUntimely?: boolean };

const PING_TICKS = toTicks(4);
const MAX_PINGS_EACH = 3;
const MAX_SHOWN_LENGTH = 40;

export function readMessage(world: World, { seat, name, fields = {} }: MessageCommand): Reading {
  const sender = world.ships.find(({ id, present }) => id === seat && present);
  const known = seat === undefined ? signalsOf(world) : world.content.messages;
  const message = known.get(name);
  const what = seat === undefined ? "signal" : "message";
  if (!message)
    return { fault: `There is no ${what} ${shown(name)}. ${listOf("This fight takes", known.keys())}`, path: "name" };
  if (seat !== undefined && !sender) return { fault: "You have no ship in this run.", isUntimely: true };
  if (message !== PING && !levelInPlay(world))
    return { fault: `No level is being played, so nothing would hear the ${what}.`, isUntimely: true };

  const stray = Object.keys(fields).find((key) => !message.takes.has(key));
  if (stray !== undefined)
    return {
      fault: `${shown(name)} has no field ${shown(stray)}. ${listOf("It takes", message.takes.keys())}`,
      path: `fields.${stray}`,
    };
  const args: Record<string, Value> = {};
  for (const [key, field] of message.takes) {
    const given = Object.hasOwn(fields, key) ? (fields[key] ?? undefined) : undefined;
    const value = readField(world, field, given, seat === undefined);
    if (value === undefined && !(field.isOptional && given === undefined))
      return { fault: `The field ${shown(key)} of ${shown(name)} must be ${describe(field)}.`, path: `fields.${key}` };
    args[key] = value;
  }
  return { message, sender, args };
}

/** A room declines a bad one before it becomes a command. One from elsewhere, such as a replay, does nothing. */
export function receiveMessage(world: World, command: MessageCommand): void {
  const reading = readMessage(world, command);
  if ("fault" in reading) return;
  const { message, sender, args } = reading;
  if (message === PING && sender) addPing(world, sender, args);
  world.encounter?.signals.add(command.name);
  emit(world, { name: "signal", id: command.name, source: sender, args });
}

export function removeFinishedPings(world: World): void {
  if (world.pings.length > 0) world.pings = world.pings.filter(({ endTick }) => world.tick < endTick);
}

/** Fills in what the player left out, for triggers to read. */
function addPing(world: World, sender: Ship, args: Record<string, Value>): void {
  const on = args.on as Actor | undefined;
  const { x, y } = on ?? (args.at as Point | undefined) ?? sender;
  const kind = (args.kind ?? "look") as string;
  Object.assign(args, { at: { x, y }, kind });
  const oldest = world.pings.filter(({ seat }) => seat === sender.id).at(-MAX_PINGS_EACH);
  const ping = {
    id: world.nextId++,
    seat: sender.id,
    kind,
    on,
    x,
    y,
    startTick: world.tick,
    endTick: world.tick + PING_TICKS,
  };
  world.pings = [...world.pings.filter((other) => other !== oldest), ping];
}

/** A boss's own go by their short names while it is fought. */
function signalsOf({ content, encounter }: World): ReadonlyMap<string, Message> {
  const prefix = `${encounter?.boss.id}.`;
  const all = [...content.signals];
  const own = all.flatMap(([id, signal]) =>
    id.startsWith(prefix) ? [[id.slice(prefix.length), signal] as const] : [],
  );
  return new Map([...all.filter(([id]) => !id.includes(".")), ...own]);
}

/** A backend knows no world coordinates, so its points count from the centre, as a pack's do. */
function readField(world: World, field: MessageField, given: unknown, isFromBackend: boolean): Value {
  switch (field.type) {
    case "number": {
      const isInRange = typeof given === "number" && given >= field.min && given <= field.max;
      // Adding 0 turns -0 into 0, which is all that a replay's JSON could keep of it.
      return isInRange && (!field.isWhole || Number.isInteger(given)) ? given + 0 : undefined;
    }
    case "flag":
      return typeof given === "boolean" ? given : undefined;
    case "text":
      return field.words.find((word) => word === given);
    case "body":
      return [...livingBodies(world), ...world.ships.filter(({ present }) => present)].find(({ id }) => id === given);
    case "point": {
      const { x, y, ...rest } = Object(given);
      if (![x, y].every(isCoordinate) || Object.keys(rest).length > 0) return undefined;
      const origin = isFromBackend ? centreOf(world) : { x: 0, y: 0 };
      return nearestInside(world.bounds, origin.x + x, origin.y + y, 0);
    }
    case "list": {
      const items = Array.isArray(given)
        ? given.map((item) => readField(world, field.item, item, isFromBackend))
        : undefined;
      return items && items.length <= field.maxLength && !items.includes(undefined) ? (items as Value) : undefined;
    }
  }
}

function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= 2 * WORLD_HALF_SIZE;
}

function describe(field: MessageField): string {
  switch (field.type) {
    case "number":
      return `a ${field.isWhole ? "whole " : ""}number from ${field.min} to ${field.max}`;
    case "flag":
      return "true or false";
    case "text":
      return `one of: ${field.words.join(", ")}`;
    case "body":
      return "the id of a body that is in the fight";
    case "point":
      return "a point in the world, as { x, y }";
    case "list":
      return `a list of up to ${field.maxLength}, each ${describe(field.item)}`;
  }
}

function shown(text: string): string {
  return JSON.stringify(text.slice(0, MAX_SHOWN_LENGTH));
}

function listOf(lead: string, names: Iterable<string>): string {
  return `${lead}: ${[...names].slice(0, 20).join(", ") || "none"}.`;
}
