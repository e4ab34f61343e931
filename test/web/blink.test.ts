import { expect, it } from "vitest";
import { NO_CONTROLS } from "../../src/client/index.ts";
import { Smoother } from "../../src/client/smoothing.ts";
import { predictShip, sceneAt } from "../../src/view/index.ts";
import { paladinScene } from "./heroes.ts";

it("one's own blink is never shown part of the way", async () => {
  const { state } = await paladinScene();
  const own = predictShip(state, 1, [{ ...NO_CONTROLS, ability5: true, aimDistance: 150 }]);
  const startX = state.ships.get("1")?.x ?? 0;
  expect(sceneAt(state, state.tick + 0.5, { own }).ships[0]?.x).toBeCloseTo(startX + 150);
});

it("another ship's short blink is not smoothed", async () => {
  const { ship } = await paladinScene();
  const [smoother, after] = [new Smoother(), { ...ship, x: 150 }];
  for (const [frame, body] of [ship, after].entries()) {
    smoother.beginFrame(frame * 16, true);
    smoother.smooth(body);
  }
  expect(after.x).toBe(150);
});
