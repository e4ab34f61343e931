import { block, disc, overlap, paired, polygon, stroke, union, without } from "../effects/shapes.ts";
import { ICE, type Sketch, tone, WHITE } from "../effects/sketch.ts";
import { BLOOD, BONE, FIRE, GOLD, MOSS, OUTLINE, STEEL, STONE, WOOD } from "../palette.ts";
import { icon, iconFrom } from "./icon.ts";

const HEART = paired(union(disc(4.2, -3.2, 4.8), polygon("0,-3 8.6,-1 6,3 0,9")));
const GLASS = paired(polygon("0,-7 5,-7 5,-4 1,-0.4 1,0.4 5,4 5,7 0,7"));
const FLASK = union(disc(0, 2.6, 7, 6.4), block(-2, -6, 2, 0));

function stairs(): Sketch {
  const arch = (radius: number) => union(disc(0, -1, radius), block(-radius, -1, radius, 9));
  const sketch = icon().solid(arch(8.4), STEEL).fill(arch(5.8), OUTLINE);
  for (const [step, y] of [-1.5, 1.5, 4.5, 7.5].entries()) {
    const half = 3 + step;
    sketch
      .fill(block(-half, y, half, y), tone(GOLD, step + 1))
      .fill(block(-half, y + 1, half, y + 1), tone(GOLD, step * 0.8));
  }
  return sketch
    .fill(paired(union(block(6, 0, 8, 1), block(6, 4, 8, 5), stroke("4,-5 5.5,-6.5"))), STEEL[0])
    .solid(block(-2, -9, 2, -6), STEEL, 3);
}

export const ITEMS: Record<string, Sketch> = {
  heart: icon()
    .solid(HEART, BLOOD)
    .fill((x, y) => HEART(x, y) && HEART(x + 1.5, y + 2), BLOOD[3])
    .fill(disc(-4.5, -4, 2.6, 2.2), BLOOD[4])
    .fill(disc(-5, -4.5, 1.2), WHITE),
  boots: iconFrom(
    `E*................
     DE**..eeeddddc....
     .DEE**edddcccb....
     E*DDEE*433221.....
     .DE**EE443321.....
     ..CDDEED43321.....
     ...EEDDC43321.....
     ....CCC343321.....
     ......3443321.....
     ......ddeedcb.....
     ......34dc3321....
     .....344333334433.
     .....3433333444432
     .....3333333333321
     .....2222222222211
     .....1111..111110.`,
    WOOD,
    GOLD,
    STEEL,
  ),
  whetstone: iconFrom(
    `..............Ed..
     ...d.........EDd..
     ...e.....d..DCB...
     .de*ed...edDCB....
     ...e......edB.....
     ...d.....4*dcc....
     ........4*32.cb...
     .......4*321......
     ..e...4*321.......
     .....4*321....e...
     ....4*321.........
     .99e**21999999998.
     999*e#999999999987
     888888888888888876
     777777777777777766
     677767777776777665
     .66666666666666655`,
    STEEL,
    GOLD,
    WOOD,
    STONE,
  ),
  hourglass: icon()
    .solid(GLASS, ICE)
    .solid(
      overlap(
        GLASS,
        union(block(-4, -4, 4, 3), paired(polygon("0,2 5,6 5,7 0,7"))),
        (x, y) => y < 0 || y > 2.4 + Math.abs(x) * 0.5 || Math.abs(x) < 1,
      ),
      GOLD,
      3,
    )
    .solid(paired(block(6, -7, 7, 7)), WOOD)
    .solid(union(block(-8, -9, 8, -7), block(-8, 7, 8, 9)), WOOD, 3),
  fang: iconFrom(
    `..cddddddccb......
     .cdeeeddddccb.....
     .bdddccdcccbb.....
     ..b4*4b4332b......
     ...4**44332.......
     ...4**44332.......
     ...4*444321.......
     ...4*443321.......
     ....4*43321.......
     ....4443321....d..
     ....3443321....d..
     .....44332....ddc.
     .....3433d...deddc
     ......43dc...d*ddc
     .......edc...dddcb
     ........dcb...ccb.
     .........dc.......`,
    BONE,
    BLOOD,
  ),
  thorns: iconFrom(
    `.......e......443.
     .......ed....4432.
     .......edd..4432..
     ........dd44432...
     ..e......44332dd..
     ..ed....44322.ddde
     ..edd..44322......
     ...ddd4432....8...
     ....d4432....898..
     .....4332dd..887..
     e....4322ddde.7...
     edd.4432..........
     .ddd4322..........
     ..d4432d..........
     ..4432ddd.........
     .4432..dde........
     4332..............
     322...............`,
    MOSS,
    BONE,
    WOOD,
    BLOOD,
  ),
  flame: iconFrom(
    `.......1......
     ......11......
     .....121......
     .....1221.....
     ....12221...1.
     ....123221.11.
     .1..123321121.
     .11.123332221.
     .1211233332221
     11222334333221
     12223344433321
     12333444443321
     123344**443321
     12334****43321
     12334****43221
     .12334**44321.
     ..1223444321..
     ....112221....`,
    FIRE,
  ),
  clover: iconFrom(
    `.....44..43.....
     ....44444433....
     ....44433332....
     .....433332.....
     .44...3332...44.
     4443...32...4433
     44333..32..43333
     .43333344333332.
     .43332244333322.
     43332..32..33322
     3322...33...3222
     .22...4332...22.
     .....443332.2...
     ....44333322.2..
     ....33322222.32.
     .....22..22...32`,
    MOSS,
  ),
  skull: iconFrom(
    `....34444333....
     ..344**4443332..
     .344**444433322.
     .44444444333322.
     3444444433333221
     3344443333333221
     33###333332###21
     3#####3332#####1
     3##de#3332#ed##1
     33#cd#3322#dc#21
     233##33##32##221
     .333333##332221.
     ..113333332211..
     ...1434343421...
     ...1#3#3#3#21...
     ...2333333221...
     ....22222211....`,
    BONE,
    BLOOD,
  ),
  potion: icon()
    .solid(FLASK, STEEL, 3)
    .fill(union(disc(0, 2.6, 6, 5.4), block(-1, -6, 1, 0)), STEEL[1])
    .solid(without(disc(0, 2.6, 6, 5.4), block(-9, -9, 9, -1)), BLOOD, 3)
    .solid(block(-2, -9, 2, -7), WOOD, 3)
    .solid(block(-3, -7, 3, -5), STEEL, 3)
    .streak(-3.5, 1.5, -3.5, 3.5, WHITE)
    .speck(1.5, 2.5, BLOOD[4])
    .speck(2.5, 4.5, BLOOD[4]),
  stairs: stairs(),
};
