import type { StagedShip } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

/** The Mire with one of its three abilities. */
async function only(ability: string, party: StagedShip[]) {
  const fight = await stage("mire", { party });
  for (const other of ["puddle", "infect", "hatch"].filter((id) => id !== ability))
    fight.control.setCooldown(fight.boss, `mire.${other}`, 3000);
  return fight;
}

test("a puddle grows by 15 each time it hurts a ship, and stops once the ship has left", async () => {
  const fight = await only("puddle", [{ y: 300 }]);
  fight.until(() => fight.events("hit", { id: "puddle" }).length === 4);
  fight.place(fight.ship(), { x: 0, y: -300 });
  fight.advance(2);
  expect(fight.scene().zones.map(({ reach }) => reach)).toEqual([170]);
  expect(fight.damageTo(fight.ship())).toBe(40);
});

test("a puddle that is dodged keeps its size", async () => {
  const fight = await only("puddle", [{ y: 300, bot: "competent" }]);
  fight.until(() => fight.events("landed", { id: "puddle" })[0]);
  fight.advance(3);
  expect(fight.scene().zones.map(({ reach }) => reach)).toEqual([110]);
  expect(fight.damageTo(fight.ship())).toBe(0);
});

async function infect() {
  const fight = await only("infect", [
    { x: -200, y: 50 },
    { x: -200, y: -50 },
  ]);
  const sick = fight.until(() => fight.events("applied", { id: "plague" })[0]?.target);
  const friend = fight.ship(3 - sick.id);
  return { fight, sick, friend, stacks: () => [sick, friend].map((ship) => fight.stacks(ship, "plague")) };
}

test("the plague jumps between ships that stay together, a stack worse each time", async () => {
  const { fight, stacks } = await infect();
  fight.advance(5.2);
  expect(stacks()).toEqual([0, 2]);
  fight.advance(5.2);
  expect(stacks()).toEqual([3, 0]);
});

test("the plague gets worse on a ship that has nobody near", async () => {
  const { fight, friend, stacks } = await infect();
  fight.place(friend, { x: 200, y: 0 });
  fight.advance(5.2);
  expect(stacks()).toEqual([2, 0]);
});

test("the plague ends when it is passed to a toadstool", async () => {
  const { fight, sick, stacks } = await infect();
  fight.handToBot(sick.id);
  fight.advance(5.2);
  expect(stacks()).toEqual([0, 0]);
  expect(fight.damageTo(sick, "plague")).toBeCloseTo(15);
  expect(fight.bodies("toadstool").map((body) => fight.stacks(body, "plague"))).toEqual([0, 0, 0]);
});

async function grab() {
  const fight = await only("hatch", [{ y: 400 }, { x: 200 }]);
  const carrier = fight.until(() => fight.bodies("carrier")[0]);
  fight.until(() => fight.scene().ships[0]?.attachedTo === carrier.id, 3);
  return { fight, carrier };
}

test("a carrier drags the farthest ship to the edge in 7 seconds, and drops it", async () => {
  const { fight } = await grab();
  fight.hold(1, { moveY: -1 });
  fight.advance(6.8);
  expect(fight.ship(1).alive).toBe(true);
  expect(fight.ship(1).y).toBeGreaterThan(830);
  fight.advance(0.4);
  expect(fight.events("died", { target: fight.ship(1), cause: "carrier" })).toHaveLength(1);
  expect(fight.bodies("carrier")).toEqual([]);
});

test("a carrier that is shot down lets go", async () => {
  const { fight, carrier } = await grab();
  fight.handToBot(2);
  fight.until(() => !carrier.alive, 6);
  fight.advance(8);
  expect(fight.events("died").map(({ target }) => target)).toEqual([carrier]);
});

test("a carrier whose ship leaves flies off without taking another", async () => {
  const { fight } = await grab();
  fight.leave(1);
  fight.advance(7.2);
  expect([fight.bodies("carrier"), fight.ship(2).alive]).toEqual([[], true]);
});
