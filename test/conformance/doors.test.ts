import { expect, it, vi } from "vitest";
import { answer } from "../../scripts/conformance/answer.ts";
import { checkRecording } from "../../src/conformance/check.ts";
import { readRecording } from "../../src/conformance/kit.ts";

vi.mock(import("../../src/map/doorways.ts"), async (original) => ({
  ...(await original()),
  outOfDoor: () => undefined,
}));

it("fails a client that leaves its ship in a door that closes", async () => {
  const recording = readRecording("doors");
  const { mistakes } = checkRecording(recording, await answer(recording), ["prediction"]);
  expect(mistakes).toContainEqual(expect.stringMatching(/scene\.ships\[\d\]\.[xy] is/));
});
