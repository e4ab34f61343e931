import { expect, it, onTestFinished } from "vitest";
import { compileContent } from "../../../src/content/compile.ts";
import { type Command, loadPhysics, NO_CONTROLS, Simulation } from "../../../src/sim/index.ts";
import type { Loadout } from "../../../src/sim/ships/loadout.ts";

const data = {
  ships: { scout: { weapon: "gun", abilities: ["poke"] } },
  weapons: {
    gun: { cooldown: 9, bullet: { speed: 2000, damage: 10 } },
    cannon: { cooldown: 9, bullet: { speed: 2000, damage: 50 } },
  },
  abilities: {
    poke: { pattern: "strike", damage: 1, cooldown: 9 },
    stab: { pattern: "strike", damage: 100, cooldown: 9 },
  },
  boss: { id: "dummy", bodies: { core: { health: 1000 } } },
};
const join = (loadout: Loadout): Command => ({ type: "join", seat: 1, player: "Ada", ship: "scout", loadout });

async function start(loadout: Loadout) {
  await loadPhysics();
  const simulation = new Simulation({
    content: compileContent({ packs: [[{ file: "", data }]] }),
    seed: "",
    mode: "boss",
  });
  onTestFinished(() => simulation.dispose());
  simulation.step([join(loadout)]);
  const controls = { ...NO_CONTROLS, aim: -Math.PI / 2, fire: true, ability1: true, ability2: true };
  const attack = () => {
    for (let tick = 0; tick < 20; tick++) simulation.step([{ type: "input", seat: 1, controls }]);
    return simulation.world.players.get("Ada")?.damageDealt;
  };
  return { simulation, attack };
}

it("a loadout swaps the weapon and abilities, and its damage factor applies to both", async () => {
  const { attack } = await start({ weapon: "cannon", abilities: ["stab", "poke"], modifiers: { damage: 2 } });
  expect(attack()).toBe(2 * (50 + 100 + 1));
});

it("coming back with another loadout resets no cooldown and heals nothing", async () => {
  const { simulation, attack } = await start({});
  expect(attack()).toBe(11);
  Object.assign(simulation.world.ships[0] ?? {}, { hp: 25 });
  simulation.step([join({ weapon: "cannon", abilities: ["stab", "poke"], modifiers: { hull: 2 } })]);
  expect(attack()).toBe(11);
  expect(simulation.world.ships[0]).toMatchObject({ hp: 50, maxHp: 200 });
});
