import type * as motion from "../motion/index.ts";
import * as view from "../view/index.ts";

/** A map's walls as they stand. */
export type Walls = Pick<motion.Walls, "blocksSight" | "lengthOfRay" | "near">;

/** Unset outside a map. */
export const wallsIn: (scene: Pick<view.Scene, "map">) => Walls | undefined = view.wallsIn;
