import { expect, test } from "vitest";
import { hitsOn, playedByBots, train, unused } from "./cookbook.ts";

test("three swings in a row grow heavier, and then the combo starts again", async () => {
  const { fight, dummy } = await train("knight", 150);
  fight.hold(1, { aimAt: dummy, fire: true });
  fight.until(() => hitsOn(fight, dummy).length === 4, 2);
  expect(hitsOn(fight, dummy)).toEqual([28, 34, 60, 28]);
});

test.each([
  [0.7, [28, 34]],
  [1, [28, 28]],
])("a second press after %s s deals %j", async (pause, hits) => {
  const { fight, dummy } = await train("knight", 150);
  fight.press(1, "fire");
  fight.advance(pause);
  fight.press(1, "fire");
  expect(hitsOn(fight, dummy)).toEqual(hits);
});

test.each([
  ["at the tip of the blade", 165, 0, [28]],
  ["beyond it", 175, 0, []],
  ["behind the knight", 120, Math.PI, []],
])("a swing at a dummy %s", async (_where, x, aim, hits) => {
  const { fight, dummy } = await train("knight", x);
  fight.hold(1, { aim });
  fight.press(1, "fire");
  expect(hitsOn(fight, dummy)).toEqual(hits);
});

test("a block stops a hit from the front for half as much stamina, and not one from behind", async () => {
  const { fight, hero, dummy } = await train("knight", 150);
  fight.hold(1, { aim: 0, ability1: true });
  fight.advance(1);
  const stamina = fight.meter("stamina", hero);
  fight.hit(hero, 40, dummy);
  fight.step();
  expect(fight.damageTo(hero)).toBe(0);
  expect(stamina - fight.meter("stamina", hero)).toBeCloseTo(20.5);

  fight.hold(1, { aim: Math.PI, ability1: true });
  fight.step();
  fight.hit(hero, 40, dummy);
  expect(fight.damageTo(hero)).toBe(40);
});

test("a block allows no swing, and drops when stamina runs out", async () => {
  const { fight, hero, dummy } = await train("knight", 150);
  fight.hold(1, { aim: 0, ability1: true });
  fight.step();
  fight.hold(1, { aim: 0, ability1: true, fire: true });
  fight.advance(6.4);
  expect([fight.stacks(hero, "blocking"), fight.damageTo(dummy)]).toEqual([1, 0]);
  fight.advance(0.4);
  fight.hit(hero, 40, dummy);
  expect(fight.damageTo(hero)).toBe(40);
});

test.each([
  ["in time stops a hit from behind and doubles the next swing", 0.1, { taken: 0, dealt: 56, parries: 1 }],
  ["too early does neither", 0.2, { taken: 40, dealt: 28, parries: undefined }],
])("a parry %s", async (_what, wait, expected) => {
  const { fight, hero, dummy } = await train("knight", 150);
  fight.hold(1, { aim: Math.PI });
  fight.press(1, "ability2");
  fight.advance(wait);
  fight.hit(hero, 40, dummy);
  fight.hold(1, { aim: 0 });
  fight.advance(0.5);
  fight.press(1, "fire");
  const parries = fight.result().players[0]?.awards?.parries;
  expect({ taken: fight.damageTo(hero), dealt: fight.damageTo(dummy), parries }).toEqual(expected);
});

test("a rush carries the knight 400 through the dummy, which it hurts and provokes", async () => {
  const { fight, hero, dummy } = await train("knight", 200);
  fight.press(1, "ability3");
  fight.advance(0.5);
  expect(hero.x).toBeCloseTo(400, 0);
  expect([fight.damageTo(dummy), fight.stacks(dummy, "provoked")]).toEqual([40, 1]);
});

test("there is no rush without 30 stamina", async () => {
  const { fight, hero } = await train("knight", 200);
  fight.control.changeMeter("stamina", { set: 25 }, { on: hero });
  fight.press(1, "ability3");
  fight.advance(0.5);
  expect(hero.x).toBe(0);
});

test("four bots beat the Regent with the whole kit", async () => {
  const fight = await playedByBots("knight", "regent");
  expect(fight.outcome).toBe("victory");
  expect(unused(fight, ["slash", "backslash", "overhead", "block", "parry", "shield_rush"])).toEqual([]);
  for (const { awards } of fight.result().players) expect(awards?.parries).toBeGreaterThan(0);
});
