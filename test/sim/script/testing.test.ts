import { expect, test } from "vitest";
import { play } from "./play.ts";

test("a player can join in the middle, gets the boss's meter, and can be handed to a bot and back", async () => {
  const fight = await play("boss: { meters: { air: { on: ships, start: 7 } } }");
  fight.join(3, "medic");
  fight.handToBot(3);
  fight.advance(2);
  fight.hold(3, {});
  fight.advance(1);
  const dealt = fight.damageTo(fight.boss);
  fight.advance(2);
  expect([fight.meter("air", fight.ship(3)), dealt > 0, fight.damageTo(fight.boss)]).toEqual([7, true, dealt]);
});

test("a slip in a test is an error that names what there is, and never an empty answer", async () => {
  const fight = await play("boss: { phases: { calm: {} } }");
  expect(() => fight.bodies("dumy")).toThrow(/Unknown enemy "dumy".*dummy/);
  expect(() => fight.stacks(fight.boss, "mrak")).toThrow(/Unknown status/);
  expect(() => fight.events("dammaged" as never)).toThrow(/Unknown event/);
  expect(() => fight.events("damaged", { cause: "gnu" })).toThrow(/Unknown cause "gnu"/);
  expect(() => fight.events("applied", { id: "mrak" })).toThrow(/Unknown id "mrak"/);
  expect(() => fight.meter("heat")).toThrow('The fight has no meter "heat"');
  expect(() => fight.ship(2)).toThrow(/Unknown seat/);
  expect(() => fight.until(() => fight.phase === "storm", 1)).toThrow(/1 s have passed.*storm/);
  await expect(play("boss: { phases: { calm: {} } }", { phase: "clam" })).rejects.toThrow(/Unknown phase "clam"/);
  await expect(
    play("boss: { triggers: [{ when: started, do: [{ signal: x }] }, { when: { signal: x }, do: [{ signal: x }] }] }"),
  ).rejects.toThrow(/pack.yaml:1 was cut/);
});

test("`current` follows a body into its next form", async () => {
  const fight = await play(`
enemies: { giant: { health: 1, radius: 110 } }
boss: { triggers: [{ when: { after: 0.1 }, do: [{ transform: self, into: giant }] }] }`);
  const { boss } = fight;
  fight.advance(0.2);
  expect(fight.current(boss)).toMatchObject({ alive: true, radius: 110, hp: 1000 });
});

test("a touch is one event, however many triggers hear it", async () => {
  const fight = await play(`
enemies: { bell: { health: 1, side: neutral, behaviour: hold, triggers: [{ when: touched, do: [] }, { when: touched, do: [] }] } }`);
  fight.control.spawn("bell", { x: 10, y: 0 });
  fight.advance(0.2);
  expect(fight.events("touched")).toHaveLength(1);
});

test("a ship can be hit in a level that has no boss", async () => {
  const fight = await play("runs: { walk: { levels: [{ kind: normal, duration: 60 }] } }", { mode: "walk" });
  fight.hit(fight.ship(), 10);
  expect(fight.damageTo(fight.ship())).toBe(10);
});
