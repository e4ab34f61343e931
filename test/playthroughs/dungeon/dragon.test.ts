import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { isHurtable, party, playUnadvised, STURDY_BOTS, spot, stage, use } from "./dungeon.ts";

/** Winds the ballista at this place, and fires it. */
function harpoon(fight: StagedFight, seat: number, place: string): void {
  const at = spot(fight, place);
  fight.place(fight.ship(seat), at);
  fight.until(() => fight.bodies("loaded_ballista").some(({ x }) => x === at.x), 15);
  use(fight, seat, at);
}

test("its breath burns a hero in the open, but not one behind a pillar or a knight's shield", async () => {
  const heroes = party("knight", "mage", "ranger", "cleric");
  const fight = await stage({ boss: "dragon", party: heroes, invulnerable: true });
  const { x, y } = spot(fight, "middle");
  const takePlaces = (): void => {
    fight.place(fight.ship(1), { x, y: y + 200 });
    fight.place(fight.ship(2), { x, y: y + 300 });
    fight.place(fight.ship(3), { x: x + 180, y: y + 180 });
    fight.place(fight.ship(4), { x: x - 180, y: y + 180 });
  };
  fight.until(() => {
    takePlaces();
    return fight.events("started", { id: "breath" }).length > 0;
  });
  fight.handToBot(4);
  fight.advance(2.5);
  fight.hold(1, { aimAt: fight.boss, ability1: true });
  fight.advance(3);
  expect([1, 2, 3, 4].map((seat) => fight.damageTo(fight.ship(seat), "breath") > 0)).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(fight.control.sees(fight.boss, fight.ship(2))).toBe(true);
});

test.each([
  ["together", 0, [50, 50, 50, 50]],
  ["apart", 250, [0, 0, 0, 200]],
])("a meteor is shared by those under it: four who stand %s", async (_, gap, damage) => {
  const fight = await stage({ boss: "dragon", phase: "grounded", party: 4, invulnerable: true });
  fight.until(() => fight.events("started", { id: "great_meteor" }).length > 0);
  const { x, y } = spot(fight, "start");
  for (const seat of [1, 2, 3, 4]) fight.place(fight.ship(seat), { x: x + gap * (seat - 2.5), y });
  fight.advance(4.2);
  const taken = [1, 2, 3, 4].map((seat) => fight.damageTo(fight.ship(seat), "great_meteor"));
  expect(taken.toSorted((a, b) => a - b)).toEqual(damage);
});

test("it tears one harpoon loose, and crashes with two", async () => {
  const fight = await stage({ boss: "dragon", phase: "aloft", party: 2, invulnerable: true });
  fight.advance(2);
  harpoon(fight, 1, "ballista_west");
  fight.place(fight.ship(1), spot(fight, "start"));
  fight.advance(1);
  expect(fight.scene().zones.filter(({ mechanic }) => mechanic.cause.endsWith("harpoon_chain"))).toHaveLength(1);
  fight.advance(7);
  expect([fight.bodies("ballista").length, isHurtable(fight)]).toEqual([2, false]);

  fight.place(fight.ship(2), spot(fight, "ballista_east"));
  harpoon(fight, 1, "ballista_west");
  harpoon(fight, 2, "ballista_east");
  fight.advance(1);
  expect([fight.phase, fight.stacks(fight.boss, "staggered"), isHurtable(fight)]).toEqual(["grounded", 1, true]);
  expect([fight.events("landed", { id: "crash" }).length, fight.scene().advice ?? []]).toEqual([1, []]);
  expect(fight.scene().zones.filter(({ mechanic }) => mechanic.cause.endsWith("harpoon_chain"))).toEqual([]);
});

test("a lone hero has time to fire both ballistas", async () => {
  const fight = await stage({ boss: "dragon", phase: "aloft", party: [{ ship: "mage", bot: "competent" }] });
  fight.until(() => fight.phase === "grounded", 40);
  expect(fight.events("used")).toHaveLength(2);
});

test("a party that leaves the ballistas alone loses", async () => {
  expect(playUnadvised(await stage({ boss: "dragon", phase: "aloft", party: STURDY_BOTS }))).toBe("defeat");
});
