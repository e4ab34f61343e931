import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { adviceTo, type Body, isHurtable, party, STURDY_BOTS, stage } from "./dungeon.ts";

function untilCaged(fight: StagedFight): { cage: Body; prisoner: Body } {
  const cage = fight.until(() => fight.bodies("cage")[0]);
  fight.advance(0.2);
  const prisoner = fight.control.bodies("ships").find((ship) => fight.stacks(ship, "caged") > 0);
  return { cage, prisoner: prisoner ?? expect.fail("The cage is empty.") };
}

test("he cannot be hurt until a friend breaks the cage, which staggers him", async () => {
  const fight = await stage({ boss: "gaoler", party: party("knight", "knight"), invulnerable: true });
  const { cage, prisoner } = untilCaged(fight);
  const friend = fight.ship(3 - prisoner.id);
  expect(prisoner).toMatchObject({ x: cage.x, y: cage.y });
  expect(adviceTo(fight, friend.id)).toEqual(["Break the cage to free the prisoner"]);

  fight.hit(cage, 1e4, prisoner);
  fight.advance(0.2);
  expect([cage.alive, isHurtable(fight)]).toEqual([true, false]);

  fight.hit(cage, 1e4, friend);
  fight.advance(0.2);
  expect([fight.stacks(prisoner, "caged"), fight.stacks(fight.boss, "staggered")]).toEqual([0, 1]);
  expect(isHurtable(fight)).toBe(true);
});

test.each(["knight", "ranger", "mage", "cleric"])("a lone %s can break out", async (ship) => {
  const fight = await stage({ boss: "gaoler", party: party(ship), invulnerable: true });
  const { cage } = untilCaged(fight);
  fight.hold(1, { fire: true });
  fight.advance(4.5);
  expect(cage.alive).toBe(false);
});

test("eight heroes fill two cages, and both must be broken", async () => {
  const fight = await stage({ boss: "gaoler", party: 8, invulnerable: true });
  const { cage } = untilCaged(fight);
  expect(fight.bodies("cage")).toHaveLength(2);
  fight.control.setHealth(cage, 0);
  fight.advance(0.2);
  expect([fight.bodies("cage").length, isHurtable(fight)]).toEqual([1, false]);
});

test("a prisoner who leaves the game takes the cage along", async () => {
  const fight = await stage({ boss: "gaoler", party: 2, invulnerable: true });
  fight.leave(untilCaged(fight).prisoner.id);
  fight.advance(0.2);
  expect(fight.bodies("cage")).toEqual([]);
  fight.hit(fight.boss, 1, fight.control.bodies("ships")[0]);
  expect(fight.boss.hp).toBeLessThan(fight.boss.maxHp);
});

test("a party that leaves its friends caged feeds him, and loses", async () => {
  const fight = await stage({ boss: "gaoler", party: STURDY_BOTS });
  let meals = 0;
  fight.until(() => {
    if (fight.outcome) return true;
    for (const cage of fight.bodies("cage")) fight.control.setHealth(cage, cage.maxHp);
    meals = fight.stacks(fight.boss, "well_fed");
    return false;
  }, 240);
  expect(fight.outcome).toBe("defeat");
  expect(meals).toBeGreaterThan(1);
});
