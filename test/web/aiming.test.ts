import { describe, expect, it, vi } from "vitest";
import { NO_CONTROLS } from "../../src/client/index.ts";
import { type AimInput, Aiming } from "../../web/input/aiming.ts";
import { BINDINGS } from "../../web/input/bindings.ts";
import { TouchButtons } from "../../web/input/devices/touch-buttons.ts";
import { Pinger } from "../../web/input/pinger.ts";
import { aimPing } from "../../web/input/targets.ts";
import { paladinScene } from "./heroes.ts";

const NORTH = -Math.PI / 2;

async function aimed() {
  const { scene, ship } = await paladinScene();
  const aiming = new Aiming();
  const frame = (input: Partial<AimInput>, elapsedMs = 16) =>
    aiming.controls({ ...NO_CONTROLS, device: "gamepad", ...input }, scene, ship, elapsedMs);
  return { scene, ship, aiming, frame };
}

it("no key or pad button does two things", () => {
  const all = Object.values(BINDINGS).flatMap(({ keys, pad }) => [...keys, ...pad]);
  expect(new Set(all).size).toBe(all.length);
});

describe("aiming", () => {
  it("sends a distance only around a press that needs one", async () => {
    const { frame } = await aimed();
    const cursor = { x: 300, y: 0 };
    expect(frame({ cursor, ability1: true })).toEqual({ ...NO_CONTROLS, ability1: true });
    expect(frame({ cursor, ability2: true })).toEqual({ ...NO_CONTROLS, ability2: true, aimDistance: 300 });
    expect(frame({ cursor }, 1000).aimDistance).toBe(300);
    expect(Array.from({ length: 10 }, () => frame({ cursor })).at(-1)).toEqual(NO_CONTROLS);
  });

  it("takes a tilt as a share of the range and, without one, the nearest enemy", async () => {
    expect((await aimed()).frame({ ability2: true })).toMatchObject({ aim: NORTH, aimDistance: 400 });
    const stick = { angle: 0, share: 0.5 };
    expect((await aimed()).frame({ ability2: true, stick })).toMatchObject({ aim: 0, aimDistance: 300 });
  });

  it("does not blink into the nearest enemy", async () => {
    expect((await aimed()).frame({ ability5: true, aim: 1 })).toEqual({ ...NO_CONTROLS, ability5: true, aim: 1 });
  });

  it("keeps a charged weapon's aim as its stick is let go", async () => {
    const { frame } = await aimed();
    frame({ fire: true, aim: 1, stick: { angle: 1, share: 1 } });
    expect(frame({ aim: 3 })).toMatchObject({ fire: false, aim: 1 });
    expect(Array.from({ length: 10 }, () => frame({ aim: 3 })).at(-1)?.aim).toBe(3);
  });

  it.each<[string, Partial<AimInput>, number | undefined, number]>([
    ["nearest the pointer", { cursor: { x: 150, y: 20 } }, undefined, 2],
    ["that the stick points at", { stick: { angle: 0.2, share: 0.1 } }, undefined, 2],
    ["most hurt, if the stick points at none", { stick: { angle: NORTH, share: 1 } }, undefined, 3],
    ["most hurt, wherever a thumb is shooting", { device: "touch", stick: { angle: 0, share: 1 } }, undefined, 3],
    ["whose frame was picked", { cursor: { x: 150, y: 20 } }, 1, 1],
  ])("helps the ally %s", async (_, input, picked, ally) => {
    const { scene, aiming, frame } = await aimed();
    Object.assign(scene.ships[2] ?? {}, { hull: 10 });
    aiming.picked = picked;
    expect(frame({ ability3: true, ...input }).ally).toBe(ally);
  });

  it("marks on a touch screen only what a finger is on", async () => {
    const { scene, ship, aiming, frame } = await aimed();
    frame({ device: "touch" });
    expect(aiming.marks(scene, ship)).toEqual([]);
    frame({ device: "touch", finger: { action: "ability2", drag: { angle: 0, share: 1 } } });
    expect(aiming.marks(scene, ship)).toMatchObject([{ isActive: true, area: { x: 600, y: 0, reach: 80 } }]);
  });
});

describe("a touch button that is aimed first", () => {
  const at = (clientX: number) => ({ pointerId: 1, clientX, clientY: 0 });

  it.each([
    ["casts as the finger lifts", [-70], false, true],
    ["is called off by dragging back", [-70, 0], false, false],
    ["casts nothing if the touch is cancelled", [-70], true, false],
  ])("%s", (_, path, isCancelled, casts) => {
    const buttons = new TouchButtons();
    buttons.press(at(0), "ability2", true, 100);
    for (const x of path) buttons.drag(at(x));
    expect(buttons.read().ability2).toBe(false);
    buttons.lift(at(0), isCancelled);
    expect([buttons.read().ability2, buttons.read().ability2]).toEqual([casts, false]);
  });
});

describe("a ping", () => {
  it("is for attack on an enemy, look on the ground and help when down", async () => {
    const { scene, ship } = await paladinScene();
    expect(aimPing(scene, ship, { cursor: { x: 50, y: -400 } })).toEqual({ kind: "attack", on: scene.enemies[0]?.id });
    expect(aimPing(scene, ship, { cursor: { x: 500, y: 0 } })).toEqual({ kind: "look", at: { x: 500, y: 0 } });
    expect(aimPing(scene, { ...ship, downed: true }, {})).toEqual({ kind: "help", on: 1 });
  });

  it("is sent once a press, and not again soon after one is declined", async () => {
    const [pinger, send] = [new Pinger(), vi.fn(async () => "Too many.")];
    for (const nowMs of [0, 300, 600, 1200]) {
      for (const isDown of [true, true, false]) pinger.update(isDown, nowMs, send);
      await Promise.resolve();
    }
    expect(send).toHaveBeenCalledTimes(2);
  });
});
