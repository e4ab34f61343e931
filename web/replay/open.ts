// First, because it has to run before the format's schemas are built.
import "./jitless.ts";
import { MAX_UNPACKED_BYTES, openReplay, ReplayError } from "../../src/replay/format/index.ts";
import type { Renderer } from "../render/renderer.ts";
import { Reel } from "./reel.ts";
import { ReplayPage } from "./replay-page.ts";

/** Rejects with a `ReplayError`. `onExit` gets the reason, unless the viewer chose to leave. */
export async function openReplayPage(
  file: File,
  renderer: Renderer,
  onExit: (message?: string) => void,
): Promise<ReplayPage> {
  if (file.size > MAX_UNPACKED_BYTES) {
    throw new ReplayError(
      `This file is too large to be a replay: the limit is ${MAX_UNPACKED_BYTES / 1024 / 1024} MB.`,
    );
  }
  const bytes = await file.arrayBuffer().catch((cause) => {
    throw new ReplayError("This file cannot be read. Check that it is still there, and is not a folder.", { cause });
  });
  return new ReplayPage(new Reel(await openReplay(new Uint8Array(bytes))), renderer, onExit);
}
