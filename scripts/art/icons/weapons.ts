import { TURN, times } from "../effects/maths.ts";
import { block, disc, overlap, paired, polygon, turned, union, without } from "../effects/shapes.ts";
import { pixels, type Sketch, VENOM, WHITE } from "../effects/sketch.ts";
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
  const arrow = pixels(
    `E.e.D
     DEeDC
     DEeDC
     .DeC.
     ..e..
     ..d..
     ..d..
     ..d..
     ..d..
     4.d.2
     44*32
     .4*3.
     .4*3.
     ..*..`,
    STEEL,
    GOLD,
    MOSS,
  );
  return icon().stamp(arrow, -6.5, -2).stamp(arrow, -0.5, 2).stamp(arrow, 5.5, -1);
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
  charge: iconFrom(
    `........4443......
     .BCDDE..488443....
     ........4888843...
     ...BCDE.48888843..
     ........4888e883..
     ........488eed833.
     BCDDEEE.488eed8333
     .BBCCDD.48ee*edc*4
     ........377edd6333
     ........377ddc622.
     ..BCDDE.3777d662..
     ........37776621..
     .BCDDE..3766621...
     ........366221....
     ........2211......`,
    STEEL,
    GOLD,
    FIRE,
    WATER,
  ),
  shout: iconFrom(
    `...............D..
     ................D.
     ........ed...E..DD
     .......eebc...E..D
     .......edaac..E..D
     ......4edaac..EE.D
     .....44edaac...E.D
     ed..444edaac...E.D
     dc.4e43ddaac..EE.D
     434443d3dabc..E..D
     4443d3c2dcc...E..D
     33333c221b...E..DD
     .2222b11........D.
     ..111..........D..`,
    BONE,
    GOLD,
    FIRE,
  ),
  whirl: whirl(),
  bow: iconFrom(
    `.....343..........
     .....d3443........
     ....d...443.......
     ....d....443......
     ...d......43......
     ...d......432.....
     ..d........32.e...
     98d........CB.ee..
     .9984444444DC4e**e
     .8773333333DC3ddd.
     87d........CB.dc..
     ..d........32.c...
     ...d......432.....
     ...d......42......
     ....d....432......
     ....d...332.......
     .....d3332........
     .....322..........`,
    WOOD,
    STEEL,
    GOLD,
    MOSS,
  ),
  power_shot: icon()
    .solid(slanted(union(polygon("13,0 -1,-7.6 1,-3 -10,-2.6 -13,0 -10,2.6 1,3 -1,7.6"))), VENOM)
    .fill(slanted(union(polygon("11,0 2,-4.4 3.6,0 2,4.4"), block(-10, -0.8, 5, 0.8))), VENOM[4])
    .streak(-5.5, 5.5, 6.5, -6.5, WHITE)
    .streak(-8.5, 0.5, -6.5, -1.5, VENOM[3])
    .streak(-0.5, 8.5, 1.5, 6.5, VENOM[3]),
  volley: volley(),
  trap: iconFrom(
    `.....34444443.....
     ...344333333443...
     ..3432.4*3.4*3432.
     .34*3..443.443.32.
     .3444...4...4..432
     34..4..........432
     32..............32
     32.....DDDD.....21
     ed....DEEDDC....ed
     dc.....CCCC.....dc
     32..*...*...*..421
     324.43..43..43.321
     .33443.443.4433.1.
     .2333344333333221.
     ..12222222222211..
     ....1111111111....`,
    STEEL,
    GOLD,
    BLOOD,
  ),
};
