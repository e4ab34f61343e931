import type { Actor } from "../bodies.ts";
import type { Side } from "../mechanics/fight.ts";
import type { World } from "../world.ts";

/** Nothing attacks a neutral body, and a neutral body's attacks hit both sides. */
export function isOpposed(attacker: Side, body: Pick<Actor, "side">): boolean {
  return body.side !== attacker && body.side !== "neutral";
}

/** Whom a side's attacks can hit. Includes the dead and the absent. */
export function opponentsOf(world: World, side: Side): readonly Actor[] {
  const { mixedSides } = world;
  if (!mixedSides) return side === "party" ? world.enemies : world.ships;
  mixedSides[side] ??= [...world.ships, ...world.enemies].filter((body) => isOpposed(side, body));
  return mixedSides[side];
}

/** Call it when a body has come or has changed sides. */
export function noteSide(world: World, body: Actor): void {
  if (world.mixedSides || body.side !== (body.isShip ? "party" : "hostile")) world.mixedSides = {};
}

/** Ships first, then the rest in order of id. */
export function livingBodies(world: World): Actor[] {
  return [...world.ships, ...world.enemies].filter((body) => body.alive);
}

export function isAdd(body: Actor): boolean {
  return !body.isShip && body.side === "hostile" && !body.bossBody && !body.isAnchor;
}

/** Of the party's side, the short selectors and head-counts see only ships. */
export function isCounted(body: Actor): boolean {
  return body.isShip || body.side !== "party";
}

export function setSide(world: World, body: Actor, side: Side): void {
  body.side = side;
  body.contact.side = side;
  if (!body.isShip) for (const { source } of body.affixes) source.side = side;
  noteSide(world, body);
}
