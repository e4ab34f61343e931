import { type Circle, extrapolate, MAX_EXTRAPOLATION_ERROR } from "../../motion/index.ts";
import type { Enemy } from "../bodies.ts";

// A client draws an enemy along the last course that it has heard of, so one that has just turned is drawn where it
// would have been. A swing that reaches it there counts. Nothing is rewound.

const NOTE_EVERY_TICKS = 2;
/** Up to 0.4 seconds back: a round trip of 250 ms, the wait for a patch, and a correction's fading. */
const COURSES_KEPT = 6;

/** After its velocity has been measured. */
export function noteCourse({ courses, x, y, vx, vy }: Enemy, tick: number): void {
  if (tick % NOTE_EVERY_TICKS !== 0) return;
  const oldest = courses[(tick / NOTE_EVERY_TICKS) % COURSES_KEPT];
  if (!oldest) courses[(tick / NOTE_EVERY_TICKS) % COURSES_KEPT] = { x, y, vx, vy, courseTick: tick };
  else {
    oldest.x = x;
    oldest.y = y;
    oldest.vx = vx;
    oldest.vy = vy;
    oldest.courseTick = tick;
  }
}

/** Whether the test holds for any place at which a player may be seeing the enemy now. */
export function mayBeSeen(enemy: Enemy, tick: number, isReached: (body: Circle) => boolean): boolean {
  const radius = enemy.radius + MAX_EXTRAPOLATION_ERROR;
  return enemy.courses.some((course) => course && isReached({ ...extrapolate(course, tick), radius }));
}
