import { expect, test } from "vitest";
import { lost, startFight } from "../../support/fight.ts";

function withStatus(status: object) {
  return startFight({
    statuses: { it: { duration: 2, maxStacks: 3, ...status } },
    enemies: { chaser: { health: 100, speed: 100 } },
    abilities: {
      curse: { pattern: "strike", status: "it", telegraph: 0.1 },
      jab: { pattern: "strike", damage: 10, telegraph: 0.1 },
    },
    party: [{ x: 0 }, { x: 1000, y: 1000 }],
  });
}

test.each([
  [1, 225],
  [2, 150],
  [9, 75],
])("a slow of 0.75 at %i stacks, of at most 3, leaves a ship %i of speed until it ends", (stacks, speed) => {
  const fight = withStatus({ speed: 0.75 });
  fight.hit(fight.ship(), { status: "it", stacks });
  fight.hold({ moveX: 1 });
  fight.seconds(2);
  expect(fight.ship().vx).toBe(speed);
  fight.step();
  expect(fight.ship().vx).toBe(Math.min(300, speed + 100));
});

test("a ship that is held still cannot dash", () => {
  const fight = withStatus({ speed: 0 });
  fight.hit(fight.ship(), { status: "it" });
  fight.hold({ moveX: 1, dash: true });
  fight.seconds(1);
  expect(fight.ship().x).toBe(0);
});

test("a slow slows an enemy", () => {
  const fight = withStatus({ speed: 0.5 });
  const chaser = fight.spawn("chaser", { x: -900, y: 0 });
  fight.hit(chaser, { status: "it" });
  fight.seconds(1);
  expect(chaser.vx).toBeCloseTo(50, 1);
});

test("vulnerability adds up by stack, on ships and enemies, and each stack restarts its time", () => {
  const fight = withStatus({ damageTaken: 1.5 });
  for (const body of [fight.ship(), fight.boss]) {
    const taken = [1.5, 1.5, 2.1].map((seconds) => {
      fight.hit(body, { status: "it" });
      fight.seconds(seconds);
      return fight.hit(body, 10);
    });
    expect(taken).toEqual([15, 20, 10]);
  }
});

test("a damage boost raises what its bearer deals", () => {
  const fight = withStatus({ damageDealt: 2 });
  for (const body of [fight.ship(), fight.boss]) {
    fight.hit(body, { status: "it" });
    fight.cast("jab", body);
  }
  fight.hold({ fire: true, aim: -Math.PI / 2 });
  fight.step();
  fight.hold({});
  fight.seconds(1);
  expect([lost(fight.ship()), lost(fight.boss)]).toEqual([20, 20 + 20]);
});

test("damage over time deals its rate for its duration, by stack, and can down a ship", () => {
  const fight = withStatus({ damagePerSecond: 6 });
  fight.hit(fight.ship(1), { status: "it", stacks: 2 });
  fight.hit(fight.ship(2), { status: "it", damage: 995 });
  fight.seconds(3);
  expect(lost(fight.ship(1))).toBeCloseTo(24);
  expect(fight.ship(2).record.downs).toMatchObject([{ cause: "status:it" }]);
});

test("damage over time totals the same whoever applies it, and is credited to them", () => {
  const fight = startFight({
    statuses: { it: { duration: 2, damagePerSecond: 30 } },
    abilities: { curse: { pattern: "strike", status: "it", telegraph: 0.5 } },
  });
  fight.cast("curse", fight.ship());
  fight.cast("curse", fight.boss);
  fight.seconds(3);
  expect([lost(fight.boss), lost(fight.ship()), fight.ship().record.damageDealt]).toEqual([60, 60, 60]);
});

test("healing over time heals ships and enemies, up to full", () => {
  const fight = withStatus({ healPerSecond: 15 });
  fight.hit(fight.ship(), { damage: 100, status: "it" });
  fight.hit(fight.boss, { damage: 20, status: "it" });
  fight.seconds(3);
  expect([lost(fight.ship()), lost(fight.boss)]).toEqual([70, 0]);
});

test("a shield absorbs its amount for each stack, and ends once it is used up", () => {
  const fight = withStatus({ shield: 20 });
  for (const body of [fight.ship(), fight.boss]) {
    fight.hit(body, { status: "it", stacks: 2 });
    expect([fight.hit(body, 30), fight.hit(body, 30)]).toEqual([0, 20]);
    fight.step();
    expect(body.statuses).toEqual([]);
  }
});

test("a taunt on a ship draws enemies and their casts, until it ends", () => {
  const fight = withStatus({ taunt: true });
  const chaser = fight.spawn("chaser", { x: 200, y: 0 });
  fight.hit(fight.ship(2), { status: "it" });
  fight.cast("jab");
  fight.seconds(1);
  expect([fight.world.ships.map(lost), chaser.vx > 0]).toEqual([[0, 10], true]);
  fight.seconds(1.5);
  expect(chaser.vx).toBeLessThan(0);
});

test("a taunt on an enemy draws only that one, to the ship that put it there", () => {
  const fight = withStatus({ taunt: true });
  const chasers = [fight.spawn("chaser", { x: 300, y: 300 }), fight.spawn("chaser", { x: 300, y: -100 })];
  fight.cast("curse", fight.ship(2));
  fight.seconds(1);
  expect(chasers.map(({ vx }) => Math.sign(vx))).toEqual([1, -1]);
});

test("going down clears a ship's statuses", () => {
  const fight = withStatus({ speed: 0.5 });
  fight.hit(fight.ship(), { status: "it" });
  fight.hit(fight.ship(), { damage: 1000, status: "it" });
  expect(fight.ship().statuses).toEqual([]);
});
