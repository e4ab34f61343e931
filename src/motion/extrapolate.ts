import type { Mover, Point } from "./geometry.ts";
import { SECONDS_PER_TICK } from "./tick.ts";

/** The server sends an enemy's course again before extrapolating it would be off by more than this. */
export const MAX_EXTRAPOLATION_ERROR = 4;

/** A position and velocity as they were at `courseTick`. */
export interface Course extends Mover {
  courseTick: number;
}

/** State has only the low byte of a course's tick, so the server sends a course again before it is older than this. */
export const MAX_COURSE_AGE_TICKS = 240;

/** An enemy's course, from its fields in a state of `stateTick`. */
export function courseOf(
  { x, y, vx, vy, courseTickLow }: Mover & { courseTickLow: number },
  stateTick: number,
): Course {
  return { x, y, vx, vy, courseTick: stateTick - ((stateTick - courseTickLow) & 0xff) };
}

export function extrapolate(course: Course, tick: number): Point {
  const seconds = (tick - course.courseTick) * SECONDS_PER_TICK;
  return { x: course.x + course.vx * seconds, y: course.y + course.vy * seconds };
}
