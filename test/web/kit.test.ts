import { expect, it } from "vitest";
import type { Scene, ShipView, SlotView, ZoneView } from "../../src/client/index.ts";
import { changesBetween } from "../../web/changes/index.ts";
import { slotDisplays } from "../../web/hud/abilities/slot-display.ts";
import { temporaryStatuses } from "../../web/scene/statuses.ts";
import { kitOfShip } from "../../web/text/kit.ts";
import { paladinScene } from "./heroes.ts";

const CAST = { progress: 0.5, charging: true, ticksLeft: undefined, angle: 0, goal: undefined };

function withSlot(ship: ShipView, button: string, change: Partial<SlotView>): ShipView {
  return { ...ship, slots: (ship.slots ?? []).map((slot) => (slot.button === button ? { ...slot, ...change } : slot)) };
}

it.each<[Partial<SlotView>, object]>([
  [{}, { state: "ready", share: 1, timer: "", charges: "●●" }],
  [
    { charges: 1, ticksToCharge: 900 },
    { state: "ready", share: 0.5, timer: "", charges: "●○" },
  ],
  [
    { charges: 0, ticksLeft: 45, ticksToCharge: 45 },
    { state: "cooling", timer: "2", charges: "○○" },
  ],
  [{ affordable: false }, { state: "unaffordable" }],
  [{ blocked: true }, { state: "blocked" }],
  [{ comboTicksLeft: 5 }, { state: "combo" }],
  [{ cast: CAST }, { state: "casting", share: 0.5 }],
  [{ cast: { ...CAST, progress: 1 } }, { state: "active" }],
])("a slot with %o shows %o", async (change, face) => {
  const { scene, ship } = await paladinScene();
  const faces = slotDisplays(withSlot(ship, "ability5", change), scene.kinds);
  expect(faces.find(({ button }) => button === "ability5")).toMatchObject(face);
});

it("a kit lists the weapon first and passives last, and a passive is no debuff", async () => {
  const { scene, ship } = await paladinScene();
  expect(kitOfShip(ship, scene.kinds).map(({ name, facts }) => `${name}: ${facts}`)).toEqual([
    "Bow: Weapon · Charge",
    "Block: Hold",
    "Meteor: 40 Mana",
    "Mend: ",
    "Veil: Toggle",
    "Hop: 2 charges · 60 s cooldown",
    "Jab: Combo",
    "Calm: Passive",
  ]);
  expect(temporaryStatuses(ship)).toEqual([]);
});

it("a swing lands once, though it gets its id later", async () => {
  const { scene } = await paladinScene();
  const withSwing = (id: string): Scene => ({ ...scene, zones: [{ id, key: "jab 3", progress: 1 } as ZoneView] });
  expect(changesBetween(scene, withSwing(""))).toMatchObject([{ type: "zoneLanded" }]);
  expect(changesBetween(withSwing(""), withSwing("7"))).toEqual([]);
});

it("a blink is seen, and so is the charge that it took, but fast flight is no blink", async () => {
  const { scene, ship } = await paladinScene();
  const typesAfter = (next: ShipView) =>
    changesBetween({ ...scene, ships: [ship] }, { ...scene, tick: scene.tick + 2, ships: [next] }).map(
      ({ type }) => type,
    );
  const spent = withSlot(ship, "ability5", { charges: 1, ticksToCharge: 1800 });
  expect(typesAfter({ ...spent, x: 200 })).toEqual(["shipCast", "abilityUsed", "shipBlinked"]);
  expect(typesAfter({ ...ship, x: 120, vx: 1800 })).toEqual([]);
});
