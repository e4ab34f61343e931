import type { StagedFight, StagedShip } from "bossroom/testing";
import { expect, test } from "vitest";
import { type Body, party, stage } from "./dungeon.ts";

/** In the gatehouse, before anything has woken: the hero aims at a captain to the north, who cannot fight back. */
async function spar(
  ship: string,
  upgrades: string[] = [],
  friends: StagedShip[] = [],
): Promise<{ fight: StagedFight; hero: Body; foe: Body }> {
  const fight = await stage({ mode: "delve", party: [{ ship, loadout: { upgrades } }, ...friends] });
  const hero = fight.ship();
  const foe = fight.control.spawn("captain", { x: hero.x, y: hero.y - 130 }) ?? expect.fail();
  fight.control.applyStatus(foe, "stunned", 1, 900);
  fight.hold(1, { aimAt: foe });
  // A hero cannot be hurt for a moment after arriving.
  fight.advance(3);
  return { fight, hero, foe };
}

test("the knight's sword builds the fury that a whirlwind needs", async () => {
  const { fight, foe } = await spar("knight");
  expect(fight.slot(1, "ability4").ready).toBe(false);
  fight.hold(1, { aimAt: foe, fire: true });
  fight.until(() => fight.slot(1, "ability4").ready, 8);
  fight.press(1, "ability4");
  fight.advance(2);
  expect(fight.damageTo(foe, "whirlwind_cut")).toBeGreaterThan(120);
});

test("the ranger's power shot marks its target for everyone", async () => {
  const { fight, foe } = await spar("ranger");
  fight.hold(1, { aimAt: foe, ability1: true });
  fight.advance(1);
  fight.hold(1, { aimAt: foe });
  fight.advance(0.3);
  fight.hit(foe, 100);
  expect(fight.damageTo(foe)).toBeCloseTo(130 + 115);
});

test("the mage's meteor feeds on the flames of its target", async () => {
  const { fight, foe } = await spar("mage");
  fight.control.applyStatus(foe, "burning", 3);
  fight.press(1, "ability1");
  fight.advance(1);
  expect([fight.damageTo(foe, "meteor"), fight.stacks(foe, "burning")]).toEqual([190, 0]);
});

test("the cleric raises a friend at full health", async () => {
  const { fight, foe } = await spar("cleric", [], party("mage"));
  fight.hit(fight.ship(2), 1e4, foe);
  fight.hold(1, { aimAt: fight.ship(2) });
  fight.press(1, "ability4");
  fight.advance(1.4);
  expect(fight.ship(2)).toMatchObject({ alive: true, hp: 100 });
});

test.each([
  ["scorched_earth", "mage", "ability1", "crater"],
  ["holy_ground", "cleric", "ability2", "sanctuary"],
  ["ember_brand", "ranger", "fire", "burning"],
] as const)("the boon %s gives the %s a new way to hurt", async (boon, ship, button, cause) => {
  for (const boons of [[], [boon]]) {
    const { fight, foe } = await spar(ship, boons);
    fight.press(1, button);
    fight.advance(2);
    expect(fight.damageTo(foe, cause) > 0).toBe(boons.length > 0);
  }
});

test("thorns hurt back, a fang heals, and a belt drops a potion", async () => {
  const { fight, hero, foe } = await spar("mage", ["thorn_mail", "vampire_fang", "alchemists_belt"]);
  fight.hit(hero, 100, foe);
  fight.step();
  expect([fight.damageTo(foe), fight.bodies("potion").length]).toEqual([300, 1]);
  expect(hero.hp).toBeCloseTo(35 + 9);
});

test("the hourglass saves its bearer once in each room", async () => {
  const { fight, hero, foe } = await spar("mage", ["hourglass"], party("knight"));
  const survives = (by?: Body): boolean => {
    fight.hit(fight.ship(), 1e4, by);
    fight.advance(0.2);
    return fight.ship().alive;
  };
  expect([survives(foe), hero.hp, survives(foe)]).toEqual([true, 51, false]);
  fight.control.win();
  fight.until(() => fight.phase);
  fight.advance(3);
  expect([survives(), survives()]).toEqual([true, false]);
});
