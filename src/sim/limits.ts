import { toTicks } from "../motion/index.ts";

export const MAX_SHIPS = 8;
/** Past either of these, a spawn or a volley is skipped and counted. */
export const MAX_ENEMIES = 1000;
export const MAX_BULLETS = 8192;
/** Zones, beams and cues, each. Skipped and counted in the same way. */
export const MAX_MARKINGS = 1024;
export const MAX_RUN_TICKS = toTicks(60 * 60);

export { MIN_WARNING_TICKS } from "../motion/index.ts";

/** Casts under way, for one body and for those from a point. Skipped and counted as markings are. */
export const MAX_CASTS = 1024;
/** Past any of these a script is cut and counted. An effect is ten steps, and each item of a list that is read is one. */
export const MAX_SCRIPT_STEPS = 100_000;
export const MAX_CASCADE_DEPTH = 64;
export const MAX_NESTING = 32;
export const MAX_SEQUENCES = 4096;
export const MAX_LIST_LENGTH = 1024;

/** Rapier keeps bodies apart, so "touching" needs a little slack. */
export const CONTACT_SLACK = 3;
