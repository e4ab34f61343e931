import { expect, it } from "vitest";
import { NO_CONTROLS } from "../../src/client/index.ts";
import { Lesson } from "../../web/hud/help/tutorial.ts";

it("ends three seconds of the fight after the player has moved and fired, and so outlasts a held start", () => {
  const lesson = new Lesson();
  expect(lesson.isOver({ ...NO_CONTROLS, moveX: 1 }, 5000)).toBe(false);
  for (let frame = 0; frame < 1000; frame++) expect(lesson.isOver({ ...NO_CONTROLS, fire: true }, 1)).toBe(false);
  expect([lesson.isOver(NO_CONTROLS, 90), lesson.isOver(NO_CONTROLS, 91)]).toEqual([false, true]);
});
