import { Encoder } from "@colyseus/schema";
import { expect, it } from "vitest";
import { decodeReferenceFight } from "../../bench/fight/accuracy.ts";
import { loadPhysics } from "../../src/sim/index.ts";

it("twenty seconds of the reference fight take exactly these bytes, and decode to within 4 units", async () => {
  await loadPhysics();
  Encoder.BUFFER_SIZE = 128 * 1024;
  const { patchBytes, worstError } = decodeReferenceFight(600);
  expect(worstError).toBeLessThanOrEqual(4);
  expect(patchBytes).toMatchInlineSnapshot(`97474`);
});
