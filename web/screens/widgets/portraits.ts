import type { BossKind, Kinds, ShipKind } from "../../../src/client/index.ts";
import { bossAppearance, shipAppearance } from "../../art/appearance.ts";
import { portrait } from "../../art/paint-shape.ts";
import { iconOf } from "../../assets/icons.ts";

// The pack's picture, or else its shape at `sizePx`.

export function shipPortrait(ship: ShipKind, sizePx: number): HTMLCanvasElement {
  return iconOf(ship) ?? portrait(shipAppearance(ship), sizePx);
}

export function bossPortrait(boss: BossKind, kinds: Kinds, sizePx: number): HTMLCanvasElement {
  return iconOf(boss) ?? portrait(bossAppearance(boss, kinds), sizePx);
}
