import path from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { BUILT_IN_EFFECTS } from "../../src/sim/effects/index.ts";
import { type CarrierKind, EVENTS } from "../../src/sim/script/events.ts";
import { EVENT_NAMES, eventsFor, SUPPLIED } from "../sim/random-effects.ts";
import { Dice } from "../sim/random-expressions.ts";
import { withKit } from "../sim/random-kit.ts";
import { randomPack } from "../sim/random-pack.ts";
import { playRandomly } from "../sim/random-run.ts";
import { scratchFolder } from "../support/replay.ts";

// For a longer search: RANDOM_RUNS=2000 RANDOM_SEED=7 npm run test:playthroughs -- random-scripts
const numRuns = Number(process.env.RANDOM_RUNS ?? 40);
const seed = Number(process.env.RANDOM_SEED ?? 1);
const CARRIERS = Object.keys(SUPPLIED) as CarrierKind[];

test("random valid scripts keep every guarantee", { timeout: numRuns * 15_000 }, async () => {
  const folder = await scratchFolder();
  // The decoder logs a patch that it cannot follow, and carries on.
  const logs = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  const [verbs, fired] = [new Set<string>(), new Set<string>()];
  let [runs, levelsResumed] = [0, 0];
  let written = "";
  const property = fc.asyncProperty(fc.noBias(fc.nat()), async (packSeed) => {
    const pack = withKit(randomPack(packSeed, runs), new Dice(`kit ${packSeed}`));
    const reach = await playRandomly(pack, packSeed, path.join(folder, `${runs++}.replay`));
    for (const log of logs) expect(log).not.toHaveBeenCalled();
    for (const verb of reach.verbs) verbs.add(verb);
    for (const trigger of reach.fired) fired.add(trigger);
    levelsResumed += reach.levelsResumed;
    written += JSON.stringify(pack)
      .match(/(?<="award":)"\w+-\w+"/g)
      ?.join();
  });
  // A smaller seed is no smaller a pack, so there is nothing to shrink.
  await fc.assert(property, { numRuns, seed, endOnFailure: true });

  const pairs = CARRIERS.flatMap((carrier) =>
    eventsFor(carrier).map((event) => ({ carrier, event, name: `${carrier}-${event}` })),
  );
  const silent = pairs.filter(({ name }) => !fired.has(name));
  expect.soft(BUILT_IN_EFFECTS.filter(({ id }) => !verbs.has(id)).map(({ id }) => id)).toEqual([]);
  expect.soft(pairs.filter(({ name }) => !written.includes(`"${name}"`))).toEqual([]);
  expect
    .soft(EVENT_NAMES.filter((event) => CARRIERS.every((carrier) => !fired.has(`${carrier}-${event}`))))
    .toEqual([]);
  expect.soft(silent.filter(({ carrier, event }) => EVENTS[event].carriers?.includes(carrier))).toEqual([]);
  // A bullet is seldom in flight just as someone is revived, say. A long search fires those too.
  expect.soft(silent.length).toBeLessThan(pairs.length / 5);
  expect.soft(levelsResumed).toBeGreaterThan(numRuns / 2);
});
