import { expect, test } from "vitest";
import { hitsOn, playedByBots, train } from "./cookbook.ts";

test("a turret costs one scrap, stands where it was put, and fires for its owner for 15 s", async () => {
  const { fight, hero, dummy } = await train("engineer", 700);
  fight.hold(1, { aimAt: { x: 0, y: 200 } });
  fight.press(1, "ability1");
  expect(fight.bodies("turret")).toMatchObject([{ side: "party", y: expect.closeTo(200) }]);
  expect(fight.meter("scrap", hero)).toBe(1);
  fight.advance(14.8);
  expect(fight.bodies("turret")).toHaveLength(1);
  fight.advance(1.2);
  expect(fight.bodies("turret")).toEqual([]);
  expect(hitsOn(fight, dummy)).toEqual(Array(29).fill(9));
  expect(fight.result().players[0]?.damageDealt).toBe(261);
});

test("with scrap to spare, two turrets can be built at once and a third after 6 s", async () => {
  const { fight, hero } = await train("engineer", 700);
  fight.control.changeMeter("scrap", { set: 6 }, { on: hero });
  for (let press = 0; press < 3; press++) fight.press(1, "ability1");
  expect([fight.bodies("turret").length, fight.meter("scrap", hero)]).toEqual([2, 4]);
  fight.advance(6);
  fight.press(1, "ability1");
  expect(fight.bodies("turret")).toHaveLength(3);
});

test("without scrap, a charge builds nothing", async () => {
  const { fight, hero } = await train("engineer", 700);
  fight.control.changeMeter("scrap", { set: 0 }, { on: hero });
  fight.press(1, "ability1");
  expect([fight.bodies("turret"), fight.slot(1, "ability1").charges]).toEqual([[], 2]);
});

test("hits knock a heap loose every 5 s, which only an engineer picks up", async () => {
  const { fight, hero, dummy } = await train("engineer", 700, [{ ship: "lancer", y: 400 }]);
  fight.hold(1, { aimAt: dummy, fire: true });
  fight.advance(5);
  fight.hold(1, {});
  const heaps = fight.bodies("scrap_heap");
  expect(heaps).toMatchObject([{ x: expect.closeTo(440) }]);
  fight.place(fight.ship(2), { x: 440, y: 0 });
  fight.advance(0.1);
  expect([fight.bodies("scrap_heap"), fight.meter("scrap", hero)]).toEqual([heaps, 2]);
  fight.place(hero, { x: 440, y: 0 });
  fight.advance(0.1);
  expect([fight.bodies("scrap_heap"), fight.meter("scrap", hero)]).toEqual([[], 3]);
  fight.place(hero, { x: 0, y: 0 });
  fight.hold(1, { aimAt: dummy, fire: true });
  fight.advance(1);
  expect(fight.bodies("scrap_heap")).toHaveLength(1);
});

test("four bots beat the Regent, with many more turrets than their first scrap pays for", async () => {
  const fight = await playedByBots("engineer", "regent");
  expect(fight.outcome).toBe("victory");
  expect(fight.events("landed", { id: "build_turret" }).length).toBeGreaterThan(30);
  expect(fight.events("damaged", { cause: "turret_shot" }).length).toBeGreaterThan(100);
});
