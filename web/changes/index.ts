import type { Scene } from "../../src/client/index.ts";
import { attackChanges } from "./attacks.ts";
import { bodyChanges } from "./bodies.ts";
import type { Change } from "./change.ts";
import { levelChanges } from "./level.ts";

/**
 * What has happened between two scenes of one map.
 *
 * The client library's `session.on` events cannot stand in for this. They come with each patch, for what the server
 * has confirmed. Effects and sounds must match the frame that is drawn, which is predicted some ticks ahead, and need
 * moments that no patch has, such as a bullet's hit. A replay also has scenes, but no session.
 */
export function changesBetween(before: Scene, after: Scene): Change[] {
  return [...bodyChanges(before, after), ...attackChanges(before, after), ...levelChanges(before, after)];
}
