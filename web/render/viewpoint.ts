import type { SlotMark } from "../input/aiming.ts";

/** Who the scene is drawn for. */
export interface Viewpoint {
  /** The ship that the camera follows. Without one, it follows the party. */
  seat: number | undefined;
  /** Set if that ship is the viewer's own, and not one that they watch. */
  isPlayer?: boolean;
  /** By seat. */
  names: ReadonlyMap<number, string>;
  /** Where the player's casts would go. */
  marks?: readonly SlotMark[];
}
