import path from "node:path";
import { expect, it } from "vitest";
import { openReplay } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import type { TunedOptions } from "../../src/sim/run.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";

const level = { kind: "boss", boss: "paper" };
const content = roomContent([{ runs: { trek: { levels: [level, level] } } }]);

it.each([
  { played: 2, claimed: 2, status: "verified" },
  { played: 2, claimed: 1, status: "differs" },
  { played: undefined, claimed: 2, status: "differs" },
  // As dev mode recorded it before results had the field.
  { played: 2, claimed: undefined, status: "verified" },
])("a run from level $played whose result says $claimed: $status", async ({ played, claimed, status }) => {
  const options: TunedOptions = { content, seed: "seed", mode: "trek", startLevel: played };
  const { bytes, result } = await recordRun(path.join(await scratchFolder(), "run.replay"), options, 1, 60);
  expect(result.startLevel).toBe(played);
  const file = await rewrite(bytes, (_header, _content, segments) => {
    for (const { verdict } of segments) Object.assign(verdict?.result ?? {}, { startLevel: claimed });
  });
  const message = expect.stringContaining(status === "differs" ? "startLevel" : "so do the outcome");
  expect(await verifyReplay(await openReplay(file))).toMatchObject({ status, message });
});
