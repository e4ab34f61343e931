import { describe, expect, it } from "vitest";
import { defineAffix } from "../../src/sim/index.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { sceneAt } from "../../src/view/index.ts";
import { immunityHint, immunityText } from "../../web/scene/immunity.ts";
import { type FightSetup, found, startFight, type TestFight } from "../support/fight.ts";
import { snapshot, Wire } from "../sync/wire.ts";

/** What a client that joins now would read of the boss. */
function wordsFor(fight: TestFight) {
  const scene = sceneAt(snapshot(fight), fight.sim.tick);
  const boss = found(scene.enemies.find(({ isBoss }) => isBoss));
  return [immunityText(boss), immunityHint(boss, scene)].filter(Boolean).join(" / ");
}

const bearing = (status: object): FightSetup => ({
  statuses: { stone_skin: status },
  core: { triggers: [{ when: "spawned", do: [{ status: "stone_skin" }] }] },
});
const phases = { vigil: { until: [{ after: 6, next: "waking" }] }, waking: {} };
const aloof = defineAffix({ id: "aloof", name: "Aloof", priority: 1, isImmune: () => true });

describe("immunity names its cause", () => {
  it.each<[string, FightSetup]>([
    ["", {}],
    ["Immune: Shielded / Defeat Dummy ×4", { core: { affixes: [{ affix: "shielded", anchor: "dummy" }] } }],
    ["Immune: Warded · 3 s", { core: { affixes: [{ affix: "periodic_invuln", open: 1, immune: 3 }] } }],
    ["Immune: Phasing · 2 s", { core: { affixes: [{ affix: "phasing", cycle: 3, window: 2 }] } }],
    ["Immune: Aloof", { mechanics: [aloof], core: { affixes: ["aloof"] } }],
    ["Immune: Aloof · 9 s", { mechanics: [{ ...aloof, immuneUntil: () => 300 }], core: { affixes: ["aloof"] } }],
    ["Immune: Stone skin · 4 s", bearing({ duration: 5, damageTaken: 0 })],
    ["Immune: Stone skin / Ring the bell", bearing({ duration: "level", guard: true, description: "Ring the bell" })],
    ["Immune: Stone skin · 4 s", bearing({ duration: 5, floor: 1 })],
    ["Immune: Guarded / Light the lamps", { core: { damageTaken: 0, meta: { immunity: "Light the lamps" } } }],
    ["Immune: Vigil · 5 s", { core: { guard: "fight.phase == 'vigil'" }, boss: { phases } }],
  ])("%s", (words, setup) => {
    const fight = startFight(setup);
    fight.seconds(1.5);
    expect(wordsFor(fight)).toBe(words);
  });

  it("for a gated body, with those that are left", () => {
    const moon = { name: "Moon", health: 10, radius: 20, group: "moons" };
    const sun = { health: 10, radius: 20, affixes: [{ affix: "gated", group: "moons" }] };
    const fight = startFight({
      boss: { bodies: { sun, a: { ...moon, at: { x: 300 } }, b: { ...moon, at: { x: -300 } } } },
    });
    fight.step();
    expect(wordsFor(fight)).toBe("Immune: Gated / Defeat Moon ×2");
    fight.kill(fight.body("a"));
    expect(wordsFor(fight)).toBe("Immune: Gated / Defeat Moon");
  });

  it("for a held phase, which scripts and bots still do not count as immune", () => {
    const until = [{ health: 0.3, hold: true, if: "false", next: "waking" }, ...phases.vigil.until];
    const fight = startFight({ boss: { phases: { ...phases, vigil: { until } } } });
    fight.hit(fight.boss, 500);
    fight.seconds(1.5);
    expect(wordsFor(fight)).toBe("");
    fight.kill(fight.boss);
    expect([wordsFor(fight), fight.boss.immune]).toEqual(["Immune: Vigil · 5 s", false]);
  });
});

it("a timer runs out on the tick that the body can be hurt, and a client then hears that it is over", () => {
  const fight = startFight({ core: { affixes: [{ affix: "periodic_invuln", open: 1, immune: 2 }] } });
  const wire = new Wire();
  const sync = new StateSync(fight.world, wire.state);
  const client = wire.connect();
  const immunity = () => {
    sync.copy();
    wire.patch();
    return sceneAt(client, client.tick).enemies[0]?.immunity;
  };
  expect(immunity()).toBeUndefined();
  expect(Object.keys(found([...client.enemies.values()][0]).toJSON()).filter((key) => /^immune./.test(key))).toEqual(
    [],
  );
  fight.until(immunity);
  const { ticksLeft } = found(immunity());
  expect([ticksLeft, fight.until(() => fight.hit(fight.boss, 1) > 0)]).toEqual([60, 60]);
  expect(immunity()).toBeUndefined();
});
