import type { ReplayMark } from "../replay/writer.ts";
import type { RunResult } from "../schema/index.ts";
import type { TunedOptions } from "../sim/run.ts";
import type { Command } from "../sim/step.ts";
import type { SavedIdleTime } from "./idle-timer.ts";
import type { Participant, RunHeader } from "./result.ts";

/** What a run needs besides its content and its journal, as JSON. It changes only as players come, go and choose. */
export interface SavedRun {
  header: RunHeader & Pick<RunResult, "replay">;
  options: Omit<TunedOptions, "content">;
  participants: Omit<Participant, "idle">[];
  /** Those that waited for the next step. */
  commands: Command[];
}

/** How far a run had come when it was saved. Its journal may go further. */
export interface RunProgress {
  tick: number;
  /** For each participant. */
  idle: SavedIdleTime[];
  /** Nothing if it is not being recorded. */
  replay: ReplayMark | undefined;
}
