import { expect, test } from "vitest";
import { hitsOn, playedByBots, train, unused } from "./cookbook.ts";

/** The rogue stands this many degrees round from the dummy's face. */
async function beside(degrees: number) {
  const { fight, hero, dummy } = await train("rogue", 120);
  const angle = dummy.facing + (degrees * Math.PI) / 180;
  fight.place(hero, { x: dummy.x + 120 * Math.cos(angle), y: dummy.y + 120 * Math.sin(angle) });
  const stab = (times: number): void => {
    for (let done = 0; done < times; done++) {
      fight.press(1, "fire");
      fight.advance(0.3);
    }
  };
  return { fight, hero, dummy, stab };
}

test.each([
  [0, 16],
  [90, 16],
  [120, 32],
  [180, 32],
])("a stab from %i degrees round deals %i", async (degrees, damage) => {
  const { fight, dummy, stab } = await beside(degrees);
  stab(1);
  expect(hitsOn(fight, dummy)).toEqual([damage]);
});

test("a stab gives one point however many it hits, and none for a miss", async () => {
  const { fight, hero, dummy, stab } = await beside(0);
  fight.control.spawn("training_dummy", { x: (hero.x + dummy.x) / 2, y: hero.y + 60 });
  stab(1);
  expect([fight.events("damaged").length, fight.meter("points", hero)]).toEqual([2, 1]);
  fight.place(hero, { x: -500, y: 0 });
  stab(1);
  expect(fight.meter("points", hero)).toBe(1);
});

test.each([
  [2, [], 2],
  [3, [75], 0],
  [5, [125], 0],
  [7, [125], 0],
])("after %i stabs, a finisher deals %j and leaves %i points", async (stabs, hits, left) => {
  const { fight, hero, dummy, stab } = await beside(0);
  stab(stabs);
  fight.press(1, "ability1");
  fight.advance(0.2);
  expect([hitsOn(fight, dummy, "eviscerate"), fight.meter("points", hero)]).toEqual([hits, left]);
});

test("the strike that ends stealth counts double, and the next does not", async () => {
  const { fight, hero, dummy, stab } = await beside(180);
  fight.press(1, "ability2");
  stab(2);
  expect([hitsOn(fight, dummy), fight.stacks(hero, "hidden")]).toEqual([[64, 32], 0]);
});

test.each([
  ["leaves a hidden rogue alone", true, false],
  ["shoots one that is not", false, true],
])("a gunner %s", async (_what, hides, isShot) => {
  const { fight, hero } = await train("rogue", 900);
  if (hides) fight.press(1, "ability2");
  fight.control.spawn("gunner", { x: 0, y: 400 });
  fight.advance(3.5);
  expect(fight.damageTo(hero) > 0).toBe(isShot);
});

test("stealth ends with a second press, or after 4 s of energy", async () => {
  const { fight, hero } = await train("rogue", 900);
  fight.press(1, "ability2");
  fight.advance(3.8);
  expect(fight.stacks(hero, "hidden")).toBe(1);
  fight.advance(0.3);
  expect(fight.stacks(hero, "hidden")).toBe(0);
  fight.advance(6);
  fight.press(1, "ability2");
  expect(fight.stacks(hero, "hidden")).toBe(1);
  fight.press(1, "ability2");
  expect(fight.stacks(hero, "hidden")).toBe(0);
});

test("four bots beat the Regent with the whole kit, and stab from behind", async () => {
  const fight = await playedByBots("rogue", "regent");
  expect(fight.outcome).toBe("victory");
  expect(unused(fight, ["stab", "eviscerate", "vanish"])).toEqual([]);
  const stabs = fight.events("damaged", { cause: "stab" });
  expect(stabs.filter(({ amount = 0 }) => amount >= 32).length).toBeGreaterThan(stabs.length / 3);
});
