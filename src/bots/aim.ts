import { angleTo, distance, flightOffset, magnitude } from "../motion/index.ts";
import type { EnemyView, Scene, ShipView } from "../view/index.ts";

/** An ordinary enemy this near comes before the boss. */
const CROWDING_DISTANCE = 420;
/** Ranks are distances, so these are how much nearer each reason makes an enemy seem. */
const ANCHOR_LEAD = 4600;
const CROWDING_LEAD = 4200;
const BOSS_LEAD = 600;
const FULL_BAR_LEAD = 3000;
const IMMUNE_LAG = 20_000;

export interface Targets {
  /** What it flies towards: what keeps the boss immune, then the boss's healthiest body, then the nearest enemy. */
  quarry: EnemyView | undefined;
  /** What it shoots on the way: the same, of those in range, unless something is crowding it. */
  inRange: EnemyView | undefined;
}

export function chooseTargets(scene: Scene, self: ShipView): Targets {
  const anchors = scene.cues.flatMap(({ kind, to }) => (kind.id === "link" && to ? to.id : []));
  const hasSeveralBars = (scene.boss?.bars.length ?? 0) > 1;
  const range = weaponRange(self);
  const targets: Targets = { quarry: undefined, inRange: undefined };
  let quarryRank = Number.POSITIVE_INFINITY;
  let inRangeRank = Number.POSITIVE_INFINITY;
  for (const enemy of scene.enemies) {
    const gap = distance(self, enemy);
    const isAnchor = anchors.includes(enemy.id);
    let rank = gap - (isAnchor ? ANCHOR_LEAD : 0) + (enemy.immune ? IMMUNE_LAG : 0);
    // Bodies brought down together cannot avenge or revive each other.
    if (enemy.isBoss) rank -= BOSS_LEAD + (hasSeveralBars ? (FULL_BAR_LEAD * enemy.hp) / enemy.maxHp : 0);
    if (rank < quarryRank) [targets.quarry, quarryRank] = [enemy, rank];
    if (!enemy.isBoss && !isAnchor && gap < CROWDING_DISTANCE) rank -= CROWDING_LEAD;
    if (rank < inRangeRank && gap - enemy.radius <= range) [targets.inRange, inRangeRank] = [enemy, rank];
  }
  return targets;
}

export function weaponRange({ weapon: { bullet } }: ShipView): number {
  const end = flightOffset(bullet, bullet.lifeTicks);
  return magnitude(end.x, end.y);
}

/** Towards where the target will be when a shot gets there. `lead` scales that allowance. */
export function aimAt(self: ShipView, target: EnemyView, lead: number): number {
  const speed = Math.max(1, self.weapon.bullet.speed);
  let spot = { x: target.x, y: target.y };
  for (let refinement = 0; refinement < 2; refinement++) {
    const seconds = (lead * distance(self, spot)) / speed;
    spot = { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds };
  }
  return angleTo(self, spot);
}
