import path from "node:path";
import { expect, test } from "vitest";
import { checkReplay } from "../../chaos/play/replay-check.ts";
import { recordRun, rewrite, scratchFolder } from "../support/replay.ts";
import { roomContent } from "../support/server.ts";

const findReplayFault = async (...given: Parameters<typeof checkReplay>) => (await checkReplay(...given)).fault;

test("passes only the whole replay of this very result", async () => {
  const file = path.join(await scratchFolder(), "run.replay");
  const { result, bytes } = await recordRun(file, { content: roomContent(), seed: "a", mode: "boss" }, 2, 200);
  const faultOf = async (edit: Parameters<typeof rewrite>[1]) => findReplayFault(await rewrite(bytes, edit), result);

  expect(await findReplayFault(bytes, result)).toBeUndefined();
  expect(await findReplayFault(bytes, { ...result, outcome: "victory" })).toMatch(/has another result/);
  expect(await findReplayFault(new Uint8Array(), result)).toMatch(/not a Bossroom replay/);
  expect(await findReplayFault(bytes.subarray(0, -1), result)).toMatch(/cut off/);
  expect(await faultOf((_header, _content, segments) => delete segments.at(-1)?.isLast)).toMatch(/cut off/);
  expect(await faultOf((_header, _content, segments) => delete segments.at(-1)?.verdict)).toMatch(/has no result/);
  expect(await faultOf((_header, _content, segments) => segments.splice(1, 1))).toMatch(/does not follow on/);
  expect(await faultOf((_header, _content, segments) => segments[1]?.hashes.reverse())).toMatch(/does not verify/);
});

test("tells a replay that lacks only its victory's pause from a faulty one", async () => {
  const file = path.join(await scratchFolder(), "run.replay");
  const { result, bytes } = await recordRun(
    file,
    { content: roomContent(), seed: "a", mode: "boss", boss: "paper" },
    1,
    900,
  );
  const cut = await rewrite(bytes, (_header, _content, segments) => delete segments.at(-1)?.isLast);
  expect(await checkReplay(bytes, result)).toEqual({ endsInPause: false });
  expect(await checkReplay(cut, result)).toEqual({ endsInPause: true });
});
