import { expect, test } from "vitest";
import { hitsOn, playedByBots, train, unused } from "./cookbook.ts";

test("a meteor costs 40 mana, and lands a second later where it was aimed", async () => {
  const { fight, hero, dummy } = await train("mage", 600);
  fight.press(1, "ability1");
  expect(fight.meter("mana", hero)).toBeCloseTo(60, 0);
  fight.hold(1, { aim: Math.PI });
  fight.advance(0.9);
  expect(hitsOn(fight, dummy)).toEqual([]);
  fight.advance(0.1);
  expect(hitsOn(fight, dummy)).toEqual([150]);
});

test.each([
  ["that falls short", 600, 350, []],
  ["whose edge touches the dummy", 600, 410, [150]],
  ["aimed past its range of 800", 1050, 1050, []],
])("a meteor %s", async (_what, x, aimDistance, hits) => {
  const { fight, dummy } = await train("mage", x);
  fight.hold(1, { aim: 0, aimDistance });
  fight.press(1, "ability1");
  fight.advance(1.2);
  expect(hitsOn(fight, dummy)).toEqual(hits);
});

test("without mana there is neither meteor nor blink, but there are sparks", async () => {
  const { fight, hero, dummy } = await train("mage", 600);
  fight.control.changeMeter("mana", { set: 0 }, { on: hero });
  for (const button of ["ability1", "ability2", "fire"] as const) fight.press(1, button);
  fight.advance(1.5);
  expect([hero.x, hitsOn(fight, dummy)]).toEqual([0, [16]]);
});

test.each([
  [200, 200],
  [900, 350],
])("a blink aimed %i away goes %i at once, for 15 mana", async (y, reached) => {
  const { fight, hero } = await train("mage", 600);
  fight.hold(1, { aimAt: { x: 0, y }, ability2: true });
  fight.step();
  expect(hero.y).toBeCloseTo(reached, 1);
  expect(fight.meter("mana", hero)).toBeCloseTo(85);
});

test("a mage has no dash", async () => {
  const { fight, hero } = await train("mage", 600);
  fight.press(1, "dash");
  fight.advance(0.3);
  expect(hero).toMatchObject({ x: 0, y: 0 });
});

test("four bots beat the Warden with the whole kit", async () => {
  const fight = await playedByBots("mage", "warden");
  expect(fight.outcome).toBe("victory");
  expect(unused(fight, ["meteor", "blink"])).toEqual([]);
  const [hits, casts] = [fight.events("damaged", { cause: "meteor" }), fight.events("landed", { id: "meteor" })];
  expect(hits.length).toBeGreaterThan(0.7 * casts.length);
});
