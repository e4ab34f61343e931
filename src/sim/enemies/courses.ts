import { type Circle, extrapolate, MAX_EXTRAPOLATION_ERROR, type Point } from "../../motion/index.ts";
import type { Enemy } from "../bodies.ts";

// A client draws an enemy along the last course that it has heard of, so one that has just turned is drawn where it
// would have been. A swing that reaches it there counts. Nothing is rewound.

const NOTE_EVERY_TICKS = 2;
/** About 0.45 seconds back: a round trip of 250 ms, the wait for a patch, and a correction's fading. */
const COURSES_KEPT = 7;
const COURSE_SIZE = 5;

/** An enemy's latest courses, as plain numbers in one block: objects would scatter them over the heap. */
export type Courses = number[];

export function noCourses(): Courses {
  return Array<number>(COURSES_KEPT * COURSE_SIZE).fill(Number.NaN);
}

/** After its velocity has been measured. */
export function noteCourse(enemy: Enemy, tick: number): void {
  if (tick % NOTE_EVERY_TICKS !== 0) return;
  const { courses } = enemy;
  const at = ((tick / NOTE_EVERY_TICKS) % COURSES_KEPT) * COURSE_SIZE;
  courses[at] = tick;
  courses[at + 1] = enemy.x;
  courses[at + 2] = enemy.y;
  courses[at + 3] = enemy.vx;
  courses[at + 4] = enemy.vy;
}

/** Whether the test holds for any place at which a player may be seeing the enemy now. */
export function mayBeSeen({ courses, radius }: Enemy, tick: number, isReached: (body: Circle) => boolean): boolean {
  const places: Point[] = [];
  for (let at = 0; at < courses.length; at += COURSE_SIZE) {
    const [courseTick = 0, x = 0, y = 0, vx = 0, vy = 0] = courses.slice(at, at + COURSE_SIZE);
    if (!Number.isNaN(courseTick)) places.push(extrapolate({ x, y, vx, vy, courseTick }, tick));
  }
  const isReachedAt = (x: number, y: number): boolean => isReached({ x, y, radius: radius + MAX_EXTRAPOLATION_ERROR });
  return places.some(({ x, y }, index) => {
    // While a correction fades, it is drawn between two courses.
    const before = places.at(index - 1) as Point;
    return isReachedAt(x, y) || isReachedAt((x + before.x) / 2, (y + before.y) / 2);
  });
}
