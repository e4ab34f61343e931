import type { MeterView, Scene } from "../../src/client/index.ts";

export function shareOf({ value, min, max }: MeterView): number {
  return max > min ? (value - min) / (max - min) : 0;
}

export function isOnBossBar({ on }: MeterView, { enemies }: Scene): boolean {
  return on === 0 || enemies.some(({ id, isBoss }) => isBoss && id === on);
}
