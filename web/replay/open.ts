// First, because it has to run before the format's schemas are built.
import "./zod-without-eval.ts";
import { MAX_UNPACKED_BYTES, openReplay, ReplayError } from "../../src/replay/format/index.ts";
import { ReplayScenes } from "./replay-scenes.ts";

export { ReplayPage } from "./replay-page.ts";

/** Rejects with a `ReplayError`. */
export async function openReplayFile(file: File): Promise<ReplayScenes> {
  if (file.size > MAX_UNPACKED_BYTES) {
    throw new ReplayError(
      `This file is too large to be a replay: the limit is ${MAX_UNPACKED_BYTES / 1024 / 1024} MB.`,
    );
  }
  const bytes = await file.arrayBuffer().catch((cause) => {
    throw new ReplayError("This file cannot be read. Check that it is still there, and is not a folder.", { cause });
  });
  return new ReplayScenes(await openReplay(new Uint8Array(bytes)));
}
