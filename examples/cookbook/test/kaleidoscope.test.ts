import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

const untilCast = (fight: StagedFight, id: string) => fight.until(() => fight.events("landed", { id })[0]);

test("each of four globes splits into ten", async () => {
  const fight = await stage("kaleidoscope", { party: [{ x: 0, y: 650 }] });
  untilCast(fight, "globes");
  fight.advance(1);
  expect(fight.scene().bullets).toHaveLength(4);
  fight.advance(0.9);
  expect(fight.scene().bullets).toHaveLength(40);
});

test.each([
  ["hits a ship that goes back to where it was", 0, 25],
  ["misses one that stays aside", 90, 0],
])("a shard that was dodged comes off the wall, and %s", async (_, aside, damage) => {
  const fight = await stage("kaleidoscope", { party: [{ x: -300, y: -250 }] });
  untilCast(fight, "shards");
  fight.place(fight.ship(), { x: -700, y: -250 + 90 });
  fight.advance(2);
  expect(fight.damageTo(fight.ship(), "shards")).toBe(0);
  fight.place(fight.ship(), { x: -700, y: -250 + aside });
  fight.advance(1);
  expect(fight.damageTo(fight.ship(), "shards")).toBe(damage);
});

test.each([
  ["follows a ship that steps aside early", 0, 30],
  ["cannot turn with one that does so late", 1.6, 0],
])("a mote %s", async (_, seconds, damage) => {
  const fight = await stage("kaleidoscope", { party: [{ x: 0, y: 300 }] });
  untilCast(fight, "motes");
  fight.advance(seconds);
  fight.hold(1, { moveX: 1 });
  fight.advance(0.6);
  fight.hold(1, {});
  fight.advance(4.5 - seconds);
  expect(fight.damageTo(fight.ship(), "motes")).toBe(damage);
});

test("a ship that only stands and shoots loses, and one that dodges wins", async () => {
  const still = await stage("kaleidoscope");
  still.hold(1, { fire: true, aimAt: still.boss });
  const dodging = await stage("kaleidoscope", { party: [{ bot: "competent" }] });
  expect([still, dodging].map((fight) => fight.until(() => fight.outcome))).toEqual(["defeat", "victory"]);
});
