import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

async function bury() {
  const fight = await stage("landslip", { party: [{ x: -200 }, { x: 200 }] });
  const geode = fight.until(() => fight.bodies("geode")[0]);
  fight.step();
  const [captive, friend] = fight.stacks(fight.ship(1), "buried") ? [1, 2] : [2, 1];
  return { fight, geode, captive, friend };
}

test("a geode holds and disarms its captive, and kills it after 7 seconds", async () => {
  const { fight, geode, captive } = await bury();
  fight.hold(captive, { moveY: 1, fire: true });
  fight.advance(6.8);
  expect(fight.ship(captive)).toMatchObject({ alive: true, x: geode.x, y: geode.y });
  expect(geode.hp).toBe(260);
  fight.advance(0.3);
  expect(fight.events("died", { target: fight.ship(captive), cause: "geode" })).toHaveLength(1);
  expect(fight.bodies("geode")).toEqual([]);
});

test("a friend who breaks the geode sets its captive free", async () => {
  const { fight, geode, captive, friend } = await bury();
  fight.place(fight.ship(friend), { x: geode.x, y: 200 });
  fight.hold(friend, { fire: true, aimAt: geode });
  fight.until(() => !geode.alive, 6.5);
  fight.advance(0.1);
  expect(fight.stacks(fight.ship(captive), "buried")).toBe(0);
  fight.advance(3);
  expect(fight.ship(captive).alive).toBe(true);
});

test("a lone ship can shoot its own way out", async () => {
  const fight = await stage("landslip", { party: [{ x: 200 }] });
  const geode = fight.until(() => fight.bodies("geode")[0]);
  fight.hold(1, { fire: true });
  fight.until(() => !geode.alive, 3);
  expect(fight.damageTo(geode)).toBe(150);
});

test("a geode goes when its captive leaves", async () => {
  const { fight, captive } = await bury();
  fight.leave(captive);
  fight.advance(0.2);
  expect(fight.bodies("geode")).toEqual([]);
});

test.each([
  { x: 200, falls: false },
  { x: 550, falls: true },
])("a heave throws a ship from $x over the edge: $falls", async ({ x, falls }) => {
  const fight = await stage("landslip", { party: [{ x: 200 }] });
  fight.control.setCooldown(fight.boss, "landslip.entomb", 3000);
  fight.until(() => fight.events("started", { id: "heave" })[0]);
  fight.place(fight.ship(), { x, y: 0 });
  fight.advance(4.5);
  expect(fight.events("died", { cause: "edge" })).toHaveLength(falls ? 1 : 0);
});

test("the edge moves in with each phase, and no burst skips one", async () => {
  const fight = await stage("landslip", { invulnerable: true });
  const floors = [1, 2, 3].map(() => {
    fight.advance(3.5);
    const floor = fight.scene().zones.flatMap(({ shape, span }) => (shape === "ring" ? span : []));
    fight.hit(fight.boss, 1e6);
    return floor;
  });
  expect(floors).toEqual([[680], [584], [488]]);
});
