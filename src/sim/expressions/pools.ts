import type { Actor } from "../bodies.ts";
import { isAdd, isOpposed } from "../combat/sides.ts";
import type { Side } from "../mechanics/fight.ts";
import type { World } from "../world.ts";

const pools = {
  ships: (body) => body.isShip,
  downed: (body) => body.isShip,
  enemies: (body) => body.side === "hostile",
  boss: (body) => !body.isShip && body.bossBody !== undefined,
  adds: (body) => isAdd(body),
  neutrals: (body) => body.side === "neutral",
  allies: (body, side) => body.side === side,
  opponents: (body, side) => isOpposed(side, body) && !body.untargetable,
  bodies: () => true,
} satisfies Record<string, (body: Actor, side: Side) => boolean>;

/** The bodies that a selector starts from. `allies` includes the one who asks, and only `downed` has the fallen. */
export type PoolName = keyof typeof pools;
export const POOLS: Readonly<Record<PoolName, (body: Actor, side: Side) => boolean>> = pools;

export function bodiesIn(world: World, pool: PoolName, side: Side): Actor[] {
  if (pool === "downed") return world.ships.filter(({ present, alive }) => present && !alive);
  const belongs = (body: Actor): boolean => body.alive && POOLS[pool](body, side);
  const ships = world.ships.filter(belongs);
  if (pool === "ships") return ships;
  if (pool === "boss") return world.encounter?.bodies.map(({ enemy }) => enemy).filter(belongs) ?? [];
  // Reading a list costs its length. This is for the part that was passed over.
  world.script.steps += world.enemies.length / 10;
  return [...ships, ...world.enemies.filter(belongs)];
}
