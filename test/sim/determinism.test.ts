import { expect, test, vi } from "vitest";
import { type Command, NO_CONTROLS } from "../../src/sim/index.ts";
import { compileTestPack, TestFight } from "../support/fight.ts";
import { BUSY_PACK, busyCommands } from "./busy-fight.ts";

const TICKS = 300;
const content = compileTestPack(BUSY_PACK);

/** Steps one simulation for each seed, by turns, and returns each one's hash at every tick. */
function play(seeds: string[], commandsAt: (tick: number) => Command[] = busyCommands, pack = content) {
  const runs = seeds.map((seed) => ({
    fight: new TestFight({ content: pack, seed, mode: "boss" }),
    hashes: [] as string[],
  }));
  for (let tick = 1; tick <= TICKS; tick++) {
    for (const { fight, hashes } of runs) {
      fight.step(...commandsAt(tick));
      hashes.push(fight.sim.hash());
    }
  }
  return runs.map(({ hashes }) => hashes);
}

test("no clock is read in a step, not even by Rapier", () => {
  const fight = new TestFight({ content, seed: "a", mode: "boss" });
  const clocks = [vi.spyOn(performance, "now"), vi.spyOn(Date, "now")];
  for (let tick = 1; tick <= 30; tick++) fight.step(...busyCommands(tick));
  const reads = clocks.map(({ mock }) => mock.calls.length);
  vi.restoreAllMocks();
  expect(reads).toEqual([0, 0]);
});

test("a seed and its commands give one hash at every tick, alone or stepped by turns with others", () => {
  const [alone] = play(["a"], busyCommands, compileTestPack(BUSY_PACK));
  const [first, other, second] = play(["a", "b", "a"]);
  expect(new Set(alone).size).toBe(TICKS);
  expect([first, second]).toEqual([alone, alone]);
  expect(other?.filter((hash, tick) => hash === alone?.[tick])).toEqual([]);
});

test("one changed input changes the hash from that tick on", () => {
  const idle: Command = { type: "input", seat: 1, controls: NO_CONTROLS };
  const [usual] = play(["a"]);
  const [changed] = play(["a"], (tick) => [...busyCommands(tick), ...(tick === 200 ? [idle] : [])]);
  expect(changed?.map((hash, index) => hash === usual?.[index])).toEqual(
    Array.from({ length: TICKS }, (_, index) => index + 1 < 200),
  );
});
