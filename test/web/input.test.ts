import { describe, expect, it } from "vitest";
import { NO_CONTROLS } from "../../src/client/index.ts";
import type { DeviceName } from "../../web/input/bindings.ts";
import { type DeviceState, fromSticks, Latch, pastDeadZone } from "../../web/input/devices/device.ts";
import { PlayerInput } from "../../web/input/player-input.ts";

const CENTRE = { x: 0, y: 0 };

function device(name: DeviceName, aim?: number) {
  const state: DeviceState = { ...NO_CONTROLS, aim };
  return { name, state, read: () => state };
}

describe("input", () => {
  it("counts a tap between two frames once", () => {
    const latch = new Latch<string>();
    latch.press("dash");
    latch.release("dash");
    expect([[...latch.take()], [...latch.take()]]).toEqual([["dash"], []]);
  });

  it("ignores a drifting or broken stick, and caps a full one", () => {
    expect([pastDeadZone(0.1, -0.1), pastDeadZone(Number.NaN, 0), pastDeadZone(0, 3)]).toEqual([
      CENTRE,
      CENTRE,
      { x: 0, y: 1 },
    ]);
  });

  it("points where it flies until the second stick or the trigger takes over", () => {
    const south = { x: 0, y: 1 };
    expect(fromSticks(south, CENTRE, false)).toMatchObject({ aim: Math.PI / 2, fire: false });
    expect(fromSticks(south, { x: 1, y: 0 }, false)).toMatchObject({ aim: 0, fire: true });
    expect(fromSticks(south, CENTRE, true)).toMatchObject({ aim: undefined, fire: true });
  });

  it("does not let a resting mouse take the aim back from a gamepad", () => {
    const [keyboard, gamepad] = [device("keyboard", 1), device("gamepad")];
    const input = new PlayerInput([keyboard, gamepad], "keyboard");
    expect(input.read(CENTRE).aim).toBe(1);
    Object.assign(gamepad.state, { aim: 2, fire: true });
    expect(input.read(CENTRE)).toMatchObject({ aim: 2, fire: true });
    Object.assign(gamepad.state, { aim: undefined, fire: false });
    expect([input.read(CENTRE).aim, input.device]).toEqual([2, "gamepad"]);
    keyboard.state.moveX = 1;
    expect([input.read(CENTRE).aim, input.device]).toEqual([1, "keyboard"]);
  });
});
