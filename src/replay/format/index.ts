export { MAX_UNPACKED_BYTES, openingBytes, REPLAY_EXTENSION, ReplayError } from "./container.ts";
export { Playback } from "./playback.ts";
export type { Moment, ReplayHeader, Verdict } from "./records.ts";
export { openReplay, type Replay } from "./replay.ts";
