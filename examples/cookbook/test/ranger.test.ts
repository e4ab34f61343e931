import { expect, test } from "vitest";
import { hitsOn, playedByBots, train, unused } from "./cookbook.ts";

test.each([
  [0.3, 13.78],
  [0.9, 60],
  [3, 60],
])("an arrow that is drawn for %s s deals %s, and only once it is let go", async (seconds, damage) => {
  const { fight, dummy } = await train("ranger", 900);
  fight.hold(1, { aim: 0, fire: true });
  fight.advance(seconds);
  expect(fight.scene().bullets).toEqual([]);
  fight.hold(1, { aim: 0 });
  fight.advance(1);
  expect(hitsOn(fight, dummy)).toEqual([damage]);
});

test("an arrow passes through three enemies, and stops in the fourth", async () => {
  const { fight, dummy } = await train("ranger", 900);
  for (const x of [300, 450, 600, 750]) fight.control.spawn("training_dummy", { x, y: 0 });
  fight.hold(1, { aim: 0, fire: true });
  fight.advance(1);
  fight.hold(1, { aim: 0 });
  fight.advance(1);
  const others = fight.bodies("training_dummy").filter((body) => body !== dummy);
  expect([...others, dummy].map((body) => fight.damageTo(body, "longbow"))).toEqual([60, 60, 60, 60, 0]);
});

test("the hound keeps to heel until an enemy is near, and its bites count for its owner", async () => {
  const { fight, hero, dummy } = await train("ranger", 900);
  const [hound = hero] = fight.bodies("hound");
  expect(hound.side).toBe("party");
  expect(Math.hypot(hound.x, hound.y)).toBeLessThan(130);
  fight.place(dummy, { x: 500, y: 0 });
  fight.until(() => hitsOn(fight, dummy).length === 2, 4);
  expect(hitsOn(fight, dummy)).toEqual([12, 12]);
  expect(fight.result().players[0]?.damageDealt).toBe(24);
});

test("a whistle brings a hound only once the last has fallen", async () => {
  const { fight, hero, dummy } = await train("ranger", 900);
  const [first = hero] = fight.bodies("hound");
  fight.press(1, "ability2");
  expect(fight.bodies("hound")).toEqual([first]);
  fight.hit(first, 160, dummy);
  fight.step();
  expect(fight.bodies("hound")).toEqual([]);
  fight.press(1, "ability2");
  expect(fight.bodies("hound")).toHaveLength(1);
});

test("a trap spares a friend, and hurts and holds the first enemy", async () => {
  const { fight, dummy } = await train("ranger", 900, [{ ship: "lancer", y: 400 }]);
  fight.hold(1, { aimAt: { x: 0, y: 400 } });
  fight.press(1, "ability1");
  fight.advance(1);
  expect(fight.bodies("trap")).toMatchObject([{ y: expect.closeTo(400) }]);
  expect(fight.damageTo(fight.ship(2))).toBe(0);
  fight.place(dummy, { x: 0, y: 450 });
  fight.advance(0.2);
  expect([hitsOn(fight, dummy, "trap"), fight.stacks(dummy, "trapped"), fight.bodies("trap")]).toEqual([[60], 1, []]);
});

test("two traps can be laid at once, and a third after 7 s", async () => {
  const { fight } = await train("ranger", 900);
  for (let press = 0; press < 3; press++) fight.press(1, "ability1");
  expect(fight.bodies("trap")).toHaveLength(2);
  fight.advance(7);
  fight.press(1, "ability1");
  expect(fight.bodies("trap")).toHaveLength(3);
});

test("four bots beat the Warden with the whole kit, and draw their bows in full", async () => {
  const fight = await playedByBots("ranger", "warden");
  expect(fight.outcome).toBe("victory");
  expect(unused(fight, ["longbow", "lay_trap", "whistle"])).toEqual([]);
  const arrows = fight.events("hit", { id: "longbow" });
  expect(new Set(arrows.map(({ amount }) => amount))).toEqual(new Set([60]));
  expect(fight.events("damaged", { cause: "trap" }).length).toBeGreaterThan(10);
});
