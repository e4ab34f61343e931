import { expect, it } from "vitest";
import { sceneAt } from "../../src/client/index.ts";
import { overlap, placeIndicator } from "../../web/render/markers/off-screen/placement.ts";
import { indicatorsIn } from "../../web/render/markers/off-screen/targets.ts";
import { near, startFight } from "../support/fight.ts";
import { snapshot } from "../sync/wire.ts";

const screen = { widthPx: 640, heightPx: 300 };
const sizes = { arrowPx: 30, labelPx: 120 };
const hud = [
  { left: 0, top: 0, right: 190, bottom: 160 },
  { left: 190, top: 0, right: 640, bottom: 100 },
  { left: 430, top: 100, right: 640, bottom: 300 },
];

it("an arrow is at the edge where that is free, and otherwise on the screen, clear of the HUD and on its own side", () => {
  expect(placeIndicator(screen, Math.PI, sizes, []).arrow).toEqual(near(23, 150));
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
    const { arrow, boxes } = placeIndicator(screen, angle, sizes, hud);
    expect(boxes.filter((box) => hud.some((part) => overlap(box, part)))).toEqual([]);
    expect(boxes.filter(({ left, top, right, bottom }) => Math.min(left, top, 640 - right, 300 - bottom) < 0)).toEqual(
      [],
    );
    expect((arrow.x - 320) * Math.cos(angle) + (arrow.y - 150) * Math.sin(angle)).toBeGreaterThan(0);
  }
});

it("points into a zone to stand in, and not into one to keep out of", () => {
  const zone = { pattern: "zone", on: "self", telegraph: 5, radius: 200, damage: 1 };
  const ring = { ...zone, shape: "ring", innerRadius: 160, advice: "stand" };
  const fight = startFight({ abilities: { blast: zone, tower: { ...zone, advice: "stand" }, ring } });
  for (const ability of ["blast", "tower", "ring"]) fight.cast(ability);
  const pointers = indicatorsIn(sceneAt(snapshot(fight), fight.sim.tick), new Map(), [], { x: 0, y: 0 });
  expect(pointers).toMatchObject([
    { text: "Stand here", ...near(0, -500) },
    { text: "Stand here", ...near(0, -420) },
    { text: "Core" },
  ]);
});
