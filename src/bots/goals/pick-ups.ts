import { distance } from "../../motion/index.ts";
import { type EnemyView, otherBodies, type Scene, type ShipView, zoneCovers } from "../../view/index.ts";
import { canFly, partyOf } from "../queries/party.ts";
import { isBehindWall } from "../queries/walls.ts";

const MAX_DISTANCE = 900;
/** One that lies this near to an enemy's edge is left for later. */
const GUARDED_DISTANCE = 80;

/** The nearest body that its ship collects, of those that are safe to fetch and nearer to no other collector. */
export function wantedPickUp(scene: Scene, self: ShipView): EnemyView | undefined {
  if (!self.kind.bots?.collects.length) return undefined;
  const collects = (ship: ShipView, body: EnemyView): boolean => ship.kind.bots?.collects.includes(body.kind) === true;
  const isTheirs = (body: EnemyView): boolean =>
    partyOf(scene).some((ship) => canFly(ship) && collects(ship, body) && distance(ship, body) < distance(self, body));
  const isGuarded = (body: EnemyView): boolean =>
    scene.enemies.some((enemy) => enemy !== body && distance(enemy, body) < enemy.radius + GUARDED_DISTANCE) ||
    scene.zones.some((zone) => zone.advice === "avoid" && zoneCovers(zone, body, scene.obstacles));
  return otherBodies(scene)
    .filter((body) => collects(self, body) && !body.attachedTo && distance(self, body) <= MAX_DISTANCE)
    .filter((body) => !isBehindWall(scene, self, body) && !isTheirs(body) && !isGuarded(body))
    .sort((a, b) => distance(self, a) - distance(self, b))[0];
}
