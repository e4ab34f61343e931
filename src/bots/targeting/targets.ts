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
/** Ranks are distances, so these are how much nearer each reason makes an enemy seem. */
const ADVICE_LEAD = 100_000;
const PING_LEAD = 10_000;
const ANCHOR_LEAD = 4600;
const CROWDING_LEAD = 4200;
const BOSS_LEAD = 600;
/** A short weapon reaches no add in passing, so it must go after them or be shot at by more and more. */
const MELEE_ADD_LEAD = 400;
const FULL_BAR_LEAD = 3000;
/** The way round a wall is longer than it looks. */
const HIDDEN_LAG = 300;
const IMMUNE_LAG = 20_000;

export interface Targets {
  /** What it flies towards: what it is advised to attack, what a player has pinged, what keeps the boss immune, then the boss's healthiest body, then the nearest enemy. */
  quarry: Target | undefined;
  /** What it shoots on the way: the same, of those that it can hit, unless something is crowding it. */
  inRange: Target | undefined;
}

export function chooseTargets(scene: Scene, self: ShipView, line: LineOfFire): Targets {
  const anchors = scene.cues.flatMap(({ kind, to }) => (kind.id === "link" && to ? to.id : []));
  const pinged = (scene.pings ?? []).flatMap(({ kind, on }) => (kind === "attack" ? on : []));
  const hasSeveralBars = (scene.boss?.bars.length ?? 0) > 1;
  const [range, isClose] = [weaponRange(self), isMelee(self)];
  const isInRange = (target: Target): boolean => distance(self, target) - target.radius <= range;
  const targets: Targets = { quarry: undefined, inRange: undefined };
  let quarryRank = Number.POSITIVE_INFINITY;
  let inRangeRank = Number.POSITIVE_INFINITY;
  const consider = (target: Target, rank: number, crowdingLead: number): void => {
    if (target.untargetable || line.spared.includes(target)) return;
    if (rank < quarryRank) {
      const isHidden = line.isWalledOff(self, target);
      const seeming = isHidden ? rank + HIDDEN_LAG : rank;
      if (seeming < quarryRank && !(isHidden && isShutOff(scene, self, target)))
        [targets.quarry, quarryRank] = [target, seeming];
    }
    if (rank - crowdingLead < inRangeRank && isInRange(target) && line.isClear(self, target))
      [targets.inRange, inRangeRank] = [target, rank - crowdingLead];
  };
  for (const advice of adviceFor(scene, self, "attack")) {
    const target = subjectOf(scene, advice);
    if (target !== self) consider(target, distance(self, target) - ADVICE_LEAD + (target.immune ? IMMUNE_LAG : 0), 0);
  }
  // A turned ship's shots would only hit its friends.
  for (const enemy of self.side ? [] : scene.enemies) {
    const gap = distance(self, enemy);
    const isAnchor = anchors.includes(enemy.id);
    let rank = gap - (isAnchor ? ANCHOR_LEAD : 0) + (enemy.immune ? IMMUNE_LAG : 0);
    if (pinged.includes(enemy.id)) rank -= PING_LEAD;
    // Bodies brought down together cannot avenge or revive each other.
    if (enemy.isBoss) rank -= BOSS_LEAD + (hasSeveralBars ? (FULL_BAR_LEAD * enemy.hp) / enemy.maxHp : 0);
    // A solid enemy stands still, so it crowds nobody, and it may be someone's cover.
    const isCrowding = !enemy.isBoss && !isAnchor && !enemy.solid && gap < CROWDING_DISTANCE;
    if (isClose && !enemy.isBoss && !enemy.solid) rank -= MELEE_ADD_LEAD;
    consider(enemy, rank, isCrowding ? CROWDING_LEAD : 0);
  }
  const { quarry, inRange } = targets;
  // With no way round, it shoots its way through.
  const canPierce = quarry && !inRange && isInRange(quarry) && !line.isWalledOff(self, quarry);
  if (canPierce && !line.clearSpot(quarry, preferredRange(self, quarry))) targets.inRange = quarry;
  return targets;
}

export function preferredRange(self: ShipView, target: Target): number {
  const share = isMelee(self) ? MELEE_RANGE_SHARE : PREFERRED_RANGE_SHARE;
  return target.radius + (self.kind.bots?.distance ?? Math.min(MAX_PREFERRED_RANGE, weaponRange(self) * share));
}

/** Where the target will be when an attack gets there. `lead` scales that allowance, and a `speed` of 0 is instant. */
export function ledSpot(self: ShipView, target: Target, lead: number, speed: number, delaySeconds = 0): Circle {
  let spot = { x: target.x, y: target.y, radius: target.radius };
  for (let refinement = 0; refinement < 2; refinement++) {
    const seconds = lead * delaySeconds + (speed > 0 ? (lead * distance(self, spot)) / speed : 0);
    spot = { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds, radius: target.radius };
  }
  return spot;
}
