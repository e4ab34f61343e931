import {
  bulletPosition,
  distance,
  extrapolate,
  firstContact,
  flightOffset,
  isDashing,
  MISS,
  magnitude,
  type Point,
  SECONDS_PER_TICK,
} from "../motion/index.ts";
import type { BossRoomState, ShipState } from "../schema/index.ts";
import type { BulletView, Scene } from "../view/index.ts";

/** An ally may have turned since the state's tick, so each tick after it takes this much off its radius, in units. */
const DOUBT_PER_TICK = 1;
/** For a bullet that has not flown straight, or not at the speed that it has now. */
const REACH_SLACK = 100;

/** Takes out the hostile bullets that other ships will have stopped, or they would seem to fly on and hit this one. */
export function removeCoveredBullets(scene: Scene, state: BossRoomState, ownSeat: number): void {
  const secondsAhead = (scene.tick - state.tick) * SECONDS_PER_TICK;
  for (const { id, radius } of scene.ships) {
    const ally = state.ships.get(String(id));
    if (id === ownSeat || !ally || ally.downed || isDashing(ally, state.tick)) continue;
    const speed = magnitude(ally.vx, ally.vy);
    const isNear = (bullet: BulletView): boolean =>
      distance(bullet, ally) < (magnitude(bullet.vx, bullet.vy) + speed) * secondsAhead + radius + REACH_SLACK;
    scene.bullets = scene.bullets.filter(
      (bullet) => bullet.seat !== 0 || !isNear(bullet) || !hasMet(bullet, ally, radius, state, scene.tick),
    );
  }
}

function hasMet(bullet: BulletView, ally: ShipState, radius: number, state: BossRoomState, tick: number): boolean {
  const volley = state.volleys.get(bullet.volley);
  if (!volley) return false;
  const course = { x: ally.x, y: ally.y, vx: ally.vx + ally.pullX, vy: ally.vy + ally.pullY, courseTick: state.tick };
  const offsetAt = (moment: number): Point => {
    const { x, y } = bulletPosition(volley, bullet.index, flightOffset(bullet.kind, moment - volley.startTick));
    const ship = extrapolate(course, moment);
    return { x: x - ship.x, y: y - ship.y };
  };
  for (let step = Math.max(state.tick, volley.startTick); step < tick; step++) {
    const [from, to] = [offsetAt(step), offsetAt(Math.min(step + 1, tick))];
    const reach = bullet.radius + Math.max(0, radius - DOUBT_PER_TICK * (step - state.tick));
    if (firstContact(from.x, from.y, to.x, to.y, reach) !== MISS) return true;
  }
  return false;
}
