import { expect, it } from "vitest";
import { NO_CONTROLS } from "../../src/client/index.ts";
import { Tutorial } from "../../web/hud/help/tutorial.ts";

it("ends three seconds of the fight after the player has moved and fired, and so outlasts a held start", () => {
  const tutorial = new Tutorial();
  expect(tutorial.isOver({ ...NO_CONTROLS, moveX: 1 }, 5000)).toBe(false);
  for (let frame = 0; frame < 1000; frame++) expect(tutorial.isOver({ ...NO_CONTROLS, fire: true }, 1)).toBe(false);
  expect([tutorial.isOver(NO_CONTROLS, 90), tutorial.isOver(NO_CONTROLS, 91)]).toEqual([false, true]);
});
