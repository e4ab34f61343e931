import { angleTo, bulletPosition, clamp, distance, SECONDS_PER_TICK, turnBetween } from "../../motion/index.ts";
import { latest } from "../bodies.ts";
import { opponentsOf } from "../combat/sides.ts";
import { foesOf } from "../combat/targeting.ts";
import { spendOnAttack } from "../script/state.ts";
import type { World } from "../world.ts";
import { traceRays, type Volley } from "./volleys.ts";

/** A homing bullet flies straight for this long at a time, and each new course is sent. */
const COURSE_TICKS = 4;

export function steerHome(world: World, volley: Volley, turnRate: number): void {
  if (world.tick - volley.startTick < COURSE_TICKS) return;
  const here = bulletPosition(volley, 0, volley.offset);
  const chased = latest(volley.target);
  if (!chased?.alive || chased.untargetable) {
    if (!spendOnAttack(world, opponentsOf(world, volley.source.side).length, volley.source)) return;
    [volley.target] = foesOf(world, volley.source.side).sort((a, b) => distance(here, a) - distance(here, b));
  }
  const target = latest(volley.target);
  if (!target) return;
  const most = turnRate * COURSE_TICKS * SECONDS_PER_TICK;
  const turn = clamp(turnBetween(volley.angle, angleTo(here, target)), -most, most);
  volley.x = Math.fround(here.x);
  volley.y = Math.fround(here.y);
  volley.angle = Math.fround(turnBetween(0, volley.angle + turn));
  volley.startTick = world.tick;
  volley.offset = { x: 0, y: 0 };
  traceRays(volley);
}
