import { type Closure, DISABLES, type Kinds, type PlayerResult, type ShipView } from "../src/client/index.ts";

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

/** Such as `Barrage ×2, Volatile`. */
export function describeDowns(downs: PlayerResult["downs"], kinds: Pick<Kinds, "mechanics">): string {
  const counts = new Map<string, number>();
  for (const { cause } of downs) {
    const name = nameOfCause(cause, kinds);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return Array.from(counts, ([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** Such as `Broke the fist ×2`, for `broke_the_fist`. An award has only its id. */
export function describeAwards(awards: PlayerResult["awards"] = {}): string[] {
  return Object.entries(awards).map(([id, count]) => {
    const name = id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]+/g, " ");
    return count === 1 ? name : `${name} ×${count.toLocaleString("en", { maximumFractionDigits: 2 })}`;
  });
}

/** A cause that the catalogue has lost since is shown by its id. */
export function nameOfCause(cause: string, kinds: Pick<Kinds, "mechanics">): string {
  return kinds.mechanics.find((kind) => kind.cause === cause)?.name ?? cause.slice(cause.indexOf(":") + 1);
}

const REFUSALS = new Map([
  ["unreachable", "The server is not answering. Check that it is running, then try again."],
  // The server's own words for this are meant for developers. The menu offers only what the server listed.
  ["badOptions", "The game has changed since this page was loaded. Reload it, then try again."],
  ["badTicket", "This server needs a ticket, and yours is missing or no longer valid. Ask for a new link."],
  ["wrongCode", "No party has that code. Check it, or ask for a new link."],
  ["roomFull", "That room is full. You can watch it, or start a fight of your own."],
  ["tooManyRequests", "Too many tries. Wait a minute, then try again."],
]);

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return ("reason" in error && REFUSALS.get(String(error.reason))) || error.message;
}

/** The server does not know of tabs, which is how a player of this game comes to be replaced. */
export function describeClosure({ reason, message }: Closure): string {
  return reason === "replaced" ? "You are now playing in another tab, or on another device." : message;
}

/** What keeps a ship from doing as its player says, if anything does. */
export function handicapOf({ side, steered, attachedTo, disables = 0 }: ShipView): string | undefined {
  if (side) return "Turned";
  if (attachedTo) return "Carried";
  if (steered) return "Out of control";
  const lost = Object.entries(DISABLES).flatMap(([name, bit]) => (disables & bit ? name : []));
  if (lost.length === 0) return undefined;
  return ["move", "fire"].every((name) => lost.includes(name)) ? "Disabled" : `Cannot ${lost.join(" or ")}`;
}
