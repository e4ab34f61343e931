import { expect, it } from "vitest";
import { Retries, type Setback } from "../../src/client/retries.ts";

/** The pause before each try, for as long as the server answers at once with this, or for ten minutes. */
function pausesWhile(setback: Setback, retries: Retries, forMs = 600_000) {
  const pauses: number[] = [];
  for (let spentMs = 0; retries.hasTimeLeft && spentMs < forMs; spentMs += pauses.at(-1) ?? 0) {
    pauses.push(retries.pauseMs);
    retries.count(setback, retries.pauseMs);
  }
  return pauses;
}

const secondsOf = (pauses: number[]) => pauses.reduce((sum, ms) => sum + ms, 0) / 1000;

it("tries a server that is down more than once a second at first, and later less", () => {
  const retries = new Retries(60);
  const [early, late] = [pausesWhile("failed", retries, 30_000), pausesWhile("failed", retries)];
  expect([...new Set(early)]).toEqual([100, 200, 400, 700]);
  expect([...new Set(late)]).toEqual([1400, 2000]);
  expect(secondsOf([...early, ...late])).toBeCloseTo(60, -1);
});

it("turns brisk once the room is on its way back, within the joins that a server allows", () => {
  const retries = new Retries(60);
  pausesWhile("failed", retries, 50_000);
  const [, ...pauses] = pausesWhile("restoring", retries, 60_000);
  expect([...new Set(pauses)]).toEqual([250]);
  expect(pauses.length).toBeLessThan(300);
});

it("stops the clock while the room is on its way back, but not for ever", () => {
  expect(secondsOf(pausesWhile("restoring", new Retries(10)))).toBeCloseTo(130, -1);
});

it("gives each try that follows a late one more time until the server answers, and does not count a page's frozen time", () => {
  const retries = new Retries(60);
  const timeouts = [1, 2, 3].map(() => {
    retries.count("late", 3_600_000);
    return retries.timeoutMs;
  });
  expect([timeouts, retries.hasTimeLeft]).toEqual([[10_000, 15_000, 15_000], true]);
  retries.count("restoring", 100);
  expect(retries.timeoutMs).toBe(5000);
});
