import { expect, onTestFinished, test } from "vitest";
import { type Command, NO_CONTROLS, Simulation } from "../../../src/sim/index.ts";
import { joining } from "../../support/fight.ts";
import { awards, load, play } from "./play.ts";

const RUN = `
rules: { victoryPause: 0.5 }
statuses:
  blessing: { duration: run, maxStacks: 9, damageDealt: 2, triggers: [{ when: { every: 0.7 }, do: [{ add: faith }] }] }
  curse: { duration: level }
runs:
  boss:
    meters: { faith: { on: ships, max: 99, shown: true }, score: { perSecond: 1 } }
    triggers:
      - { when: started, do: [{ award: runs }] }
      - { when: died, of: adds, once: true, do: [{ award: first_blood }] }
      - { when: won, do: [{ status: blessing, to: ships }, { status: curse, to: ships }] }
    levels:
      - &field
        kind: normal
        duration: 2
        terrain: { rocks: 20, floaters: 5 }
        meters: { local: { start: 1 } }
        triggers: [{ when: { after: 1 }, do: [{ kill: { of: adds, pick: random } }, { add: local }, { award: locals, amount: fight.meters.local }] }]
        waves: [{ enemy: [dummy, dummy_epic], elite: true, count: 4, at: random }]
      - *field
      - { kind: boss }`;

test("what lasts a run crosses its levels, and nothing else does", async () => {
  const fight = await play(RUN);
  fight.until(() => fight.scene().boss);
  expect(awards(fight)).toEqual({ runs: 1, first_blood: 1, locals: 4 });
  expect([fight.stacks(fight.ship(), "blessing"), fight.stacks(fight.ship(), "curse")]).toEqual([2, 0]);
  expect([Math.round(fight.meter("score")), fight.scene().meters?.map(({ value }) => value)]).toEqual([
    5,
    [expect.closeTo(3.5, -0.5)],
  ]);
});

test("taken up again at any level's start, a run gives the same hashes", () => {
  const options = { content: load(RUN), seed: "levels", mode: "boss" };
  const commandsAt = (tick: number): Command[] => [
    ...(tick === 1
      ? [joining(1), joining(2)]
      : tick === 50
        ? [{ type: "leave", seat: 2 } as const]
        : tick === 160
          ? [joining(2)]
          : []),
    {
      type: "input",
      seat: 1,
      controls: { ...NO_CONTROLS, moveX: Math.sin(tick / 9), aim: tick / 20, fire: true, dash: true },
    },
  ];
  const playOn = (simulation: Simulation): string[] => {
    onTestFinished(() => simulation.dispose());
    return Array.from({ length: 240 - simulation.tick }, () => {
      simulation.step(commandsAt(simulation.tick + 1));
      starts.add(JSON.stringify(simulation.levelStart));
      return simulation.hash();
    });
  };
  const starts = new Set<string | undefined>();
  const hashes = playOn(new Simulation(options));
  const saved = [...starts].flatMap((text) => (text ? JSON.parse(text) : []));
  expect(saved).toHaveLength(2);
  for (const start of saved) expect(playOn(new Simulation(options, start))).toEqual(hashes.slice(start.tick));
});
