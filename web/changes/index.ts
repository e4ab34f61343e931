import type { Scene } from "../../src/client/index.ts";
import { attackChanges } from "./attacks.ts";
import { bodyChanges } from "./bodies.ts";
import type { Change } from "./change.ts";
import { stageChanges } from "./level.ts";

/** Between two scenes of one map. */
export function changesBetween(before: Scene, after: Scene): Change[] {
  return [...bodyChanges(before, after), ...attackChanges(before, after), ...stageChanges(before, after)];
}
