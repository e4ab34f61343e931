import seedrandom from "seedrandom";
import {
  angleTo,
  type Controls,
  distance,
  FULL_TURN,
  NO_CONTROLS,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
} from "../motion/index.ts";
import type { BotSkill } from "../schema/index.ts";
import type { Scene, ShipView } from "../view/index.ts";
import { advisedPatient, isWorthCasting, purposeOf } from "./abilities.ts";
import { ADVICE_URGENCY, advisedGoal } from "./advised-goal.ts";
import { aimAt, chooseTargets } from "./aim.ts";
import { Dangers, type Flight } from "./danger.ts";
import { using } from "./demands.ts";
import { chooseGoal, type Goal } from "./goal.ts";
import { LineOfFire, type Target } from "./line-of-fire.ts";
import { adviceFor } from "./party.ts";
import { SKILLS, type Skill } from "./skill.ts";

const STILL: Point = { x: 0, y: 0 };
const HEADINGS: readonly Point[] = Array.from({ length: 12 }, (_, step) => pointAt(STILL, (FULL_TURN * step) / 12, 1));
const COURSES: readonly Point[] = [STILL, ...HEADINGS];

const GOAL_SECONDS = 0.3;
/** At urgency 1, flying straight at the goal is worth this much danger. */
const GOAL_WEIGHT = 0.2;
const DASH_LEAD_SECONDS = 0.08;
/** Long enough to see what a tap did, since a second one might undo it. */
const USE_PAUSE_TICKS = 12;

interface Plan {
  course: Point;
  flight: Flight;
  cost: number;
}

/** Flies one ship from what a player could see. It knows no content: it follows the advice of zones and scripts. */
export class Pilot {
  readonly #skill: Skill;
  readonly #random: () => number;
  #course: Point = STILL;
  #aimError = 0;
  #nextThinkTick = 0;
  #useTick = Number.NEGATIVE_INFINITY;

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
    if (self.steered) return { ...NO_CONTROLS, use: this.#tapsUse(scene, self) };
    const line = new LineOfFire(scene, self);
    const { quarry, inRange } = chooseTargets(scene, self, line);
    const target = inRange ?? quarry;
    const dash = this.thinksAt(scene.tick) && this.#think(scene, self, quarry, line);
    const casts = self.abilities.map(
      ({ kind, ticksLeft }) => ticksLeft === 0 && isWorthCasting(kind, scene, self, target, line),
    );
    const heal = self.abilities.findIndex(({ kind }, slot) => casts[slot] && purposeOf(kind) === "heal");
    // A heal may be aimed, so nothing else is used with it.
    const patient = heal < 0 ? undefined : advisedPatient(scene, self);
    const [ability1 = false, ability2 = false] = patient ? casts.map((_, slot) => slot === heal) : casts;
    const aim = target ? aimAt(self, target, this.#skill.lead) + this.#aimError : self.aim;
    return {
      moveX: this.#course.x,
      moveY: this.#course.y,
      aim: patient ? angleTo(self, patient) : aim,
      fire: inRange !== undefined && !patient && !line.endangers(self, aim),
      dash,
      ability1,
      ability2,
      use: this.#tapsUse(scene, self),
    };
  }

  /** The id of one that its ship is offered, if it is offered any. */
  chooseUpgrade(scene: Scene, seat: number): string | undefined {
    const { offer = [] } = scene.ships.find(({ id }) => id === seat) ?? {};
    return offer.length > 0 ? offer[Math.floor(this.#random() * offer.length)]?.id : undefined;
  }

  #tapsUse(scene: Scene, self: ShipView): boolean {
    if (Math.abs(scene.tick - this.#useTick) < USE_PAUSE_TICKS) return false;
    if (!adviceFor(scene, self, "use").some((advice) => using(scene, self, advice).shortfall(self) === 0)) return false;
    this.#useTick = scene.tick;
    return true;
  }

  /** Picks a course. Returns whether to dash along it. */
  #think(scene: Scene, self: ShipView, target: Target | undefined, line: LineOfFire): boolean {
    this.#nextThinkTick = scene.tick + this.#skill.thinkTicks;
    this.#aimError = (2 * this.#random() - 1) * this.#skill.aimError;
    const goal = advisedGoal(scene, self, chooseGoal(scene, self, target, line), target, line);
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
  // Advice may name a spot that is smaller than a stride at full speed.
  const gap = Math.max(stride, distance(self, goal));
  const direct = goal.breach ? [{ x: (goal.x - self.x) / gap, y: (goal.y - self.y) / gap }] : [];
  const plans = (dashSeconds > 0 ? HEADINGS : [...COURSES, ...direct]).map((course): Plan => {
    const flight = {
      x: self.x + course.x * headStart,
      y: self.y + course.y * headStart,
      vx: course.x * self.speed,
      vy: course.y * self.speed,
      safeSeconds: dashSeconds,
    };
    const end = dangers.positionAfter(flight, GOAL_SECONDS);
    const remaining = Math.max(0, distance(end, goal) - goal.slack);
    const breach = GOAL_WEIGHT * 2 * ADVICE_URGENCY * (goal.breach?.(end) ?? 0);
    return { course, flight, cost: dangers.along(flight) + (GOAL_WEIGHT * goal.urgency * remaining + breach) / stride };
  });
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
}
