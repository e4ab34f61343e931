import { block, disc, paired, polygon, ring, stroke, union, without } from "../effects/shapes.ts";
import { ICE, type Sketch, SMOKE, tone, WHITE } from "../effects/sketch.ts";
import { ARCANE, FIRE, GOLD, MOSS, STEEL } from "../palette.ts";
import { icon, iconFrom } from "./icon.ts";

export const SPELLS: Record<string, Sketch> = {
  firebolt: icon()
    .fill(union(disc(3.5, -3.5, 5.6), polygon("0,-8 -7,-2 -4,-2 -9,9 2,4 2,7 8,0")), FIRE[1])
    .fill(union(disc(3.7, -3.7, 4.9), polygon("0,-6 -6.5,6.5 6,0")), FIRE[2])
    .fill(stroke("4,-4 -3.5,3.5", 7.8, 0.5), FIRE[3])
    .fill(stroke("4.3,-4.3 0,0", 5.4, 0.5), FIRE[4])
    .fill(disc(4.5, -4.5, 1.6), WHITE),
  meteor: icon()
    .fill(union(disc(2.5, 2.5, 6.6), polygon("-3,6 -9,-3 -5,-1.5 -9.4,-9.4 -1.5,-5 -3,-9 6,-3")), FIRE[1])
    .fill(union(disc(2.7, 2.7, 6.3), polygon("-3,4 -6.5,-6.5 4,-3")), FIRE[2])
    .fill(union(disc(2.6, 2.6, 5.7), polygon("-2,3 -4,-4 3,-2")), FIRE[3])
    .solid(disc(3, 3, 4.7), SMOKE)
    .solid(disc(1.5, 1.5, 1.6), SMOKE, 3)
    .fill(stroke("6.5,1.5 4.5,3.5 4.5,4.5 1.5,5.5"), FIRE[2]),
  frost: iconFrom(
    `........*........
     ......4.*.3......
     ..4....4*3....3..
     ...4.4..*..3.3...
     ....44..4..33....
     ...444..4..333...
     .4....4.4.3....3.
     ..4....4*4....3..
     ***4444***4333333
     ..3....4*3....2..
     .3....3.3.2....2.
     ...333..3..222...
     ....33..3..22....
     ...3.3..3..2.2...
     ..3....332....2..
     ......3.3.2......
     ........2........`,
    ICE,
  ),
  blink: icon()
    .solid(without(disc(2, 0, 7, 9), disc(2, 0, 4, 6.2)), ARCANE, 3)
    .fill(disc(2, 0, 4, 6.2), ARCANE[1])
    .fill(union(block(-9, -1, -7, 1), block(-8, -5, -5, -4), block(-8, 4, -5, 5)), ARCANE[3])
    .solid(polygon("-6,-1 0,-1 0,-4.4 5,0 0,4.4 0,1 -6,1"), STEEL, 4)
    .twinkle(6.5, -6.5, 2, ARCANE),
  smite: icon()
    .solid(polygon("-9,9 -9,3 -4,6 -4,3 0,6 4,3 4,6 9,2 9,9"), GOLD)
    .solid(polygon("-1,-9 7,-9 2,-3 7,-3 -2,9 -0.5,1.4 -6,1.4"), GOLD, 3)
    .fill(stroke("2,-7.5 -2,-0.5 2.5,-1 -0.5,5", 1.7, 1), WHITE),
  heal: icon()
    .solid(union(block(-3, -8, 3, 8), block(-8, -3, 8, 3)), MOSS, 3)
    .fill(union(block(-1, -6, 1, 6), block(-6, -1, 6, 1)), MOSS[4])
    .fill(disc(0, 0, 1.6), WHITE)
    .twinkle(6.5, -6.5, 2, GOLD)
    .twinkle(-6.5, 6.5, 1, GOLD),
  sanctuary: iconFrom(
    `........43........
     ...3....43....3...
     ....3..3443..3....
     ......34**43......
     ..443.4****4.344..
     ......4****4......
     ......34**43......
     .3..3..3443..3..3.
     .4.3....43....3.4.
     .4..............4.
     .3...23333332...3.
     .3233311111133323.
     .3311123333211133.
     3411234****4321143
     341112333333211143
     .4431111111111344.
     ..34443333334443..
     .....23333332.....`,
    GOLD,
  ),
  ward: icon()
    .field((x, y) => disc(0, 0, 9)(x, y) && tone(ICE, Math.hypot(x + 1, y + 1) / 4 - 0.2))
    .solid(ring(0, 0, 9, 1.3), ICE, 3)
    .solid(paired(polygon("0,-4.6 4,-3.6 4,1.4 0,5.8")), GOLD, 3)
    .fill(stroke("-5.5,-3.5 -3.5,-5.5", 1.5), WHITE),
  resurrect: iconFrom(
    `......deeeed......
     .....d......c.....
     *.....dddccc.....4
     **..............44
     4**.....ee.....443
     .4***..e**d..4443.
     *344**.e*ed.444333
     4**344*.ed.4433443
     .44**3eeeddd34432.
     ..3344deeddc4322..
     .4**433.ed.233443.
     ..33344.ed.43222..
     ....433.ed.332....
     ...432..ed..232...
     .......eedc.......
     .......eddc.......
     ........dc........`,
    STEEL,
    GOLD,
  ),
};
