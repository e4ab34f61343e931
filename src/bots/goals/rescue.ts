import { distance, SECONDS_PER_TICK } from "../../motion/index.ts";
import type { Scene, ShipView, ZoneView } from "../../view/index.ts";
import { canFly, partyOf } from "../queries/party.ts";
import type { Goal } from "./goal.ts";

export const RESCUE_URGENCY = 2;
/** From this much progress on, it puts off whatever can wait, and would sooner take a bullet than step out. */
const FINISHING = { progress: 0.5, urgency: 8 };
/** From this much progress on, it stays whatever the danger. */
const LAST_MOMENTS = { progress: 0.8, urgency: 200 };
/** With less of its hull than this it takes no hit on purpose, since one that is down revives nobody. */
const LEAST_HULL_SHARE = 0.4;
/** The safety margin when it puts something off: a novice's reaction time, and a little more. */
export const SPARE_SECONDS = 0.6;

/** Each downed ship is assigned the nearest free one. The furthest revived choose first, and so keep their rescuers. */
export function rescueGoal(scene: Scene, self: ShipView): Goal | undefined {
  const { reviveRadius } = scene.kinds;
  const casualties = scene.ships.filter(({ downed }) => downed).sort((a, b) => b.reviveProgress - a.reviveProgress);
  let free = partyOf(scene).filter(canFly);
  for (const casualty of casualties) {
    const [rescuer] = free.toSorted((a, b) => distance(a, casualty) - distance(b, casualty));
    free = free.filter((ship) => ship !== rescuer);
    if (rescuer !== self) continue;
    const { x, y, reviveProgress } = casualty;
    const isFinishing = reviveProgress >= FINISHING.progress && distance(self, casualty) <= reviveRadius;
    const isBold = isFinishing && self.hull >= self.maxHull * LEAST_HULL_SHARE;
    const stage = reviveProgress >= LAST_MOMENTS.progress ? LAST_MOMENTS : FINISHING;
    const urgency = isBold ? stage.urgency : RESCUE_URGENCY;
    return { x, y, slack: reviveRadius * 0.6, urgency, isFinishing };
  }
  return undefined;
}

/** The scene without the zones that the ship could still leave if it stayed a little longer. */
export function withoutLateZones(scene: Scene, self: ShipView): Scene {
  const isLate = ({ ticksToLand, reach, shape, ...at }: ZoneView): boolean => {
    const wayOut = (shape === "circle" ? Math.max(0, reach - distance(self, at)) : reach) + self.radius;
    return ticksToLand * SECONDS_PER_TICK > wayOut / Math.max(1, self.speed) + SPARE_SECONDS;
  };
  return { ...scene, zones: scene.zones.filter((zone) => !isLate(zone)) };
}
