import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

/** Ship 1 shoots at the open eye, and ship 2 shoots away from it. */
async function stare() {
  const fight = await stage("watcher", { party: [{ x: -200 }, { x: 200 }], invulnerable: true });
  fight.until(() => fight.stacks(fight.boss, "staring"));
  fight.hold(1, { fire: true, aimAt: fight.boss });
  fight.hold(2, { fire: true, aim: Math.PI / 2 });
  fight.advance(2.5);
  fight.hold(2, {});
  return fight;
}

test("a ship that shoots at the open eye is turned, and fires on its friend", async () => {
  const fight = await stare();
  expect([1, 2].map((seat) => [fight.meter("nerve", fight.ship(seat)), fight.ship(seat).side])).toEqual([
    [0, "hostile"],
    [100, "party"],
  ]);
  expect(
    fight.until(() => fight.events("damaged", { source: fight.ship(1), target: fight.ship(2) })[0], 2).amount,
  ).toBe(20);
});

test("eighty damage from a friend brings it back", async () => {
  const fight = await stare();
  const sides = [79, 1].map((damage) => {
    fight.hit(fight.ship(1), damage, fight.ship(2));
    fight.step();
    return fight.ship(1).side;
  });
  expect(sides).toEqual(["hostile", "party"]);
});
