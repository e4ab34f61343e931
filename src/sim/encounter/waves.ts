import type { Wave } from "../definitions/encounter.ts";
import { spawnGroup } from "../enemies/spawn.ts";
import type { World } from "../world.ts";

export function spawnTimedWaves(world: World, waves: readonly Wave[], elapsedTicks: number): void {
  for (const { trigger, spawn } of waves) {
    if (trigger.kind !== "time" || elapsedTicks > trigger.untilTick) continue;
    const sinceFirst = elapsedTicks - trigger.fromTick;
    const repeats = sinceFirst > 0 && trigger.everyTicks !== undefined && sinceFirst % trigger.everyTicks === 0;
    if (sinceFirst === 0 || repeats) spawnGroup(world, spawn);
  }
}

export function spawnPhaseWaves(world: World, waves: readonly Wave[], phase: string): void {
  for (const { trigger, spawn } of waves) {
    if (trigger.kind === "phase" && trigger.phase === phase) spawnGroup(world, spawn);
  }
}
