import seedrandom from "seedrandom";
import { Route } from "../map/index.ts";
import { type Controls, NO_CONTROLS, type Point, SECONDS_PER_TICK } from "../motion/index.ts";
import { type BotSkill, TICKS_PER_PATCH } from "../schema/index.ts";
import { type Scene, type ShipView, usableFrom } from "../view/index.ts";
import { choosePresses } from "./abilities/buttons.ts";
import { advisedGoal } from "./goals/advised-goal.ts";
import { useConstraint } from "./goals/constraints.ts";
import { chooseGoal, type Goal } from "./goals/goal.ts";
import { wantedPickUp } from "./goals/pick-ups.ts";
import { RESCUE_URGENCY, withoutLateZones } from "./goals/rescue.ts";
import { canDash, movesCaster, slotsFor } from "./queries/kit.ts";
import { adviceFor, canFly } from "./queries/party.ts";
import { SKILLS, type Skill } from "./skill.ts";
import { bestLeap, bestPlan, type Leap, leapReach, type Plan, STILL, standingAt } from "./steering/course.ts";
import { type ComingHit, Dangers } from "./steering/danger.ts";
import { LineOfFire } from "./targeting/line-of-fire.ts";
import { chooseTargets } from "./targeting/targets.ts";

const DASH_LEAD_SECONDS = 0.08;
/** Long enough to see what a tap did, since a second one might undo it. */
const USE_PAUSE_TICKS = 12;

/** A plan, and the dash or leap that it starts with. */
interface Move extends Plan {
  isDash?: boolean;
  leap?: Leap;
}

/** Flies one ship from what a player could see. It knows no content: it follows the advice of zones and scripts. */
export class Pilot {
  readonly #skill: Skill;
  readonly #random: () => number;
  readonly #route = new Route();
  #course: Point = STILL;
  #hit: ComingHit | undefined;
  #escape: (Leap & { tick: number }) | undefined;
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
    const { pursued, inRange } = chooseTargets(scene, self, line);
    const goal = this.thinksAt(scene.tick)
      ? advisedGoal(scene, self, chooseGoal(scene, self, pursued, line), pursued, line, this.#route)
      : undefined;
    const isDash = goal !== undefined && this.#think(scene, self, goal);
    // A client sends an input less often than it draws, so the aim of an escape is kept until one has gone.
    const isEscaping = this.#escape && Math.abs(scene.tick - this.#escape.tick) < TICKS_PER_PATCH;
    const { down, intent } = choosePresses({
      scene,
      self,
      line,
      target: inRange ?? pursued,
      hasShot: inRange !== undefined,
      lead: this.#skill.lead,
      aimError: this.#aimError,
      hit: this.#hit,
      leap: isEscaping ? this.#escape : undefined,
      canStandAt: (spot) => goal !== undefined && this.#canStandAt(scene, self, goal, spot),
    });
    const { aim = self.aim, aimDistance, ally } = intent;
    const controls: Controls = { ...NO_CONTROLS };
    controls.moveX = this.#course.x;
    controls.moveY = this.#course.y;
    controls.aim = aim;
    controls.dash = isDash;
    controls.use = this.#tapsUse(scene, self);
    if (aimDistance !== undefined) controls.aimDistance = aimDistance;
    if (ally !== undefined) controls.ally = ally;
    for (const button of down) controls[button] = true;
    return controls;
  }

  /** The id of one that its ship is offered, if it is offered any. */
  chooseUpgrade(scene: Scene, seat: number): string | undefined {
    const { offer = [] } = scene.ships.find(({ id }) => id === seat) ?? {};
    return offer.length > 0 ? offer[Math.floor(this.#random() * offer.length)]?.id : undefined;
  }

  #tapsUse(scene: Scene, self: ShipView): boolean {
    if (Math.abs(scene.tick - this.#useTick) < USE_PAUSE_TICKS) return false;
    const isAdvised = adviceFor(scene, self, "use").some(
      (advice) => useConstraint(scene, self, advice).violation(self) === 0,
    );
    const pickUp = wantedPickUp(scene, self);
    if (!isAdvised && !(pickUp && usableFrom(scene, self) === pickUp)) return false;
    this.#useTick = scene.tick;
    return true;
  }

  /** Picks a course. Returns whether to dash along it. */
  #think(scene: Scene, self: ShipView, goal: Goal): boolean {
    this.#nextThinkTick = scene.tick + this.#skill.thinkTicks;
    this.#aimError = (2 * this.#random() - 1) * this.#skill.aimError;
    const dangers = new Dangers(goal.isFinishing ? withoutLateZones(scene, self) : scene, self, this.#skill);
    const flown = bestPlan(self, goal, dangers, 0);
    const { course, flight, isDash = false, leap }: Move = this.#dodge(scene, self, goal, dangers, flown) ?? flown;
    this.#course = course;
    this.#escape = leap && { ...leap, tick: scene.tick };
    const canBlock = slotsFor(self, "block").length > 0;
    this.#hit = canBlock ? dangers.firstHit(canFly(self) ? flight : standingAt(self)) : undefined;
    return isDash;
  }

  /** A dash or, failing that, an ability to escape with, if flying will not get it clear. */
  #dodge(scene: Scene, self: ShipView, goal: Goal, dangers: Dangers, flown: Plan): Move | undefined {
    const hasDash = canDash(self);
    const slot = slotsFor(self, "escape").find(({ ready }) => ready);
    if (!hasDash && !slot) return undefined;
    // Only at the last moment: a dash that starts early ends in front of the bullet.
    const waitTicks = this.#skill.thinkTicks + (hasDash ? 0 : (slot?.ability.telegraphTicks ?? 0));
    const lastSeconds = waitTicks * SECONDS_PER_TICK + DASH_LEAD_SECONDS;
    if (!dangers.isHitWithin(flown.flight, lastSeconds) || this.#random() >= this.#skill.dashChance) return undefined;
    const dashed = hasDash ? bestPlan(self, goal, dangers, self.kind.dashTicks * SECONDS_PER_TICK) : undefined;
    if (dashed && dashed.cost < flown.cost) return { ...dashed, isDash: true };
    if (!slot) return undefined;
    if (!movesCaster(slot)) return { ...flown, leap: { button: slot.button, to: self } };
    const leapt = bestLeap(scene, self, slot, goal, new Dangers(scene, self, this.#skill, leapReach(slot)));
    return leapt.cost < flown.cost ? { ...leapt, leap: { button: slot.button, to: leapt.flight } } : undefined;
  }

  #canStandAt(scene: Scene, self: ShipView, goal: Goal, spot: Point): boolean {
    // It may stand still on its way to a rescue, but never leaps away from any urgent goal.
    const isOnDuty = spot === self ? goal.urgency > RESCUE_URGENCY && !goal.isFinishing : goal.urgency > 1;
    if (isOnDuty || (goal.violation?.(spot) ?? 0) > 0) return false;
    return new Dangers(scene, { ...self, x: spot.x, y: spot.y }, this.#skill).along(standingAt(spot)) === 0;
  }
}
