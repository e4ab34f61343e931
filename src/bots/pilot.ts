import seedrandom from "seedrandom";
import {
  type Controls,
  distance,
  FULL_TURN,
  NO_CONTROLS,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
} from "../motion/index.ts";
import type { BotSkill } from "../schema/index.ts";
import type { EnemyView, Scene, ShipView } from "../view/index.ts";
import { isWorthCasting } from "./abilities.ts";
import { aimAt, chooseTargets } from "./aim.ts";
import { Dangers, type Flight } from "./danger.ts";
import { chooseGoal, type Goal } from "./goal.ts";
import { SKILLS, type Skill } from "./skill.ts";

const STILL: Point = { x: 0, y: 0 };
const HEADINGS: readonly Point[] = Array.from({ length: 12 }, (_, step) => pointAt(STILL, (FULL_TURN * step) / 12, 1));
const COURSES: readonly Point[] = [STILL, ...HEADINGS];

const GOAL_SECONDS = 0.3;
/** At urgency 1, flying straight at the goal is worth this much danger. */
const GOAL_WEIGHT = 0.2;
const DASH_LEAD_SECONDS = 0.08;

interface Plan {
  course: Point;
  flight: Flight;
  cost: number;
}

/** Flies one ship from what a player could see. It knows no content: it follows each zone's advice. */
export class Pilot {
  readonly #skill: Skill;
  readonly #random: () => number;
  #course: Point = STILL;
  #aimError = 0;
  #nextThinkTick = 0;

  constructor(skill: BotSkill, seed: string) {
    this.#skill = SKILLS[skill];
    this.#random = seedrandom.alea(`pilot:${seed}`);
  }

  /** Whether it picks a new course at this tick. Between those, it does not look at bullets. */
  thinksAt(tick: number): boolean {
    // The tick starts again with each run.
    return tick >= this.#nextThinkTick || this.#nextThinkTick - tick > this.#skill.thinkTicks;
  }

  decide(scene: Scene, seat: number): Controls {
    const self = scene.ships.find(({ id }) => id === seat);
    if (!self || self.downed) return NO_CONTROLS;
    const { quarry, inRange } = chooseTargets(scene, self);
    const target = inRange ?? quarry;
    const dash = this.thinksAt(scene.tick) && this.#think(scene, self, quarry);
    const [ability1 = false, ability2 = false] = self.abilities.map(
      ({ kind, ticksLeft }) => ticksLeft === 0 && isWorthCasting(kind, scene, self, target),
    );
    return {
      moveX: this.#course.x,
      moveY: this.#course.y,
      aim: target ? aimAt(self, target, this.#skill.lead) + this.#aimError : self.aim,
      fire: inRange !== undefined,
      dash,
      ability1,
      ability2,
    };
  }

  /** Picks a course. Returns whether to dash along it. */
  #think(scene: Scene, self: ShipView, target: EnemyView | undefined): boolean {
    this.#nextThinkTick = scene.tick + this.#skill.thinkTicks;
    this.#aimError = (2 * this.#random() - 1) * this.#skill.aimError;
    const goal = chooseGoal(scene, self, target);
    const dangers = new Dangers(scene, self, this.#skill);
    const flown = bestPlan(self, goal, dangers, 0);
    this.#course = flown.course;
    if (self.dashTicksLeft > 0) return false;
    // Only at the last moment: a dash that starts early ends in front of the bullet.
    const lastSeconds = this.#skill.thinkTicks * SECONDS_PER_TICK + DASH_LEAD_SECONDS;
    if (!dangers.isHitWithin(flown.flight, lastSeconds) || this.#random() >= this.#skill.dashChance) return false;
    const dashed = bestPlan(self, goal, dangers, self.kind.dashTicks * SECONDS_PER_TICK);
    if (dashed.cost >= flown.cost) return false;
    this.#course = dashed.course;
    return true;
  }
}

/** The course with the best mix of safety and progress, of those that open with a dash of this length. */
function bestPlan(self: ShipView, goal: Goal, dangers: Dangers, dashSeconds: number): Plan {
  const stride = Math.max(1, self.speed * GOAL_SECONDS);
  // A dash is as good as a head start.
  const headStart = (self.kind.dashSpeed - self.speed) * dashSeconds;
  const plans = (dashSeconds > 0 ? HEADINGS : COURSES).map((course): Plan => {
    const flight = {
      x: self.x + course.x * headStart,
      y: self.y + course.y * headStart,
      vx: course.x * self.speed,
      vy: course.y * self.speed,
      safeSeconds: dashSeconds,
    };
    const remaining = Math.max(0, distance(dangers.positionAfter(flight, GOAL_SECONDS), goal) - goal.slack);
    return { course, flight, cost: dangers.along(flight) + (GOAL_WEIGHT * goal.urgency * remaining) / stride };
  });
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
}
