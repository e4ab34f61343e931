import type { StagedShip } from "bossroom/testing";
import { expect, test } from "vitest";
import { hitsOn, start } from "./cookbook.ts";

const expedition = (party: StagedShip[], invulnerable = true) => start({ mode: "expedition", party, invulnerable });

test("after a level, each player takes one of three upgrades, or is given the first after 20 s", async () => {
  const fight = await expedition([{ ship: "knight" }, { ship: "lancer" }]);
  expect(() => fight.chooseUpgrade(1, "whetstone")).toThrow("no upgrade to choose");
  fight.until(() => fight.offer(2).length);
  const [offered, since] = [fight.offer(2), fight.seconds];
  expect(offered.toSorted()).toEqual(["light_boots", "thick_hide", "whetstone"]);
  expect(() => fight.chooseUpgrade(2, "long_blade")).toThrow("not on offer");
  const chosen = fight.offer(1).at(-1) ?? "";
  fight.chooseUpgrade(1, chosen);
  fight.until(() => fight.scene().level.number === 2);
  expect(fight.seconds - since).toBeCloseTo(20, 0);
  expect(fight.result().players.map(({ upgrades }) => upgrades)).toEqual([[chosen], [offered[0]]]);
  expect(fight.stacks(fight.ship(), chosen)).toBe(1);
});

test.each([
  ["knight", "long_blade", "fire", { preview: { reach: 160 } }],
  ["mage", "wide_crater", "ability1", { preview: { reach: 200 } }],
  ["engineer", "spare_parts", "ability1", { maxCharges: 3 }],
] as const)("a %s's own %s changes its kit", async (ship, upgrade, button, slot) => {
  const fight = await expedition([{ ship, loadout: { upgrades: [upgrade] } }]);
  fight.advance(0.1);
  expect(fight.slot(1, button)).toMatchObject(slot);
});

test("upgrades add up: barbs and a whetstone make a full draw 86.25", async () => {
  const fight = await start({
    mode: "training",
    party: [{ ship: "ranger", loadout: { upgrades: ["barbs", "whetstone"] } }],
  });
  const dummy = fight.until(() => fight.bodies("training_dummy")[0]);
  fight.hold(1, { aimAt: dummy, fire: true });
  fight.advance(1);
  fight.hold(1, { aimAt: dummy });
  fight.advance(0.5);
  expect(hitsOn(fight, dummy, "longbow")).toEqual([86.25]);
});

test("the chest opens for a ship beside it, and not from afar", async () => {
  const fight = await expedition([{ ship: "knight" }, { ship: "mage" }]);
  const chest = fight.until(() => fight.bodies("chest")[0]);
  fight.place(fight.ship(1), { x: chest.x - 100, y: chest.y });
  fight.place(fight.ship(2), { x: chest.x + 80, y: chest.y });
  fight.press(1, "use");
  expect(fight.bodies("chest")).toEqual([chest]);
  fight.press(2, "use");
  expect(fight.bodies("chest")).toEqual([]);
  expect([1, 2].map((seat) => fight.stacks(fight.ship(seat), "whetstone"))).toEqual([0, 1]);
  expect(fight.result().players.map(({ awards }) => awards?.chests)).toEqual([undefined, 1]);
});

test("a rally calls a bot over, but not twice in 10 s, nor without a spot", async () => {
  const fight = await expedition([{ ship: "knight" }, { ship: "ranger", bot: "competent" }]);
  const spot = { x: -700, y: 0 };
  expect(() => fight.send(1, "rally", { spot: "here" })).toThrow("spot");
  fight.send(1, "rally", { spot });
  fight.advance(3.5);
  expect(Math.hypot(fight.ship(2).x - spot.x, fight.ship(2).y - spot.y)).toBeLessThan(250);
  expect(() => fight.send(1, "rally", { spot })).toThrow("Too many");
});

test("the backend can bless the party, and a player cannot", async () => {
  const fight = await expedition([{ ship: "knight" }], false);
  const chest = fight.until(() => fight.bodies("chest")[0]);
  fight.until(() => !fight.scene().ships[0]?.invulnerable);
  fight.hit(fight.ship(), 160, chest);
  const hull = fight.ship().hp;
  expect(() => fight.send(1, "blessing", { health: 50 })).toThrow("blessing");
  fight.signal("blessing", { health: 50 });
  expect(fight.ship().hp - hull).toBe(50);
  expect(fight.scene().cues.map(({ text }) => text)).toContain("The party is blessed");
});

test("a party of bots opens the chest, and chooses its upgrades at once", async () => {
  const party = ["knight", "mage", "ranger", "cleric"].map((ship) => ({ ship, bot: "competent" }) as const);
  const fight = await expedition(party, false);
  fight.until(() => fight.scene().level.number === 2, 30);
  const { players } = fight.result();
  expect(players.map(({ upgrades }) => upgrades?.length)).toEqual([1, 1, 1, 1]);
  expect(players.flatMap(({ awards }) => awards?.chests ?? [])).toEqual([1]);
});
