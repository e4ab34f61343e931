import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

async function charged(at: { x: number; y: number }) {
  const fight = await stage("bull", { party: [{ ship: "bulwark" }] });
  fight.until(() => fight.stacks(fight.ship(), "seeing_red"));
  fight.place(fight.ship(), at);
  fight.advance(7.2);
  const before = fight.boss.hp;
  fight.hit(fight.boss, 100);
  return {
    damage: before - fight.boss.hp,
    gored: fight.damageTo(fight.ship(), "charge"),
    stones: fight.bodies("stone"),
  };
}

test("a charge into a stone breaks it, spares the ship behind and dazes the bull", async () => {
  expect(await charged({ x: 640, y: 0 })).toMatchObject({ damage: 100, gored: 0, stones: { length: 3 } });
});

test("in the open the ship is gored, and the hide turns nearly every shot", async () => {
  expect(await charged({ x: 450, y: 450 })).toMatchObject({ damage: 5, gored: 45, stones: { length: 4 } });
});
