import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

test("the knell hits a ship that it sees, and not one behind a tomb", async () => {
  const fight = await stage("sexton", { party: [{ ship: "knight" }, { ship: "knight" }] });
  const { x, y } = fight.control.map?.points("boss")[0] ?? expect.fail("The map has no boss.");
  fight.until(() => {
    for (const body of fight.control.bodies("adds")) fight.control.despawn(body);
    for (const ship of fight.control.bodies("ships")) fight.control.setHealth(ship, ship.maxHp);
    fight.place(fight.boss, { x, y });
    fight.place(fight.ship(1), { x: x - 400, y });
    fight.place(fight.ship(2), { x: x + 384, y: y - 432 });
    return fight.events("landed", { id: "knell" }).length;
  });
  fight.advance(0.2);
  expect([1, 2].map((seat) => fight.damageTo(fight.ship(seat), "knell") > 0)).toEqual([true, false]);
});

test("bots hide from the knell", async () => {
  const fight = await stage("sexton", { party: Array.from({ length: 4 }, () => ({ bot: "competent" })) });
  fight.until(() => fight.events("landed", { id: "knell" }).length === 2, 90);
  fight.advance(0.2);
  expect(fight.events("damaged", { cause: "knell" }).length).toBeLessThanOrEqual(1);
});
