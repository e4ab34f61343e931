import { expect, it } from "vitest";
import { DISABLES, type ShipView } from "../../src/client/index.ts";
import { impairmentOf } from "../../web/scene/ships.ts";

it.each([
  [{}, undefined],
  [{ side: "hostile", steered: true }, "Turned"],
  [{ attachedTo: 12, steered: true }, "Held"],
  [{ disables: DISABLES.fire | DISABLES.cast }, "Cannot fire or cast"],
  [{ disables: DISABLES.move | DISABLES.fire }, "Disabled"],
  [{ disables: DISABLES.dash, kind: { disables: DISABLES.dash } }, undefined],
  [
    {
      disables: DISABLES.fire | DISABLES.cast,
      slots: [{ cast: {}, ability: { status: { disables: DISABLES.fire } } }],
    },
    "Cannot cast",
  ],
])("a ship with %o is labelled %s", (ship, label) => {
  expect(impairmentOf({ kind: {}, ...ship } as ShipView)).toBe(label);
});
