import type { BossBody, Enemy } from "../bodies.ts";
import type { World } from "../world.ts";
import type { Encounter } from "./encounter.ts";

/** Of some bodies together. A dead one still counts towards the maximum, and a health pool counts once. */
export function healthOf(bodies: readonly BossBody[]): { hp: number; maxHp: number } {
  const total = { hp: 0, maxHp: 0 };
  for (const { enemy } of bodies) {
    const { healthPool } = enemy.kind;
    if (healthPool !== undefined && speakerOf(bodies, healthPool) !== enemy) continue;
    total.hp += enemy.alive ? enemy.hp : 0;
    total.maxHp += enemy.maxHp;
  }
  return total;
}

/** The share of health left in one body, or in all of them together. */
export function healthFraction({ bodies }: Encounter, bodyId?: string): number {
  const { hp, maxHp } = healthOf(bodyId === undefined ? bodies : bodies.filter(({ plan }) => plan.id === bodyId));
  return hp / maxHp;
}

/** A hold at 0 stops just short of death. */
export const LEAST_HELD_SHARE = 1e-6;

/** The least health that the exits with `hold` leave this body, until one of them is taken. */
export function heldHealth({ encounter }: World, enemy: Enemy): number {
  const phase = encounter?.current?.phase;
  if (!enemy.bossBody || !phase || phase.final) return 0;
  let held = 0;
  for (const { when } of [...encounter.interrupts, ...phase.until]) {
    if (when.kind !== "health" || !when.hold || (when.body ?? enemy.bossBody.plan.id) !== enemy.bossBody.plan.id)
      continue;
    const { hp, maxHp } = when.body ? enemy : healthOf(encounter.bodies);
    held = Math.max(held, Math.max(LEAST_HELD_SHARE, when.fraction) * maxHp - (hp - enemy.hp));
  }
  return held;
}

function speakerOf(bodies: readonly BossBody[], healthPool: string): Enemy | undefined {
  const members = bodies.map(({ enemy }) => enemy).filter(({ kind }) => kind.healthPool === healthPool);
  return members.find(({ alive }) => alive) ?? members[0];
}
