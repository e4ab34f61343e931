import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

function pickUp(fight: StagedFight, seat: number) {
  const orb = fight.until(() => fight.bodies("relic")[0]);
  fight.place(fight.ship(seat), { x: orb.x + 40, y: orb.y });
  fight.press(seat, "use");
  return orb;
}

const burdens = (fight: StagedFight) => [1, 2].map((seat) => fight.stacks(fight.ship(seat), "burdened"));

test("a party that leaves the orb where it lies does no damage, and loses", async () => {
  const fight = await stage("reliquary");
  const { boss } = fight;
  fight.hold(1, { fire: true, aimAt: boss });
  expect(fight.until(() => fight.outcome)).toBe("defeat");
  expect(boss.hp).toBe(2200);
});

test("the orb on the altar frees its carrier and opens the boss for 15 seconds, and then there is another", async () => {
  const fight = await stage("reliquary", { invulnerable: true });
  pickUp(fight, 1);
  fight.place(fight.ship(), { x: 0, y: 200 });
  fight.hold(1, { moveY: -1 });
  fight.until(() => fight.phase === "open", 3);
  fight.step();
  expect(fight.stacks(fight.ship(), "burdened")).toBe(0);
  expect(fight.bodies("relic")).toHaveLength(0);
  fight.advance(14.8);
  fight.hit(fight.boss, 100);
  fight.advance(0.4);
  fight.hit(fight.boss, 100);
  expect(fight.boss.hp).toBe(2100);
  expect(fight.bodies("relic")).toHaveLength(1);
});

test("the carrier flies at 55% of its speed, and cannot shoot", async () => {
  const fight = await stage("reliquary", { party: 2 });
  pickUp(fight, 1);
  for (const seat of [1, 2]) {
    fight.place(fight.ship(seat), { x: -300, y: 200 * seat });
    fight.hold(seat, { moveX: 1, fire: true, ability1: true, ability2: true });
  }
  fight.advance(0.5);
  expect([1, 2].map((seat) => Math.round(fight.ship(seat).vx))).toEqual([176, 320]);
  expect([1, 2].map((seat) => fight.events("started", { source: fight.ship(seat) }).length)).toEqual([0, 2]);
  const shots = (seat: number) => fight.scene().bullets.filter((bullet) => bullet.seat === seat).length;
  expect([1, 2].map(shots)).toEqual([0, 2]);
});

test("nobody can take the orb from its carrier", async () => {
  const fight = await stage("reliquary", { party: 2 });
  pickUp(fight, 1);
  pickUp(fight, 2);
  expect(burdens(fight)).toEqual([1, 0]);
});

test.each<[string, (fight: StagedFight) => void]>([
  ["presses use again", (fight) => fight.press(1, "use")],
  ["goes down", (fight) => fight.hit(fight.ship(1), 1000)],
  ["leaves", (fight) => fight.leave(1)],
])("a carrier that %s drops the orb, for another to pick up", async (_, drop) => {
  const fight = await stage("reliquary", { party: 2 });
  const carrier = fight.ship(1);
  const orb = pickUp(fight, 1);
  drop(fight);
  fight.advance(0.2);
  expect(fight.events("detached", { target: orb })).toHaveLength(1);
  expect(fight.scene().advice?.map(({ kind }) => kind)).toEqual(["use"]);
  pickUp(fight, 2);
  expect([carrier, fight.ship(2)].map((ship) => fight.stacks(ship, "burdened"))).toEqual([0, 1]);
});
