import seedrandom from "seedrandom";
import { type Controls, distance, FULL_TURN, NO_CONTROLS, type Point, pointAt } from "../motion/index.ts";
import type { BotSkill } from "../schema/index.ts";
import type { EnemyView, Scene, ShipView } from "../view/index.ts";
import { isWorthCasting } from "./abilities.ts";
import { aimAt, chooseTarget, weaponRange } from "./aim.ts";
import { Dangers } from "./danger.ts";
import { chooseGoal } from "./goal.ts";
import { SKILLS, type Skill } from "./skill.ts";

const STILL: Point = { x: 0, y: 0 };
const COURSES: readonly Point[] = [
  STILL,
  ...Array.from({ length: 12 }, (_, step) => pointAt(STILL, (FULL_TURN * step) / 12, 1)),
];

const GOAL_SECONDS = 0.3;
/** At urgency 1, flying straight at the goal is worth this much danger. */
const GOAL_WEIGHT = 0.2;
const DASH_DANGER = 0.75;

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

  decide(scene: Scene, seat: number): Controls {
    const self = scene.ships.find(({ id }) => id === seat);
    if (!self || self.downed) return NO_CONTROLS;
    const target = chooseTarget(scene, self);
    // The tick starts again with each run.
    const isDue = scene.tick >= this.#nextThinkTick || this.#nextThinkTick - scene.tick > this.#skill.thinkTicks;
    const dash = isDue && this.#think(scene, self, target);
    const gap = target ? distance(self, target) - target.radius : Number.POSITIVE_INFINITY;
    const [ability1 = false, ability2 = false] = self.abilities.map(
      ({ kind, ticksLeft }) => ticksLeft === 0 && isWorthCasting(kind, scene, self, target),
    );
    return {
      moveX: this.#course.x,
      moveY: this.#course.y,
      aim: target ? aimAt(self, target, this.#skill.lead) + this.#aimError : self.aim,
      fire: gap <= weaponRange(self),
      dash,
      ability1,
      ability2,
    };
  }

  /** Picks the course with the best mix of safety and progress. Returns whether to dash along it. */
  #think(scene: Scene, self: ShipView, target: EnemyView | undefined): boolean {
    this.#nextThinkTick = scene.tick + this.#skill.thinkTicks;
    this.#aimError = (2 * this.#random() - 1) * this.#skill.aimError;
    const goal = chooseGoal(scene, self, target);
    const dangers = new Dangers(scene, self, this.#skill);
    const stride = Math.max(1, self.speed * GOAL_SECONDS);
    let lowestCost = Number.POSITIVE_INFINITY;
    let unavoidable = 0;
    for (const course of COURSES) {
      const velocity = { x: course.x * self.speed, y: course.y * self.speed };
      const remaining = Math.max(0, distance(dangers.positionAfter(velocity, GOAL_SECONDS), goal) - goal.slack);
      const dashable = dangers.dashable(velocity);
      const cost = dashable + dangers.grounded(velocity) + (GOAL_WEIGHT * goal.urgency * remaining) / stride;
      if (cost >= lowestCost) continue;
      lowestCost = cost;
      unavoidable = dashable;
      this.#course = course;
    }
    const canDash = self.dashTicksLeft === 0 && this.#course !== STILL;
    return canDash && unavoidable >= DASH_DANGER && this.#random() < this.#skill.dashChance;
  }
}
