import { expect, test } from "vitest";
import { found, lost, near, startFight } from "../../support/fight.ts";

test("shielded stops a ship's shots until its four anchors, ringing the arena's centre, are dead", () => {
  const fight = startFight({
    core: { affixes: [{ affix: "shielded", anchor: "dummy" }] },
    party: [{ x: 300, y: -600 }],
  });
  // The fourth shares the boss's spot, and is shoved aside.
  expect(fight.adds.slice(0, 3)).toMatchObject([near(588, 0), near(0, 588), near(-588, 0)]);
  fight.kill(found(fight.adds[3]));
  fight.hold({ fire: true, aim: Math.PI });
  fight.kill(...fight.adds.slice(1));
  fight.seconds(1);
  expect([lost(fight.boss), fight.world.cues.length]).toEqual([0, 1]);
  fight.kill(...fight.adds);
  fight.seconds(1);
  expect([lost(fight.boss), fight.world.cues.length]).toEqual([20, 0]);
});

test("shielded_respawn refills dead slots every 12 seconds from its spawn, not from their deaths", () => {
  const fight = startFight({ core: { affixes: [{ affix: "shielded_respawn", anchor: "dummy", count: 2 }] } });
  fight.seconds(9);
  fight.kill(...fight.adds);
  expect(fight.until(() => fight.hit(fight.boss, 1) === 0)).toBe(3 * 30 - 1);
  const survivor = fight.adds[0];
  fight.kill(found(fight.adds[1]));
  fight.seconds(12);
  expect(fight.adds).toMatchObject([{ id: survivor?.id }, near(-588, 0)]);
});

test("gated is immune while another of the group lives, and again when one arrives", () => {
  const fight = startFight({
    core: { affixes: [{ affix: "gated", group: "guards" }] },
    enemies: { guard: { health: 10, group: "guards", behaviour: "hold" } },
    boss: { waves: [{ enemy: "guard", every: 1 }] },
  });
  fight.spawn("dummy", { x: 500, y: 0 });
  expect(fight.hit(fight.boss, 10)).toBe(0);
  fight.hit(found(fight.adds[0]), 10);
  expect(fight.hit(fight.boss, 10)).toBe(10);
  fight.seconds(1);
  expect(fight.hit(fight.boss, 10)).toBe(0);
});

test("periodic_invuln starts open for 10 seconds, then is immune for 3", () => {
  const fight = startFight({ core: { affixes: ["periodic_invuln"] } });
  const lasts = (taken: number) => fight.until(() => fight.hit(fight.boss, 1) !== taken) / 30;
  expect([lasts(1), lasts(0), lasts(1)]).toEqual([10, 3, 10]);
});

test("armored halves each hit", () => {
  const fight = startFight({ core: { affixes: ["armored"] } });
  expect(fight.hit(fight.boss, 30)).toBe(15);
});

const shifter = {
  core: {
    affixes: [
      "volatile",
      {
        affix: "respawn_as",
        forms: [
          { health: 0.6, enemy: "moth" },
          { health: 0.3, enemy: "ash" },
        ],
      },
    ],
  },
  enemies: {
    moth: { health: 5, behaviour: "hold", affixes: ["armored"], abilities: ["sting"] },
    ash: { health: 5, behaviour: "hold" },
  },
  abilities: { sting: { pattern: "strike", damage: 7, startDelay: 1 } },
};

test("respawn_as swaps the body in place with its health, no death, and the new form's affixes and abilities", () => {
  const fight = startFight(shifter);
  fight.hit(fight.boss, 399);
  fight.step();
  expect(fight.boss.typeId).toBe("target.core");
  fight.hit(fight.boss, 1);
  fight.step();
  expect(fight.world.enemies).toMatchObject([{ typeId: "moth", hp: 600, maxHp: 1000, ...near(0, -600) }]);
  expect([fight.sim.outcome, fight.world.zones, fight.hit(fight.boss, 10)]).toEqual([undefined, [], 5]);
  expect(fight.until(() => lost(fight.ship()) === 7)).toBe(30 + 9);
});

test("however hard a body is hit, it takes each of respawn_as's forms in turn, and the last form's death wins", () => {
  const fight = startFight(shifter);
  const forms = [1, 2].map(() => {
    fight.hit(fight.boss, 1e9);
    fight.kill(fight.boss);
    return [fight.boss.typeId, fight.boss.hp];
  });
  expect(forms).toEqual([
    ["moth", 600],
    ["ash", 300],
  ]);
  fight.kill(fight.boss);
  expect(fight.sim.outcome).toBe("victory");
});
