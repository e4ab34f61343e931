import { setTimeout as delay } from "node:timers/promises";

// Polling, for the benchmarks, the chaos test and the fuzzer. To put a limit on a promise, see `src/deadline.ts`.

/** Resolves to whether the condition came true in time. */
export async function becomesTrue(limitMs: number, condition: () => unknown, everyMs = 20): Promise<boolean> {
  const deadlineMs = performance.now() + limitMs;
  while (!(await condition())) {
    if (performance.now() > deadlineMs) return false;
    await delay(everyMs);
  }
  return true;
}

/** Rejects unless the condition comes true in time. */
export async function waitFor(
  what: string,
  limitMs: number,
  condition: () => unknown,
  everyMs?: number,
): Promise<void> {
  if (!(await becomesTrue(limitMs, condition, everyMs)))
    throw new Error(`Waited ${limitMs / 1000} s in vain for ${what}.`);
}
