import { mix, parseColour, SHIELD, toCss } from "../../art/colour.ts";
import { backgroundColour, theme } from "../../assets/theme.ts";

/** The style sheet's `--dim`. */
const DIM = 0x98a4cc;

type Ground = "floor" | "wall" | "edge" | "obstacle" | "pit" | "pitEdge";

/** Shades of the pack's own colours. */
export function minimapColours(): Record<Ground, string> {
  const { dim, shield } = theme().colors ?? {};
  const stone = (share: number): string => toCss(mix(backgroundColour(), parseColour(dim) ?? DIM, share));
  const water = (share: number): string => toCss(mix(backgroundColour(), parseColour(shield) ?? SHIELD, share));
  return {
    ...{ floor: stone(0.25), wall: stone(0), edge: stone(0.85), obstacle: stone(0.4) },
    ...{ pit: water(0.05), pitEdge: water(0.55) },
  };
}
