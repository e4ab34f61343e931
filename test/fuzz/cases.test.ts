import { expect, it } from "vitest";
import { planCase } from "../../fuzz/cases/case.ts";
import { Dice } from "../../fuzz/cases/dice.ts";
import { soundMessage } from "../../fuzz/cases/frames.ts";
import { encodeFrame } from "../../fuzz/send/encode.ts";
import { loadFuzzContent, MESSAGE_TYPES } from "../../fuzz/surface.ts";
import { isAcceptableFrame } from "../../src/colyseus/frames.ts";

const content = await loadFuzzContent();

it("plans a case from its seed and its number alone", () => {
  const first = planCase(content, "a", 7);
  const others = [planCase(content, "a", 8), planCase(content, "b", 7)];
  expect(planCase(content, "a", 7)).toEqual(first);
  for (const { steps } of others) expect(steps).not.toEqual(first.steps);
});

it("writes each sound message so that the guard lets it by, as a map and as a record", () => {
  const dice = new Dice("a");
  const frames = MESSAGE_TYPES.flatMap((type) => dice.list(50, 50, () => soundMessage(dice, content, type)));
  expect(frames.filter((frame) => !isAcceptableFrame(encodeFrame(frame, {}), []))).toEqual([]);
});
