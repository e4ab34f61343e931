import { type Circle, distance } from "../../motion/index.ts";
import type { Scene, ShipView } from "../../view/index.ts";
import { isMelee, weaponRange } from "../queries/kit.ts";
import { adviceFor } from "../queries/party.ts";
import { isShutOff } from "../queries/walls.ts";
import { type LineOfFire, subjectOf, type Target } from "./line-of-fire.ts";

const PREFERRED_RANGE_SHARE = 0.5;
const MELEE_RANGE_SHARE = 0.7;
const MAX_PREFERRED_RANGE = 480;
/** An ordinary enemy this near comes before the boss. */
const CROWDING_DISTANCE = 420;
/** A target's rank is its distance, less these bonuses and plus these penalties. The lowest rank wins. */
const ADVICE_BONUS = 100_000;
const PING_BONUS = 10_000;
const IMMUNITY_SOURCE_BONUS = 4600;
const CROWDING_BONUS = 4200;
const BOSS_BONUS = 600;
/** A short weapon reaches no add in passing, so it must go after them or be shot at by more and more. */
const MELEE_ADD_BONUS = 400;
const FULL_BAR_BONUS = 3000;
/** The way round a wall is longer than it looks. */
const HIDDEN_PENALTY = 300;
const IMMUNE_PENALTY = 20_000;

export interface Targets {
  /**
   * What it moves towards. In order: advice, a player's ping, what keeps the boss immune, the boss, the nearest enemy.
   */
  pursued: Target | undefined;
  /** What it shoots on the way: the same, of those that it can hit, unless something is crowding it. */
  inRange: Target | undefined;
}

export function chooseTargets(scene: Scene, self: ShipView, line: LineOfFire): Targets {
  const immunitySources = scene.cues.flatMap(({ kind, to }) => (kind.id === "link" && to ? to.id : []));
  const pinged = (scene.pings ?? []).flatMap(({ kind, on }) => (kind === "attack" ? on : []));
  const hasSeveralBars = (scene.boss?.bars.length ?? 0) > 1;
  const [range, isClose] = [weaponRange(self), isMelee(self)];
  const isInRange = (target: Target): boolean => distance(self, target) - target.radius <= range;
  const targets: Targets = { pursued: undefined, inRange: undefined };
  let pursuedRank = Number.POSITIVE_INFINITY;
  let inRangeRank = Number.POSITIVE_INFINITY;
  const consider = (target: Target, rank: number, crowdingBonus: number): void => {
    if (target.untargetable || line.spared.includes(target)) return;
    if (rank < pursuedRank) {
      const isHidden = line.isWalledOff(self, target);
      const adjustedRank = isHidden ? rank + HIDDEN_PENALTY : rank;
      if (adjustedRank < pursuedRank && !(isHidden && isShutOff(scene, self, target)))
        [targets.pursued, pursuedRank] = [target, adjustedRank];
    }
    if (rank - crowdingBonus < inRangeRank && isInRange(target) && line.isClear(self, target))
      [targets.inRange, inRangeRank] = [target, rank - crowdingBonus];
  };
  for (const advice of adviceFor(scene, self, "attack")) {
    const target = subjectOf(scene, advice);
    if (target !== self)
      consider(target, distance(self, target) - ADVICE_BONUS + (target.immune ? IMMUNE_PENALTY : 0), 0);
  }
  // A turned ship's shots would only hit its friends.
  for (const enemy of self.side ? [] : scene.enemies) {
    const gap = distance(self, enemy);
    const isImmunitySource = immunitySources.includes(enemy.id);
    let rank = gap - (isImmunitySource ? IMMUNITY_SOURCE_BONUS : 0) + (enemy.immune ? IMMUNE_PENALTY : 0);
    if (pinged.includes(enemy.id)) rank -= PING_BONUS;
    // It prefers the boss's healthiest body, since bodies that die together cannot avenge or revive each other.
    if (enemy.isBoss) rank -= BOSS_BONUS + (hasSeveralBars ? (FULL_BAR_BONUS * enemy.hp) / enemy.maxHp : 0);
    // A solid enemy stands still, so it crowds nobody, and it may be someone's cover.
    const isCrowding = !enemy.isBoss && !isImmunitySource && !enemy.solid && gap < CROWDING_DISTANCE;
    if (isClose && !enemy.isBoss && !enemy.solid) rank -= MELEE_ADD_BONUS;
    consider(enemy, rank, isCrowding ? CROWDING_BONUS : 0);
  }
  const { pursued, inRange } = targets;
  // With no way round, it shoots its way through.
  const canPierce = pursued && !inRange && isInRange(pursued) && !line.isWalledOff(self, pursued);
  if (canPierce && !line.clearSpot(pursued, preferredRange(self, pursued))) targets.inRange = pursued;
  return targets;
}

export function preferredRange(self: ShipView, target: Target): number {
  const share = isMelee(self) ? MELEE_RANGE_SHARE : PREFERRED_RANGE_SHARE;
  return target.radius + (self.kind.bots?.distance ?? Math.min(MAX_PREFERRED_RANGE, weaponRange(self) * share));
}

/** Where the target will be when an attack gets there. `lead` scales that allowance, and a `speed` of 0 is instant. */
export function interceptPoint(self: ShipView, target: Target, lead: number, speed: number, delaySeconds = 0): Circle {
  let spot = { x: target.x, y: target.y, radius: target.radius };
  for (let refinement = 0; refinement < 2; refinement++) {
    const seconds = lead * delaySeconds + (speed > 0 ? (lead * distance(self, spot)) / speed : 0);
    spot = { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds, radius: target.radius };
  }
  return spot;
}
