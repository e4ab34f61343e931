import type { Wave } from "../definitions/encounter.ts";
import { spawnAll } from "../enemies/spawn.ts";
import { resolve } from "../script/live.ts";
import { type Carrier, scopeOf } from "../script/scope.ts";
import type { World } from "../world.ts";

export function spawnTimedWaves(world: World, waves: readonly Wave[], elapsedTicks: number, by: Carrier): void {
  for (const { trigger, spawn } of waves) {
    if (trigger.kind !== "time" || elapsedTicks > trigger.untilTick) continue;
    const sinceFirst = elapsedTicks - trigger.fromTick;
    const repeats = sinceFirst > 0 && trigger.everyTicks !== undefined && sinceFirst % trigger.everyTicks === 0;
    if (sinceFirst === 0 || repeats) spawnAll(world, resolve(spawn, scopeOf(world, by)));
  }
}

export function spawnPhaseWaves(world: World, waves: readonly Wave[], phase: string, by: Carrier): void {
  for (const { trigger, spawn } of waves) {
    if (trigger.kind === "phase" && trigger.phase === phase) spawnAll(world, resolve(spawn, scopeOf(world, by)));
  }
}

export function hasWavesToCome(waves: readonly Wave[], elapsedTicks: number): boolean {
  return waves.some(({ trigger }) => {
    if (trigger.kind !== "time") return false;
    return elapsedTicks < trigger.fromTick || (trigger.everyTicks !== undefined && elapsedTicks < trigger.untilTick);
  });
}
