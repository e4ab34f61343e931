import { VolleyState } from "./attacks.ts";
import { EnemyState, ShipState } from "./bodies.ts";

/** Nearly all that is in a patch is of these, so the encoder gives them its shortest ids. */
export const BUSY_CLASSES: readonly unknown[] = [ShipState, EnemyState, VolleyState];
