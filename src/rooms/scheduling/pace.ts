import { TICKS_PER_SECOND } from "../../motion/index.ts";
import { TICKS_PER_PATCH } from "../../schema/index.ts";

/** The time from one patch to the next, and so from one round of all rooms to the next. */
export const PATCH_MS = (1000 * TICKS_PER_PATCH) / TICKS_PER_SECOND;
