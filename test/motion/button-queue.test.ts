import fc from "fast-check";
import { expect, test } from "vitest";
import { BUTTONS, ButtonQueue, NO_CONTROLS, packButtons, withButtons } from "../../src/motion/index.ts";

/** Each group of `0`s and `1`s is added before one input is taken. */
function taken(groups: string): string {
  const queue = new ButtonQueue();
  const inputs = groups.split(" ").map((group) => {
    for (const state of group) queue.add({ ...NO_CONTROLS, ability6: state === "1" });
    return Number(queue.take(NO_CONTROLS).ability6 === true);
  });
  return inputs.join(" ");
}

test.each([
  ["a tap among skipped inputs", "0 010 0 0", "0 1 0 0"],
  ["a release among them", "1 101 1 1", "1 0 1 1"],
  ["a release, a press and a release", "1 1010 0 0 0", "1 0 1 0 0"],
  ["a hold that goes on through them", "1 1111 1", "1 1 1"],
  ["no more than one tap of many", "0 1010101010 0 0 0", "0 1 0 0 0"],
])("keeps %s", (_, groups, inputs) => {
  expect(taken(groups)).toBe(inputs);
});

test("passes inputs that come one at a time unchanged, and always comes to rest on the last", () => {
  const bits = fc.integer({ min: 0, max: 2 ** BUTTONS.length - 1 });
  const property = fc.property(fc.array(bits), fc.array(bits, { minLength: 1 }), (single, skipped) => {
    const queue = new ButtonQueue();
    const take = () => packButtons(queue.take(NO_CONTROLS));
    for (const one of single) {
      queue.add(withButtons(NO_CONTROLS, one));
      expect(take()).toBe(one);
    }
    for (const one of skipped) queue.add(withButtons(NO_CONTROLS, one));
    expect([take(), take(), take()].at(-1)).toBe(skipped.at(-1));
  });
  fc.assert(property, { seed: 1 });
});
