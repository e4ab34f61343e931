import { setTimeout as delay } from "node:timers/promises";

const POLL_MS = 20;

/** Resolves to whether the condition came true in time. */
export async function waitFor(limitMs: number, condition: () => unknown): Promise<boolean> {
  const deadlineMs = performance.now() + limitMs;
  while (!(await condition())) {
    if (performance.now() > deadlineMs) return false;
    await delay(POLL_MS);
  }
  return true;
}

/** @param what Follows "waited for". */
export async function insistOn(what: string, limitMs: number, condition: () => unknown): Promise<void> {
  if (!(await waitFor(limitMs, condition))) throw new Error(`Waited ${limitMs / 1000} s in vain for ${what}.`);
}
