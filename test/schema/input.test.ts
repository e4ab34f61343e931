import { Metadata } from "@colyseus/schema";
import { expect, it } from "vitest";
import { WIRE_CLASSES } from "../../scripts/surface/wire.ts";
import { fieldSizesOf } from "../../src/colyseus/frames.ts";
import { BUTTONS, NO_CONTROLS, packButtons } from "../../src/motion/index.ts";
import { ShipInput } from "../../src/schema/index.ts";
import { inputOf } from "../../src/schema/input.ts";

const { fields } = WIRE_CLASSES.find(({ name }) => name === "ShipInput") ?? expect.unreachable();

it("the input's boolean fields are the buttons, in order", () => {
  expect(fields.flatMap(({ name, type }) => (type === "boolean" ? name : []))).toEqual(BUTTONS);
});

it("the frame guard knows the size of each of its fields", () => {
  expect(fieldSizesOf(ShipInput)).toEqual(fields.map(({ type }) => (type === "boolean" ? 1 : 4)));
});

it("each field's value reaches the control of its name, and each button its bit", () => {
  const names = Object.keys(Metadata.getFields(ShipInput));
  for (const [index, name] of names.entries()) {
    const input = inputOf(Float64Array.from(names, (_, at) => Number(at === index)));
    const isButton = BUTTONS.includes(name as never);
    expect(input).toEqual({ ...NO_CONTROLS, [name]: isButton || 1 });
    expect(packButtons(input)).toBe(isButton ? 1 << BUTTONS.indexOf(name as never) : 0);
  }
});
