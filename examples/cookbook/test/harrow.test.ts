import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

/** Two tanks and a lancer, of which the first has drawn the boss. */
async function pull() {
  const party = [
    { ship: "bulwark", x: -100, y: -200 },
    { ship: "bulwark", x: 100, y: -200 },
    { ship: "lancer", y: -250 },
  ];
  const fight = await stage("harrow", { party });
  fight.control.setCooldown(fight.boss, "harrow.furrow", 3000);
  fight.hit(fight.boss, 100, fight.ship(1));
  return fight;
}

/** Plays until that many blows have landed in all, and gives the seat and damage of each. */
function blows(fight: StagedFight, count: number) {
  fight.until(() => fight.events("damaged", { cause: "rend" }).length >= count);
  return fight.events("damaged", { cause: "rend" }).map(({ target, amount }) => [target?.id, amount]);
}

test("it follows threat, not distance, and a tank's damage counts three times", async () => {
  const fight = await pull();
  fight.hit(fight.boss, 250, fight.ship(3));
  expect(blows(fight, 1)).toEqual([[1, 4]]);
  expect([1, 2, 3].map((seat) => fight.meter("threat", fight.boss, fight.ship(seat)))).toEqual([300, 0, 250]);
  fight.hit(fight.boss, 100, fight.ship(3));
  expect(blows(fight, 2)[1]).toEqual([3, 4]);
});

test("with no swap, each wound adds 6 to the next blow until the tank is down", async () => {
  const fight = await pull();
  expect(blows(fight, 5)).toEqual([4, 10, 16, 22, 28].map((amount) => [1, amount]));
  fight.until(() => !fight.ship(1).alive, 14);
  fight.step();
  expect(fight.meter("threat", fight.boss, fight.ship(1))).toBe(0);
});

test.each(["ability1", "use"] as const)(
  "tanks that swap with %s at three wounds never take a fourth",
  async (button) => {
    const fight = await pull();
    for (const [turn, seat] of [2, 1, 2].entries()) {
      blows(fight, 3 * (turn + 1));
      fight.press(seat, button);
    }
    expect(blows(fight, 12)).toEqual([1, 2, 1, 2].flatMap((seat) => [4, 10, 16].map((amount) => [seat, amount])));
  },
);

test("at three wounds, the tank is told to hold its fire and the other to take over", async () => {
  const fight = await pull();
  blows(fight, 2);
  fight.advance(0.6);
  expect(fight.scene().advice ?? []).toEqual([]);
  blows(fight, 3);
  fight.advance(0.6);
  expect(fight.scene().advice).toMatchObject([
    { kind: "spare", seats: [1] },
    { kind: "use", seats: [2] },
  ]);
});

test("when its target leaves, it turns to the next in threat", async () => {
  const fight = await pull();
  fight.hit(fight.boss, 50, fight.ship(2));
  blows(fight, 1);
  fight.leave(1);
  expect(blows(fight, 2)[1]).toEqual([2, 4]);
});
