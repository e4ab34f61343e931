import { setTimeout as delay } from "node:timers/promises";

/** Resolves early if the signal aborts. It does not keep the process alive. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return delay(ms, undefined, { signal, ref: false }).catch(() => {});
}

/** Runs the task now, and again `pauseMs` after each run ends, until the signal aborts. The task must not reject. */
export async function repeat(pauseMs: number, signal: AbortSignal, task: () => Promise<unknown>): Promise<void> {
  while (!signal.aborted) {
    await task();
    await sleep(pauseMs, signal);
  }
}

/** Resolves once the condition holds, or the time is up. */
export async function pollUntil(
  isDone: () => boolean | Promise<boolean>,
  { intervalMs, limitMs }: { intervalMs: number; limitMs: number },
): Promise<void> {
  const endMs = performance.now() + limitMs;
  while (performance.now() < endMs && !(await isDone())) await delay(intervalMs);
}
