import seedrandom from "seedrandom";
import type { Controls, Scene, ShipView } from "../../src/client/index.ts";
import { angleTo, distance, FULL_TURN, type Point, pointAt } from "../../src/motion/index.ts";
import type { Driver } from "./rig.ts";

/** A restless player: a new whim every 0.2 to 0.9 seconds, and a dash with every third one. */
const WHIM_TICKS = { min: 6, max: 27 };
const DASH_CHANCE = 1 / 3;

/** Turns a whim, from -1 to 1, into a heading. */
type Steering = (scene: Scene, self: ShipView, whim: number) => number;

/** Any way at all, but back towards the centre once it is further out than `reach`. */
export function roam(seed: string, reach: number): Driver {
  return restless(seed, ({ bounds }, self, whim) =>
    distance(self, bounds) > reach ? angleTo(self, bounds) + whim : (whim * FULL_TURN) / 2,
  );
}

/** Into the wall at a slant, to either side. */
export function scrapeWalls(seed: string): Driver {
  return restless(seed, ({ bounds }, self, whim) => angleTo(bounds, self) + whim * 1.2);
}

/** To the nearest obstacle of a kind, then into it at a slant, to either side. */
export function scrapeTerrain(seed: string, kind: "rock" | "floater"): Driver {
  return restless(seed, ({ obstacles }, self, whim) => {
    const [nearest] = obstacles.filter((it) => it.kind === kind).sort((a, b) => gap(self, a) - gap(self, b));
    return nearest ? angleTo(self, nearest) + (gap(self, nearest) < 60 ? whim : 0) : 0;
  });
}

/** To and fro through a doorway at the origin, never quite straight, so that it often clips the frame. */
export function shuttle(seed: string): Driver {
  let side = 1;
  return restless(seed, (_, self, whim) => {
    if (self.x * side > 100) side = -side;
    return angleTo(self, { x: self.x * side < -60 ? 0 : 150 * side, y: 0 }) + whim / 2;
  });
}

/** In and out of reach of the first enemy, and round it. */
export function closeIn(seed: string, reach: number): Driver {
  return restless(seed, ({ enemies: [enemy] }, self, whim) => {
    if (!enemy) return 0;
    return angleTo(self, enemy) + (gap(self, enemy) > reach ? whim / 2 : (whim * FULL_TURN) / 2);
  });
}

/** Roams, and keeps pressing its first ability for anything from a frame to a second, aimed anywhere. */
export function casting(seed: string): Driver {
  const [random, steer] = [seedrandom.alea(`cast ${seed}`), roam(seed, 900)];
  let pressed = { ability1: false, aim: 0, aimDistance: 0 };
  let changeTick = 0;
  return (scene, seat): Partial<Controls> => {
    if (scene.tick >= changeTick) {
      pressed = { ability1: !pressed.ability1, aim: random() * FULL_TURN, aimDistance: 50 + random() * 400 };
      changeTick = scene.tick + random() * (pressed.ability1 ? 30 : 15);
    }
    return { ...steer(scene, seat), ...pressed };
  };
}

export function gap(ship: ShipView, obstacle: Point & { radius: number }): number {
  return distance(ship, obstacle) - ship.radius - obstacle.radius;
}

function restless(seed: string, steering: Steering): Driver {
  const random = seedrandom.alea(seed);
  let whim = 0;
  let nextWhimTick = 0;
  return (scene, seat): Partial<Controls> => {
    const self = scene.ships.find(({ id }) => id === seat);
    if (!self) return {};
    const isDue = scene.tick >= nextWhimTick;
    if (isDue) {
      whim = 2 * random() - 1;
      nextWhimTick = scene.tick + WHIM_TICKS.min + random() * (WHIM_TICKS.max - WHIM_TICKS.min);
    }
    const { x, y } = pointAt({ x: 0, y: 0 }, steering(scene, self, whim), 1);
    return { moveX: x, moveY: y, dash: isDue && random() < DASH_CHANCE };
  };
}
