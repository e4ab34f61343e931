import type { World } from "../../sim/world.ts";

// A summon that takes its ship's side is release 1's, so its clients still play, and only see its attacks.
const FEATURES: Record<string, (world: World) => boolean> = {
  "an ally or a neutral body": ({ enemies }) =>
    enemies.some(({ side, kind, ship }) => side !== "hostile" && !(ship && kind.side === undefined)),
  "an untargetable body": ({ enemies, ships }) => [...enemies, ...ships].some(({ untargetable }) => untargetable),
  "a solid or usable body": ({ enemies }) => enemies.some(({ kind }) => kind.solid || kind.useRange !== undefined),
  "a ship that is turned, carried, steered or disabled": ({ ships }) =>
    ships.some((ship) => ship.side !== "party" || ship.attachment || ship.forcedBehaviour || ship.disables),
  "a zone that is a tether, moves, hits by edge or needs sight": ({ zones }) =>
    zones.some(({ to, course, byEdge, needsSight }) => to || course || byEdge || needsSight),
  "a bullet that pierces": ({ volleys }) => volleys.some(({ kind, source }) => kind.pierce && source.side !== "party"),
  "a meter that is shown": ({ meters }) => meters.length > 0,
  advice: ({ advice }) => advice.length > 0,
};

/** What the fight has now that a protocol 1 client cannot show, if its content says that there is nothing such. */
export function undeclaredFeatures(world: World, bossId: string): string[] {
  const { needs } = world.content;
  const isDeclared =
    needs.bosses.has(bossId) ||
    needs.runs.has(world.run.id) ||
    world.ships.some(
      ({ kind }) =>
        needs.ships.has(kind.id) ||
        needs.weapons.has(kind.weapon) ||
        [kind.weapon, ...kind.abilities].some((id) => needs.abilities.has(id)),
    );
  return isDeclared ? [] : Object.keys(FEATURES).filter((feature) => FEATURES[feature]?.(world));
}
