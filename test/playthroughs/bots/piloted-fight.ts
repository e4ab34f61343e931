import { Crew } from "../../../src/bots/index.ts";
import { BossRoomState, type BotSkill, TICKS_PER_PATCH } from "../../../src/schema/index.ts";
import { StateSync } from "../../../src/sync/state-sync.ts";
import { type FightSetup, startFight, type TestFight } from "../../support/fight.ts";

/** What a test adds to `state` is seen by the bots, and unknown to the simulation. */
export type PilotedFight = TestFight & { state: BossRoomState };

/** A test fight in which bots fly the given seats, by default all of them, from the synced state. */
export function startPilotedFight(setup: FightSetup, skill: BotSkill = "competent", seats?: number[]): PilotedFight {
  const fight = startFight(setup);
  const state = new BossRoomState();
  const sync = new StateSync(fight.world, state);
  const crew = new Crew();
  for (const seat of seats ?? fight.world.ships.map(({ id }) => id)) crew.add(seat, skill, fight.world.options.seed);
  fight.watchers.push(() => {
    if (fight.sim.tick % TICKS_PER_PATCH !== 0) return;
    sync.copy();
    crew.look(state);
    for (const [seat, controls] of crew.takeControls()) fight.hold(controls, seat);
  });
  return Object.assign(fight, { state });
}
