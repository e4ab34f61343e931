import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

/** Puts a ship this far ahead of the knight or, if negative, behind it. */
function stand(fight: StagedFight, seat: number, ahead: number): void {
  const { x, y, facing } = fight.boss;
  fight.place(fight.ship(seat), { x: x + ahead * Math.cos(facing), y: y + ahead * Math.sin(facing) });
}

const casts = (fight: StagedFight) =>
  fight.events("started", { source: fight.boss }).map(({ id }) => id?.replace("castellan.", ""));

async function firstCombo(y: number, seed = "test"): Promise<string> {
  const fight = await stage("castellan", { party: [{ x: 0, y }], invulnerable: true, seed });
  fight.until(() => fight.stacks(fight.boss, "parrying"));
  return [...new Set(casts(fight))].join(" ");
}

test("it answers a far ship with daggers and a charge, and a near one with either of two sword combos", async () => {
  expect(await firstCombo(500)).toBe("daggers charge slash");
  const near = await Promise.all([..."abcdef"].map((seed) => firstCombo(-250, seed)));
  expect(new Set(near)).toEqual(new Set(["slash thrust", "slash whirl"]));
});

test("a hit from behind counts double", async () => {
  const fight = await stage("castellan", { party: 2 });
  stand(fight, 1, 200);
  stand(fight, 2, -200);
  for (const seat of [1, 2]) fight.hit(fight.boss, 50, fight.ship(seat));
  expect(fight.events("damaged", { target: fight.boss }).map(({ amount }) => amount)).toEqual([50, 100]);
});

test("a parry stops a hit from the front and answers it, but not one from behind", async () => {
  const fight = await stage("castellan", { party: [{ ship: "bulwark" }, { ship: "bulwark" }] });
  fight.until(() => fight.stacks(fight.boss, "parrying"));
  stand(fight, 1, 150);
  stand(fight, 2, -150);
  for (const seat of [1, 2]) fight.hit(fight.boss, 50, fight.ship(seat));
  fight.advance(0.5);
  expect(fight.damageTo(fight.boss)).toBe(100);
  expect([1, 2].map((seat) => fight.damageTo(fight.ship(seat), "riposte"))).toEqual([25, 0]);
});

test("1,000 damage in a burst breaks off its combo, and staggers it for 4 seconds", async () => {
  const fight = await stage("castellan", { party: [{ x: 0, y: -250 }] });
  fight.until(() => casts(fight).includes("slash"));
  fight.hit(fight.boss, 1000);
  fight.advance(3.9);
  fight.hit(fight.boss, 100);
  expect(fight.damageTo(fight.boss)).toBe(1150);
  expect(fight.damageTo(fight.ship())).toBe(0);
  fight.advance(0.3);
  expect([fight.phase, fight.stacks(fight.boss, "staggered")]).toEqual(["duelling", 0]);
});

test("the same damage with a pause in it does not", async () => {
  const fight = await stage("castellan", { party: [{ x: 0, y: -250 }] });
  for (let blow = 0; blow < 2; blow++) {
    fight.hit(fight.boss, 500);
    fight.advance(1);
  }
  expect(fight.meter("strain", fight.boss)).toBeCloseTo(96, 0);
  expect(fight.events("applied", { id: "staggered" })).toHaveLength(0);
});

test("a ship that stands and shoots through every parry loses, and one that heeds the warning wins", async () => {
  const still = await stage("castellan");
  still.hold(1, { fire: true, aimAt: still.boss });
  const wary = await stage("castellan", { party: [{ bot: "competent" }] });
  expect([still, wary].map((fight) => fight.until(() => fight.outcome))).toEqual(["defeat", "victory"]);
});
