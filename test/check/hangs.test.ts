import { expect, onTestFinished, test } from "vitest";
import { confirmingHangs } from "../../src/check/failures/hangs.ts";
import type { FightJob, FightResult } from "../../src/check/fight.ts";
import { check, tinyPack } from "./packs.ts";

test("a fight whose process gets no CPU for a while has not hung", async () => {
  const stalls = [60_000];
  Reflect.set(globalThis, "stallsMs", stalls);
  onTestFinished(() => void Reflect.deleteProperty(globalThis, "stallsMs"));
  const stall = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stallsMs.pop() ?? 0)";
  const { oneFight } = tinyPack({}, { hooks: `onUpdate({ fight }) { if (fight.tick === 65) ${stall}; }` });
  expect(await check(...oneFight, "--hang-seconds", "2")).toMatchObject({ passed: true, fights: 1 });
  expect(stalls).toEqual([]);
});

const FOR_EVER = Number.POSITIVE_INFINITY;

test.each([
  ["a sound fight on a full machine passes", { needsSeconds: 0.5, shares: [0.01] }, false, [10, 1000]],
  ["so does one on a machine that gets fuller", { needsSeconds: 4, shares: [0.25, 0.01] }, false, [10, 40, 1000]],
  ["an endless loop hangs at the first try", { needsSeconds: FOR_EVER, shares: [1] }, true, [10]],
  ["on a full machine it hangs at the second", { needsSeconds: FOR_EVER, shares: [0.01] }, true, [10, 1000]],
  ["so does a hook that blocks", { needsSeconds: FOR_EVER, shares: [1], blocks: true }, true, [10, 10]],
])("%s", async (_what, { needsSeconds, shares, blocks }, hangs, timeouts) => {
  const tried: number[] = [];
  const play = async ({ timeoutSeconds = 10 }: FightJob) => {
    const cpuShare = shares[tried.length] ?? shares.at(-1);
    const cpuSeconds = blocks ? 0 : timeoutSeconds * cpuShare;
    tried.push(timeoutSeconds);
    return { timeout: cpuSeconds < needsSeconds ? { cpuSeconds, cpuShare } : undefined } as FightResult;
  };
  const { timeout } = await confirmingHangs({ play }, 10).play({} as FightJob);
  expect([timeout !== undefined, tried]).toEqual([hangs, timeouts]);
});
