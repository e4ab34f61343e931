/** The tick on which the next cycle begins. */
export function cycleEnd(tick: number, firstTick: number, cycleTicks: number): number {
  return tick + cycleTicks - ((tick - firstTick) % cycleTicks);
}
