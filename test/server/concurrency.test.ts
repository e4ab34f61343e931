import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { coalesce } from "../../src/server/concurrency/coalesce.ts";
import { pollUntil, repeat } from "../../src/server/concurrency/polling.ts";

it("callers who arrive during a coalesced run share the next, which waits for it even if it fails", async () => {
  const runs: { resolve(value: string): void; reject(error: Error): void }[] = [];
  const run = coalesce(() => new Promise<string>((resolve, reject) => runs.push({ resolve, reject })));
  const first = run();
  await setImmediate();
  const later = [run(), run()];
  await setImmediate();
  expect(runs).toHaveLength(1);
  runs[0]?.reject(new Error("first"));
  await expect(first).rejects.toThrow("first");
  await setImmediate();
  runs[1]?.resolve("second");
  expect([await Promise.all(later), runs.length]).toEqual([["second", "second"], 2]);
});

it.each([
  [1, 3],
  [600_000, 1],
])("a task that repeats every %i ms ends as soon as it is stopped", async (pauseMs, lastRun) => {
  const stop = new AbortController();
  let runs = 0;
  await repeat(pauseMs, stop.signal, async () => ++runs === lastRun && stop.abort());
  expect(runs).toBe(lastRun);
});

it("polling ends with its condition, or else with its time", async () => {
  let checks = 0;
  await pollUntil(() => ++checks === 3, { intervalMs: 1, limitMs: 600_000 });
  expect(checks).toBe(3);
  const startMs = performance.now();
  await pollUntil(() => false, { intervalMs: 1, limitMs: 10 });
  expect(performance.now() - startMs).toBeGreaterThanOrEqual(10);
});
