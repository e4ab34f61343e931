import { expect, test } from "vitest";
import { adviceTo, isHurtable, playUnadvised, STURDY_BOTS, stage, use } from "./dungeon.ts";

test("four heroes are each sent to a brazier, and only all four alight at once lift the veil", async () => {
  const fight = await stage({ boss: "queen", party: 4, invulnerable: true });
  fight.advance(1.5);
  const posts = (fight.scene().advice ?? []).map(({ seats }) => seats);
  expect(posts.toSorted()).toEqual([[1], [2], [3], [4]]);

  const braziers = fight.bodies("brazier");
  for (const [index, brazier] of braziers.slice(1).entries()) use(fight, index + 1, brazier);
  fight.advance(5.5);
  use(fight, 4, braziers[0] ?? expect.fail());
  fight.advance(0.2);
  expect([fight.bodies("lit_brazier").length, isHurtable(fight)]).toEqual([1, false]);

  for (const [index, brazier] of braziers.slice(1).entries()) use(fight, index + 1, brazier);
  fight.advance(0.2);
  expect([fight.phase, isHurtable(fight)]).toEqual(["court", true]);
  expect([1, 2, 3, 4].flatMap((seat) => adviceTo(fight, seat))).toEqual([]);
});

test("the braziers burn long enough for a lone hero to run round them", async () => {
  const fight = await stage({ boss: "queen", party: [{ ship: "knight", bot: "novice" }] });
  fight.until(() => fight.phase === "court", 20);
  expect(fight.events("used")).toHaveLength(4);
});

test("the grave chain holds its victim until a friend comes", async () => {
  const fight = await stage({ boss: "queen", phase: "court", party: [{ x: -400 }, { x: 400 }], invulnerable: true });
  const victim = fight.until(() => fight.events("applied", { id: "bound" })[0]?.target);
  const friend = fight.ship(3 - victim.id);
  fight.advance(2);
  expect(fight.stacks(victim, "bound")).toBe(1);
  expect(adviceTo(fight, friend.id)).toEqual(["Reach your friend to cut the chain"]);

  fight.place(friend, { x: (victim.x + fight.boss.x) / 2, y: (victim.y + fight.boss.y) / 2 });
  fight.advance(0.2);
  expect([fight.stacks(victim, "bound"), adviceTo(fight, friend.id)]).toEqual([0, []]);
});

test("at half health she cannot be hurt until every phylactery is shattered, and then she veils again", async () => {
  const fight = await stage({ boss: "queen", phase: "court", invulnerable: true });
  fight.hit(fight.boss, 1e6);
  fight.advance(1);
  const [last, ...others] = fight.bodies("phylactery");
  for (const phylactery of others) fight.hit(phylactery, 1e6);
  fight.advance(1);
  expect([fight.phase, fight.boss.hp / fight.boss.maxHp, isHurtable(fight)]).toEqual(["phylacteries", 0.5, false]);

  fight.hit(last ?? expect.fail(), 1e6);
  fight.advance(1);
  for (const brazier of fight.bodies("brazier")) use(fight, 1, brazier);
  fight.advance(0.2);
  expect([fight.phase, isHurtable(fight)]).toEqual(["requiem", true]);
});

test("a party that lights no brazier loses", async () => {
  const fight = await stage({ boss: "queen", party: STURDY_BOTS });
  const queen = fight.boss;
  expect(playUnadvised(fight)).toBe("defeat");
  expect(fight.damageTo(queen)).toBe(0);
});
