import { expect, it, onTestFinished } from "vitest";
import { compileContent } from "../../src/content/compile.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { loadPhysics, NO_CONTROLS, Simulation } from "../../src/sim/index.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { sceneAt } from "../../src/view/index.ts";

it("a ship's instant zone and short beam are seen from 7 ticks ahead, and the zone lands only once", async () => {
  await loadPhysics();
  const data = {
    ships: { scout: { weapon: "gun", abilities: ["snare", "rail"] } },
    weapons: { gun: { cooldown: 1, bullet: { speed: 1 } } },
    abilities: { snare: { pattern: "zone", damage: 10, every: 0.01 }, rail: { pattern: "beam", sustain: 0.2 } },
    boss: { id: "dummy", bodies: { core: { health: 100 } } },
  };
  const simulation = new Simulation({
    content: compileContent({ packs: [[{ file: "", data }]] }),
    seed: "",
    mode: "boss",
  });
  onTestFinished(() => simulation.dispose());
  const state = new BossRoomState();
  const sync = new StateSync(simulation.world, state);
  simulation.step([{ type: "join", seat: 1, player: "Ada", ship: "scout" }]);
  simulation.step([{ type: "input", seat: 1, controls: { ...NO_CONTROLS, ability1: true, ability2: true } }]);
  simulation.step();
  sync.copy();
  expect(sceneAt(state, state.tick + 7)).toMatchObject({ zones: [{ seat: 1, progress: 1 }], beams: [{ seat: 1 }] });

  for (let tick = 0; tick < 10; tick++) simulation.step();
  expect(simulation.world.zones).toEqual([]);
  expect(simulation.world.enemies[0]?.hp).toBe(90);
});
