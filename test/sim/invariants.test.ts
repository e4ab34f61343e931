import { expect, test } from "vitest";
import { found, startFight, type TestFight } from "../support/fight.ts";

const volleyOf = ({ world }: TestFight) => found(world.volleys[0]);
const win = ({ world }: TestFight) => Object.assign(world, { outcome: "victory" });

test.each<[string, (fight: TestFight) => unknown]>([
  ["scout 1 is not finite", (fight) => Object.assign(fight.ship(), { vx: Number.NaN })],
  ["has 1001 of 1000 health", (fight) => Object.assign(fight.boss, { hp: 1001 })],
  ["has -1 of 1000 health", (fight) => Object.assign(fight.ship(), { hp: -1 })],
  ["is alive with 0 health", (fight) => Object.assign(fight.boss, { hp: 0 })],
  ["is dead with 1000 health", (fight) => Object.assign(fight.ship(), { alive: false })],
  ["scout 1 is outside", (fight) => fight.place(fight.ship(), { x: 1381, y: 0 })],
  ["is outside, at (0, -1401)", (fight) => fight.place(fight.boss, { x: 0, y: -1401 })],
  ["1001 enemies are over the limit", (fight) => fight.world.enemies.push(...Array(1000).fill(fight.boss))],
  ["a bullet of ability:nova is outside", (fight) => Object.assign(volleyOf(fight), { x: 5000 })],
  ["31 bullets are live, but 32 are counted", (fight) => Object.assign(volleyOf(fight), { spent: 1 })],
  ["8224 bullets are over the limit", (fight) => fight.world.volleys.push(...Array(256).fill(volleyOf(fight)))],
  ["is out of order", (fight) => fight.world.volleys.push(volleyOf(fight))],
  ["did not end together", (fight) => Object.assign(fight.world, { arena: undefined })],
  ["a pillar outlived its encounter", (fight) => Object.assign(fight.world, { encounter: undefined })],
  ["the arena outlived its level", win],
  ["1 enemies outlived their level", win],
  ["an attack of ability:nova outlived its level", win],
  ["Rapier holds 2 colliders for 6 things", (fight) => fight.world.physics.setWalls([])],
])("the checker reports: %s", (message, corrupt) => {
  const abilities = { nova: { pattern: "radial_burst", count: 32, bullet: { speed: 100 } } };
  const fight = startFight({ abilities, core: { abilities: ["nova"] }, boss: { terrain: [{ pillars: 1 }] } });
  fight.seconds(0.5);
  corrupt(fight);
  expect(fight.sim.violations().join("\n")).toContain(message);
});

test("a test fight fails on the tick that breaks one", () => {
  const fight = startFight();
  fight.boss.hp = 2000;
  expect(() => fight.step()).toThrow("At tick 2");
});
