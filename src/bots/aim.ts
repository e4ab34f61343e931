import { angleTo, distance, flightOffset, magnitude } from "../motion/index.ts";
import type { EnemyView, Scene, ShipView } from "../view/index.ts";

/** An ordinary enemy this near comes before the boss. */
const CROWDING_DISTANCE = 420;
/** Ranks are distances, so these are how much nearer each reason makes an enemy seem. */
const ANCHOR_LEAD = 4000;
const CROWDING_LEAD = 4200;
const BOSS_LEAD = 600;
const FULL_BAR_LEAD = 3000;
const IMMUNE_LAG = 20_000;

/** What is crowding it, then what keeps the boss immune, then the boss's healthiest body. */
export function chooseTarget(scene: Scene, self: ShipView): EnemyView | undefined {
  const anchors = scene.cues.flatMap(({ kind, to }) => (kind.id === "link" && to ? to.id : []));
  let best: EnemyView | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const enemy of scene.enemies) {
    let rank = distance(self, enemy);
    if (!enemy.isBoss && rank < CROWDING_DISTANCE) rank -= CROWDING_LEAD;
    else if (anchors.includes(enemy.id)) rank -= ANCHOR_LEAD;
    // Bodies brought down together cannot avenge or revive each other.
    if (enemy.isBoss)
      rank -= BOSS_LEAD + ((scene.boss?.bars.length ?? 0) > 1 ? (FULL_BAR_LEAD * enemy.hp) / enemy.maxHp : 0);
    if (enemy.immune) rank += IMMUNE_LAG;
    if (rank >= bestRank) continue;
    best = enemy;
    bestRank = rank;
  }
  return best;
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
