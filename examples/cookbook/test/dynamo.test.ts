import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

const SEATS = [1, 2, 3, 4];
const isPositive = (fight: StagedFight, seat: number): boolean => fight.stacks(fight.ship(seat), "positive") > 0;

/** Four ships, each put at the `x` that it is given once the charges are dealt. */
async function lineUp(xOf: (isPositive: boolean) => number) {
  const fight = await stage("dynamo", { party: 4 });
  fight.advance(0.2);
  for (const seat of SEATS) fight.place(fight.ship(seat), { x: xOf(isPositive(fight, seat)), y: 100 + 50 * seat });
  return fight;
}

const shocks = (fight: StagedFight): number[] => SEATS.map((seat) => fight.damageTo(fight.ship(seat), "dynamo"));

function shotBy(fight: StagedFight, seat: number): number | undefined {
  fight.hold(seat, { fire: true, aimAt: fight.boss });
  return fight.until(() => fight.events("damaged", { target: fight.boss })[0], 2).amount;
}

test("charges are dealt evenly, and anew every 20 seconds", async () => {
  const fight = await stage("dynamo", { party: 4, invulnerable: true });
  const deals = [1, 2, 3, 4].map(() => {
    fight.advance(0.5);
    const early = SEATS.filter((seat) => isPositive(fight, seat));
    expect(early).toHaveLength(2);
    expect(SEATS.filter((seat) => fight.stacks(fight.ship(seat), "negative") === 0)).toEqual(early);
    fight.advance(19);
    expect(SEATS.filter((seat) => isPositive(fight, seat))).toEqual(early);
    fight.advance(0.5);
    return early.join();
  });
  expect(new Set(deals).size).toBeGreaterThan(1);
});

test("a sorted party is not shocked, and deals half as much again", async () => {
  const fight = await lineUp((positive) => (positive ? 380 : -380));
  fight.advance(6.3);
  expect(shocks(fight)).toEqual([0, 0, 0, 0]);
  expect(shotBy(fight, 1)).toBe(30);
});

test("in a mixed party, each unlike neighbour deals 20 a second once the insulation is gone", async () => {
  const fight = await lineUp(() => 380);
  fight.advance(3.5);
  expect(shocks(fight)).toEqual([0, 0, 0, 0]);
  fight.until(() => shocks(fight)[0], 2);
  expect(shocks(fight)).toEqual([40, 40, 40, 40]);
  fight.advance(1);
  expect(shocks(fight)).toEqual([80, 80, 80, 80]);
});

test("a ship that keeps to itself gains nothing", async () => {
  const fight = await lineUp((positive) => (positive ? 380 : -380));
  fight.place(fight.ship(1), { x: 0, y: -400 });
  fight.advance(3);
  expect(shotBy(fight, 1)).toBe(20);
});

test("each ship is advised to the side of its present charge, and no other", async () => {
  const fight = await stage("dynamo", { party: 4, invulnerable: true });
  fight.advance(41);
  for (const seat of SEATS) {
    const advice = fight.scene().advice?.filter(({ seats }) => seats.includes(seat));
    expect(advice?.map(({ x }) => x)).toEqual([isPositive(fight, seat) ? 380 : -380]);
  }
});

test("the overload ends a fight that is too slow", async () => {
  const fight = await stage("dynamo", { phase: "overload" });
  fight.until(() => fight.outcome, 6);
  expect(fight.ship().alive).toBe(false);
});
