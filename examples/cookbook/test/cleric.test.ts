import { expect, test } from "vitest";
import { stage, train, unused } from "./cookbook.ts";

/** The cleric and two lancers have each lost their shield and 60 of their hull. */
async function hurtParty(y = 400) {
  const { fight, hero, dummy } = await train("cleric", 900, [
    { ship: "lancer", y },
    { ship: "lancer", y: -200 },
  ]);
  const ships = [hero, fight.ship(2), fight.ship(3)];
  for (const ship of ships) fight.hit(ship, ship === hero ? 120 : 110, dummy);
  return { fight, hero, missing: () => ships.map(({ hp, maxHp }) => Math.round(maxHp - hp)) };
}

test("a mend heals the chosen ally by 35 for 25 faith, and the cleric by a third of that", async () => {
  const { fight, hero, missing } = await hurtParty();
  fight.hold(1, { aimAt: fight.ship(2) });
  fight.press(1, "ability1");
  expect(missing()).toEqual([48, 25, 60]);
  expect(fight.meter("faith", hero)).toBeCloseTo(75, 0);
});

test("a mend on the cleric itself heals only once", async () => {
  const { fight, hero, missing } = await hurtParty();
  fight.hold(1, { aimAt: hero });
  fight.press(1, "ability1");
  expect(missing()).toEqual([25, 60, 60]);
});

test.each([
  ["out of range", 800, 100],
  ["without the faith for it", 400, 20],
])("there is no mend %s", async (_why, y, faith) => {
  const { fight, hero, missing } = await hurtParty(y);
  fight.control.changeMeter("faith", { set: faith }, { on: hero });
  fight.hold(1, { aimAt: fight.ship(2) });
  fight.press(1, "ability1");
  expect(missing()).toEqual([60, 60, 60]);
});

async function praying(seconds: number, faith = 100) {
  const { fight, hero, dummy } = await train("cleric", 900, [{ ship: "lancer", y: 500 }]);
  fight.hit(fight.ship(2), 1000, dummy);
  fight.control.changeMeter("faith", { set: faith }, { on: hero });
  fight.hold(1, { aimAt: fight.ship(2), ability2: true });
  fight.step();
  fight.hold(1, { aimAt: fight.ship(2), ability2: true, moveX: 1 });
  fight.advance(seconds);
  const moved = hero.x;
  fight.hold(1, {});
  fight.advance(1);
  return { hull: fight.ship(2).hp, moved, isReady: fight.slot(1, "ability2").ticksLeft === 0 };
}

test("a prayer of 2 s holds the cleric still, and raises an ally with 70% of its hull", async () => {
  expect(await praying(2)).toEqual({ hull: 70, moved: 0, isReady: false });
});

test("one that is let go early raises nobody, and can be begun again", async () => {
  expect(await praying(1.8)).toEqual({ hull: 0, moved: 0, isReady: true });
});

test("one that runs out of faith raises nobody", async () => {
  expect(await praying(2, 15)).toMatchObject({ hull: 0, isReady: true });
});

test("four bots beat the Orrery with the whole kit", async () => {
  const party = Array.from({ length: 4 }, () => ({ ship: "cleric", bot: "competent" }) as const);
  const fight = await stage("orrery", { party });
  // Left alone, they heal too well for anyone to fall.
  fight.advance(3);
  fight.place(fight.ship(4), { x: fight.ship().x + 500, y: fight.ship().y + 200 });
  fight.hit(fight.ship(4), 1000);
  fight.until(() => fight.outcome, 240);
  expect(fight.outcome).toBe("victory");
  expect(unused(fight, ["mend", "resurrect"])).toEqual([]);
});
