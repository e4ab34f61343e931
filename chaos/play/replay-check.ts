import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../loadtest/faults.ts";
import type { RunResult } from "../../src/client/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";

/** What keeps this file from being the whole, verified replay of this result, if anything. */
export async function findReplayFault(file: Uint8Array, result: RunResult): Promise<string | undefined> {
  try {
    const replay = await openReplay(file);
    if (replay.isCut) return `its replay is cut off after tick ${replay.lastTick}.`;
    if (!isDeepStrictEqual(replay.verdict?.result, { ...result, metadata: null }))
      return `its replay has ${replay.verdict ? "another" : "no"} result.`;
    const { status, message } = await verifyReplay(replay);
    return status === "verified" ? undefined : `its replay does not verify. ${message}`;
  } catch (error) {
    return messageOf(error);
  }
}
