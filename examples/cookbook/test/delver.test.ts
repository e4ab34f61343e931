import type { Body } from "bossroom/sim";
import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

const segment = (fight: StagedFight, index: number) => fight.bodies("segment")[index] as Body;

/** How many bodies each worm has, its head included. */
function lengths(fight: StagedFight): number[] {
  const { enemies } = fight.scene();
  const lengthFrom = (id: number): number => {
    const next = enemies.find(({ attachedTo }) => attachedTo === id);
    return next ? 1 + lengthFrom(next.id) : 1;
  };
  return enemies.filter(({ attachedTo }) => !attachedTo).map(({ id }) => lengthFrom(id));
}

test("twelve segments trail one another, and have one health", async () => {
  const fight = await stage("delver", { invulnerable: true });
  fight.advance(8);
  const worm = [fight.boss, ...fight.bodies("segment")];
  fight.hit(segment(fight, 10), 100);
  expect(lengths(fight)).toEqual([12]);
  expect(worm.map(({ hp }) => hp)).toEqual(Array(12).fill(3975));
  for (const [index, { x, y }] of worm.slice(1).entries()) {
    const ahead = worm[index] as Body;
    expect(Math.hypot(x - ahead.x, y - ahead.y)).toBeLessThan(70.1);
  }
});

test("damage that is spread about cuts nothing, and three quarters of it is lost", async () => {
  const fight = await stage("delver");
  for (const body of [fight.boss, ...fight.bodies("segment")]) fight.hit(body, 200);
  fight.advance(0.2);
  expect(lengths(fight)).toEqual([12]);
  expect(fight.boss.hp).toBe(4000 - 600);
});

test.each([
  [0, [1, 11]],
  [5, [6, 6]],
  [10, [11, 1]],
])("cutting segment %i leaves worms of %j, which take full damage and die together", async (index, halves) => {
  const fight = await stage("delver", { invulnerable: true });
  fight.hit(segment(fight, index), 400);
  fight.advance(4);
  expect(lengths(fight)).toEqual(halves);
  const tail = fight.bodies("second_head")[0] as Body;
  expect(fight.events("started", { id: "spit", source: tail }).length).toBeGreaterThan(0);
  fight.hit(tail, 100);
  expect(fight.boss.hp).toBe(4000 - 100 - 100);
  fight.hit(tail, 3800);
  expect(fight.events("died")).toHaveLength(12);
  expect(fight.until(() => fight.outcome)).toBe("victory");
});

test("it splits only once, even if two segments are cut at the same moment", async () => {
  const fight = await stage("delver");
  for (const index of [2, 7]) fight.hit(segment(fight, index), 400);
  fight.advance(0.2);
  fight.hit(segment(fight, 5), 400);
  fight.advance(0.2);
  expect(lengths(fight)).toEqual([3, 9]);
});
