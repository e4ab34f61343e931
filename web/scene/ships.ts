import { DISABLES, type EnemyView, type ShipView } from "../../src/client/index.ts";
import { word } from "../assets/theme.ts";

export type Body = ShipView | EnemyView;

const LOW_HULL = 0.35;

export function isLowOnHull({ hull, maxHull }: ShipView): boolean {
  return hull < maxHull * LOW_HULL;
}

/** A label such as `Held` or `Cannot move`. It leaves out what the ship never has, or disables by its own cast. */
export function impairmentOf({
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

export function namesBySeat(seats: Iterable<[string, { name: string }]>): Map<number, string> {
  return new Map(Array.from(seats, ([seat, { name }]) => [Number(seat), name]));
}
