import { expect, test } from "vitest";
import { found, startFight } from "../support/fight.ts";

test("past 1,000 enemies, spawns are skipped and counted, and a boss's body can still be revived", () => {
  const wave = { enemy: "mote", count: 250, at: "random" };
  const fight = startFight({
    enemies: { mote: { health: 1, radius: 4, weight: "ghost", behaviour: "hold" } },
    boss: {
      bodies: { sun: { health: 1 }, moon: { health: 1 } },
      waves: [wave, wave, wave, wave, { ...wave, after: 0.1 }],
      phases: { only: { timeline: [{ wait: 0.2 }, { revive: "sun" }] } },
    },
  });
  expect([fight.world.enemies.length, fight.world.skipped.enemies]).toEqual([1000, 2]);
  fight.kill(fight.body("sun"), found(fight.adds[0]));
  fight.seconds(0.2);
  expect([fight.world.enemies.length, fight.world.skipped.enemies, fight.body("sun").alive]).toEqual([1000, 251, true]);
});

test("past 8,192 bullets, volleys are skipped and counted, until there is room again", () => {
  const abilities = {
    storm: { pattern: "radial_burst", count: 256, rings: 33, every: 0.01, bullet: { speed: 1, life: 0.1 } },
  };
  const fight = startFight({ abilities });
  fight.cast("storm");
  expect([fight.world.liveBullets, fight.world.skipped.bullets]).toEqual([8192, 256]);
  fight.until(() => fight.world.liveBullets === 0);
  fight.cast("storm");
  expect([fight.world.liveBullets, fight.world.skipped.bullets]).toEqual([8192, 512]);
});

test("past 1,024 zones, more are skipped and counted", () => {
  const fight = startFight({ abilities: { rain: { pattern: "zone", count: 256 } } });
  for (let cast = 0; cast < 5; cast++) fight.cast("rain");
  expect([fight.world.zones.length, fight.world.skipped.markings]).toEqual([1024, 256]);
});

test("a run that reaches 60 minutes is a defeat", () => {
  const fight = startFight();
  fight.world.tick = 60 * 60 * 30 - 2;
  expect([fight.until(() => fight.sim.outcome), fight.sim.outcome]).toEqual([2, "defeat"]);
});
