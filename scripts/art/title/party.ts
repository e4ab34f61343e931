import { block, disc, overlap, polygon, ring, type Shape, star, stroke, union, without } from "../effects/shapes.ts";
import { ARCANE, type Colour, GOLD, MOSS, WATER } from "../palette.ts";

export interface Figure {
  /** Seen from behind, with the feet at the origin. */
  shape: Shape;
  x: number;
  y: number;
  cloak: Shape;
  colour: Colour;
}

const LEGS = union(stroke("-2,-10 -4,-1", 3), stroke("2,-10 4,-1", 3));

const CLOAKS = {
  knight: polygon("-4,-20 4,-20 5,-12 4,-6 1,-7 -3,-5 -8,-7 -5,-13"),
  ranger: polygon("-3,-18 3,-18 4,-8 0,-7 -3,-8 -8,-7 -5,-12"),
  mage: polygon("-3,-18 3,-18 6,0 -8,0 -4,-9"),
  cleric: polygon("-4,-18 4,-18 6,-1 -7,-1"),
};

export const PARTY: readonly Figure[] = [
  {
    x: -12,
    y: 13,
    cloak: CLOAKS.knight,
    colour: WATER[1],
    shape: union(
      LEGS,
      disc(0, -24, 3.4, 4),
      stroke("0,-28 -2,-30 -5,-28", 2),
      disc(0, -19, 7, 2.6),
      polygon("-12,-20 -6,-21 -5,-11 -8,-7 -12,-12"),
      stroke("5,-19 9,-21 10,-25", 2.6),
      stroke("10,-25 14,-42", 2.6, 1.2),
      stroke("7,-28 14,-26", 1.5),
    ),
  },
  {
    x: -39,
    y: 19,
    cloak: CLOAKS.ranger,
    colour: MOSS[1],
    shape: union(
      LEGS,
      disc(0, -21, 3.5),
      polygon("-3,-20 -6,-26 1,-24"),
      stroke("2,-17 9,-19", 2.2),
      stroke("-3,-17 -7,-21", 2.6),
      overlap(without(disc(2, -18, 9, 12), disc(1, -18, 8.2, 11.6)), block(3, -40, 20, 0)),
      stroke("4,-29 4,-7"),
    ),
  },
  {
    x: 17,
    y: 17,
    cloak: CLOAKS.mage,
    colour: ARCANE[1],
    shape: union(
      disc(0, -20, 3),
      disc(0, -22, 7, 1.6),
      polygon("-4,-22 -1,-29 -5,-33 2,-30 4,-22"),
      stroke("3,-16 9,-15", 3.4, 2),
      stroke("9,0 10,-28", 1.5),
      ring(10, -31, 3.4, 1.4),
    ),
  },
  {
    x: 43,
    y: 21,
    cloak: CLOAKS.cleric,
    colour: GOLD[0],
    shape: union(
      disc(0, -22, 3.5, 4),
      disc(0, -17, 6, 2.4),
      stroke("4,-17 9,-16", 3),
      stroke("8,-12 11,-24", 1.6),
      star(11, -26, 8, 4.6, 2.6),
      stroke("-5,-17 -7,-10", 3),
      block(-4, -1, 4, 0),
    ),
  },
];
