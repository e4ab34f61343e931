import type { Point } from "../../motion/index.ts";
import type { Actor, Source } from "../bodies.ts";
import type { World } from "../world.ts";

const NO_TRAITS = {
  id: "",
  damageTaken: 1,
  damageDealt: 1,
  healingTaken: 1,
  floor: 0,
  untargetable: true,
  meters: [],
  triggers: [],
};

/**
 * A body that is not there, at a point: what a cast at a point is aimed at, and who casts for a level, which has no
 * body. It is not alive and has no successor to come, so whatever is done to it does nothing.
 */
export function standIn(world: World, { x, y }: Point, { cause, side, power }: Source): Actor {
  const place = { x, y, fromX: x, fromY: y, vx: 0, vy: 0, radius: 0, facing: 0 };
  const lists = { statuses: [], casts: [], abilities: [], affixes: [], listeners: [], meters: [] };
  const contact = { cause, side, power, body: undefined };
  const life = { alive: false, hp: 0, maxHp: 1, spawnTick: world.tick, disables: 0 };
  return {
    id: 0,
    isShip: false,
    side,
    typeId: "",
    kind: NO_TRAITS,
    contact,
    ...place,
    ...lists,
    ...life,
  } as unknown as Actor;
}
