import { type Closure, DISABLES, type Kinds, type PlayerResult, type ShipView } from "../../src/client/index.ts";
import { capital, word } from "../assets/theme.ts";

/** Such as `2:05`. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function amount(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function namesBySeat(seats: Iterable<[string, { name: string }]>): Map<number, string> {
  return new Map(Array.from(seats, ([seat, { name }]) => [Number(seat), name]));
}

/** Those that there are, such as `Level 2 · Hard`. */
export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Such as `Barrage ×2`, or only the name for one. */
export function counted(name: string, count: number): string {
  return count > 1 ? `${name} ×${count}` : name;
}

/** Such as `Barrage ×2, Volatile`. */
export function describeDowns(downs: PlayerResult["downs"], kinds: Pick<Kinds, "mechanics">): string {
  return tally(downs.map(({ cause }) => nameOfCause(cause, kinds)));
}

/** Such as `Whetstone ×2, Barbs`. */
export function describeUpgrades(ids: PlayerResult["upgrades"] = [], { statuses }: Pick<Kinds, "statuses">): string {
  return tally(ids.map((id) => statuses.find((status) => status.id === id)?.name ?? id));
}

/** Such as `Pylon ×3, Moon`. */
export function tally(names: readonly string[]): string {
  return [...new Set(names)].map((name) => counted(name, names.filter((other) => other === name).length)).join(", ");
}

/** Such as `Broke the fist ×2`, for `broke_the_fist`. An award has only its id. */
export function describeAwards(awards: PlayerResult["awards"] = {}): string[] {
  return Object.entries(awards).map(([id, count]) => {
    const name = capital(id.replace(/[_-]+/g, " "));
    return count === 1 ? name : `${name} ×${count.toLocaleString("en", { maximumFractionDigits: 2 })}`;
  });
}

/** A cause that the catalogue has lost since is shown by its id. */
export function nameOfCause(cause: string, kinds: Pick<Kinds, "mechanics">): string {
  return kinds.mechanics.find((kind) => kind.cause === cause)?.name ?? cause.slice(cause.indexOf(":") + 1);
}

export const SERVER_BUSY = "The server is busy. The fight starts as soon as it has room.";

const refusals = (): Map<string, string> =>
  new Map([
    ["unreachable", "The server is not answering. Check that it is running, then try again."],
    // The server's own words for this are meant for developers. The menu offers only what the server listed.
    ["badOptions", "The game has changed since this page was loaded. Reload it, then try again."],
    ["badTicket", "This server needs a ticket, and yours is missing or no longer valid. Ask for a new link."],
    ["wrongCode", `No ${word("party")} has that code. Check it, or ask for a new link.`],
    ["roomFull", "That room is full. You can watch it, or start a fight of your own."],
    ["tooManyRequests", "Too many tries. Wait a minute, then try again."],
  ]);

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A new link would bring a ticket of the same length.
  if (error.message.includes("it is too long"))
    return "Your ticket is too long for this server. Tell whoever runs the game.";
  // A cap names its flag, for whoever runs the server.
  return ("reason" in error && refusals().get(String(error.reason))) || error.message.replace(/ \(--[a-z-]+\)/g, "");
}

/** The server does not know of tabs, which is how a player of this game comes to be replaced. */
export function describeClosure({ reason, message }: Closure): string {
  return reason === "replaced" ? "You are now playing in another tab, or on another device." : message;
}

/** What keeps a ship from doing as its player says, if anything does. What it never has, or gives up to cast, does not. */
export function handicapOf({
  side,
  steered,
  attachedTo,
  disables = 0,
  kind,
  slots = [],
}: ShipView): string | undefined {
  if (side) return "Turned";
  if (attachedTo) return "Held";
  if (steered) return "Out of control";
  const chosen = slots.reduce(
    (bits, { cast, ability }) => bits | ((cast && ability.status?.disables) ?? 0),
    kind.disables ?? 0,
  );
  const lost = Object.entries(DISABLES).flatMap(([name, bit]) => (disables & ~chosen & bit ? name : []));
  if (lost.length === 0) return undefined;
  if (["move", "fire"].every((name) => lost.includes(name))) return "Disabled";
  return `Cannot ${lost.map((name) => (name === "fire" || name === "dash" ? word(name) : name)).join(" or ")}`;
}

/** For the player of a ship that is down. */
export function revivalText({ beingRevived, reviveProgress }: ShipView): string {
  const percent = `${Math.round(reviveProgress * 100)}%`;
  if (beingRevived) return `Being revived… ${percent}`;
  if (reviveProgress > 0) return `Nobody is close enough. Your revival is fading: ${percent}`;
  return "You are down. A team-mate can revive you by staying close.";
}
