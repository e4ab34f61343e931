import { pointAt } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import { pick } from "../random.ts";

const HEADINGS = { west: 0, north: Math.PI / 2, east: Math.PI, south: -Math.PI / 2 } as const;
const SIDES = ["north", "east", "south", "west"] as const;
/** Bullets are spent as soon as they are outside, so the wall starts just within. */
const INSET = 10;

export const wall = defineAbility({
  id: "wall",
  description: "A line of bullets with gaps, crossing the arena. In a circle it spans the largest square that fits.",
  params: (p) => ({
    bullet: p.bullet(),
    from: p.choice([...SIDES, "random"], "random"),
    spacing: p.number(44, { min: 10, max: 1000 }).describe("Between two bullets."),
    gaps: p.count(3, { min: 0, max: 32 }).describe("Each lies at random in its own stretch of the wall."),
    gapWidth: p.distance(220),
  }),

  onCast({ params, fight, telegraphTicks }) {
    const { arena } = fight;
    const side = params.from === "random" ? pick(() => fight.random(), SIDES) : params.from;
    const angle = HEADINGS[side];
    const { minX, minY, maxX, maxY } = arena.bounds();
    const [width, depth] =
      side === "north" || side === "south" ? [maxX - minX, maxY - minY] : [maxY - minY, maxX - minX];
    const fit = arena.shape === "circle" ? Math.SQRT1_2 : 1;
    const length = width * fit - 2 * INSET;

    const middle = pointAt({ x: arena.cx, y: arena.cy }, angle, INSET - (depth * fit) / 2);
    const count = Math.max(2, Math.floor(length / params.spacing) + 1);
    const spacing = length / (count - 1);
    const step = pointAt({ x: 0, y: 0 }, angle + Math.PI / 2, spacing);
    const stretch = length / params.gaps;
    const gapStarts = Array.from({ length: params.gaps }, (_, gap) => {
      return gap * stretch + fight.random() * Math.max(0, stretch - params.gapWidth);
    });
    fight.fire({
      bullet: params.bullet,
      ...pointAt(middle, angle - Math.PI / 2, length / 2),
      angle,
      count,
      stepX: step.x,
      stepY: step.y,
      isGap: (index) =>
        gapStarts.some((start) => index * spacing >= start && index * spacing <= start + params.gapWidth),
      delayTicks: telegraphTicks,
    });
  },
});
