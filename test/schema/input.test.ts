import { expect, it } from "vitest";
import { WIRE_CLASSES } from "../../scripts/surface/wire.ts";
import { fieldSizesOf } from "../../src/colyseus/frames.ts";
import { BUTTONS } from "../../src/motion/index.ts";
import { ShipInput } from "../../src/schema/index.ts";

it("the input's boolean fields are the buttons, in order", () => {
  const { fields } = WIRE_CLASSES.find(({ name }) => name === "ShipInput") ?? expect.unreachable();
  expect(fields.flatMap(({ name, type }) => (type === "boolean" ? name : []))).toEqual(BUTTONS);
});

it("the frame guard knows the size of each of its fields", () => {
  expect(fieldSizesOf(ShipInput)).toEqual([4, 4, 4, ...BUTTONS.map(() => 1), 4, 4]);
});
