import { polar, TURN, times } from "../effects/maths.ts";
import {
  block,
  disc,
  moved,
  overlap,
  paired,
  polygon,
  ring,
  stroke,
  turned,
  union,
  without,
} from "../effects/shapes.ts";
import { type Sketch, VENOM, WHITE } from "../effects/sketch.ts";
import { BLOOD, BONE, FIRE, GOLD, MOSS, STEEL, WATER, WOOD } from "../palette.ts";
import { icon, iconFrom, slanted } from "./icon.ts";

const SHIELD = paired(polygon("0,-9.4 3,-8 8,-8 8,0 6,5 0,9.6"));
const SHIELD_FACE = paired(polygon("0,-7 3,-6 6,-6 6,0 4.4,4 0,7.2"));

function whirl(): Sketch {
  const blade = without(disc(1.5, -3, 7.4, 6), disc(3.2, 0, 7, 5.4), block(-9, 0.5, 9, 9));
  const blades = union(...times(3, (index) => turned(blade, (index * TURN) / 3)));
  return icon()
    .solid(overlap(blades, block(-9, -9, 9, 9)), STEEL, 3)
    .edge(disc(0, 0, 2.6))
    .solid(disc(0, 0, 2.6), GOLD, 3);
}

function volley(): Sketch {
  const arrow = iconFrom("D...C ED.DC .EdC. ..d.. ..d.. ..d.. ..d.. ..d.. 4*432 .*43. .443. ..4..", STEEL, GOLD, MOSS);
  return icon().stamp(arrow, -7, -3).stamp(arrow, 6, -2).stamp(arrow, -1, 3);
}

function trap(): Sketch {
  const teeth = [3.55, 4.15, 4.71, 5.27, 5.87].map((angle) =>
    polygon([polar(angle - 0.3, 7.5), polar(angle, 2.6), polar(angle + 0.3, 7.5)]),
  );
  return icon()
    .fill(disc(0, -1, 7), BLOOD[0])
    .solid(moved(union(...teeth), 0, 0), STEEL, 4)
    .solid(overlap(ring(0, 0, 9, 2.2), block(-9, -9, 9, 3)), STEEL)
    .solid(without(disc(0, 3, 9, 5.8), disc(0, 1.5, 7, 4.6)), STEEL)
    .fill(paired(union(polygon("0,7 2,1.4 4,7"), polygon("4,6 5.4,0.4 7.4,5"))), STEEL[4])
    .solid(paired(disc(7.5, 2.5, 1.7)), GOLD, 3);
}

export const WEAPONS: Record<string, Sketch> = {
  sword: iconFrom(
    `..............4***
     .............4*432
     ............4*4322
     ...........4*43221
     ..........4*43221.
     .........4*43221..
     ........4*43221...
     ..ed...4*43221....
     ..edc.4*43221.....
     ...edc443221......
     ....edc3221.......
     .....e8721........
     ....DC76cb........
     ...DCB.dccb.......
     .eDCB...dccb......
     eedB.....cbb......
     eddc..............
     .ccb..............`,
    STEEL,
    GOLD,
    WOOD,
    BLOOD,
  ),
  shield: icon()
    .solid(SHIELD, STEEL, 3)
    .field((x, y) => SHIELD_FACE(x, y) && (x < 0 ? WATER[3] : WATER[2]))
    .solid(paired(polygon("0,-5.6 1.4,-3 4.8,-1 1.4,1 0,6")), GOLD, 3),
  charge: icon()
    .solid(union(block(-9, -6, -2, -4), block(-7, -1, -2, 1), block(-9, 4, -2, 6)), FIRE, 3)
    .edge(polygon("-1,-9 4,-7 9.6,0 4,7 -1,9 -2,0"))
    .solid(polygon("-1,-9 4,-7 9.6,0 4,7 -1,9 -2,0"), STEEL, 3)
    .field((x, y) => polygon("0.4,-6.4 3,-5 7,0 3,5 0.4,6.4")(x, y) && (y < 0 ? WATER[3] : WATER[2]))
    .solid(disc(3, 0, 2), GOLD, 3),
  shout: icon()
    .solid(stroke("-7.5,-2 -7,3 -3.5,5.5 0,2.5", 2, 7), BONE, 3)
    .solid(union(stroke("-3.4,-0.6 3.4,6", 3), stroke("-7.5,5.5 -5,2.5", 1.8), disc(-7.5, -3, 1.6)), GOLD, 3)
    .solid(overlap(union(ring(0, 1, 6, 1.9), ring(0, 1, 9.6, 2.1)), polygon("-1,2 -4,-9 9,-9 9,3")), BLOOD, 4),
  whirl: whirl(),
  bow: icon()
    .streak(-6.5, -7.5, 7.5, 6.5, BONE[3])
    .solid(stroke("-7.5,-7.5 -3,-7 1.5,-5.5 5.5,-1.5 7,3 7.5,7.5", 2.9), WOOD, 3)
    .streak(-6.5, 6.5, 5.5, -5.5, GOLD[4])
    .streak(-5.5, 6.5, 5.5, -4.5, GOLD[2])
    .solid(polygon("9,-9 2.4,-7.6 7.6,-2.4"), STEEL, 4)
    .solid(polygon("-9,5 -5,2 -4,4 -2,5 -5,9 -6,6"), MOSS, 3),
  power_shot: icon()
    .solid(slanted(union(polygon("13,0 -1,-7.6 1,-3 -10,-2.6 -13,0 -10,2.6 1,3 -1,7.6"))), VENOM)
    .fill(slanted(union(polygon("11,0 2,-4.4 3.6,0 2,4.4"), block(-10, -0.8, 5, 0.8))), VENOM[4])
    .streak(-5.5, 5.5, 6.5, -6.5, WHITE)
    .streak(-8.5, 0.5, -6.5, -1.5, VENOM[3])
    .streak(-0.5, 8.5, 1.5, 6.5, VENOM[3]),
  volley: volley(),
  trap: trap(),
};
