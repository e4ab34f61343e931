import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../loadtest/errors.ts";
import type { RunResult } from "../../src/client/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import type { ReplayCheck } from "../observations.ts";

/** Whether this file is the whole, verified replay of this result. */
export async function checkReplay(file: Uint8Array, result: RunResult): Promise<ReplayCheck> {
  try {
    const replay = await openReplay(file);
    const { isCut, lastTick, verdict } = replay;
    if (isCut && verdict?.result.outcome !== "victory")
      return { fault: `its replay is cut off after tick ${lastTick}.` };
    if (!isDeepStrictEqual(verdict?.result, { ...result, metadata: null }))
      return { fault: `its replay has ${verdict ? "another" : "no"} result.` };
    const { status, message } = await verifyReplay(replay);
    return status === "verified" ? { endsInPause: isCut } : { fault: `its replay does not verify. ${message}` };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
