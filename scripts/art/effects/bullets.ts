import { BLOOD, BONE, FIRE, GOLD, MOSS, type Ramp, SOUL, STEEL, WOOD } from "../palette.ts";
import type { Picture } from "../picture.ts";
import type { Animation } from "../sheet.ts";
import { comet } from "./fire.ts";
import { polar, TURN } from "./maths.ts";
import { disc, polygon, union } from "./shapes.ts";
import { animate, HEX, heat, ICE, pixels, Sketch, tone, VENOM, WHITE } from "./sketch.ts";

/** A frame whose middle is `head` pixels behind the picture's east end. */
function headed(picture: Picture, head: number, margin = 2): Sketch {
  const sketch = new Sketch((picture.width - head + margin) * 2 - 1, picture.height + 4);
  return sketch.put(picture, margin, 2);
}

/** Dashes that stream west along the rows, from `fromX`. */
function addWake(sketch: Sketch, ramp: Ramp, fromX: number, rows: readonly number[], time: number): Sketch {
  for (const [index, y] of rows.entries()) {
    const age = (time + index * 0.4) % 1;
    const x = fromX - age * (sketch.width / 2 + fromX - 3);
    sketch.streak(x, y, x - 4 * (1 - age), y, age < 0.5 ? ramp[3] : ramp[2]);
  }
  return sketch;
}

const ARROW = pixels(
  `CD........3...
   .DE.......43..
   ..deeeeeee44**
   .CD.......32..
   BC........2...`,
  STEEL,
  WOOD,
  MOSS,
);

const BONE_ARROW = pixels(
  `..........dd.....
   cd.........4e....
   .cd.......d44*e..
   ..334344344****4e
   .bc.......c3344..
   bc.........3d....
   ..........cc.....`,
  BONE,
  BLOOD,
);

const BALLISTA_BOLT = pixels(
  `CDD.................34......
   .CDDD................444....
   ..CDDDD.............3444*4..
   .3eeeeeee3eeeeeee3883444***4
   .2ddddddd2ddddddd27723333344
   .1ccccccc1ccccccc1661222233.
   ..BCCCC.............12222...
   .BCCC................122....
   BCC.................11......`,
  STEEL,
  WOOD,
  BLOOD,
  GOLD,
);

const SHACKLE_JAWS = [
  `................3444...
   ...............34dd44..
   ..............34d...4*.
   .333...3443...3d.......
   2...3442..344443.......
   .222...2222...2c.......
   ..............23c...34.
   ...............22cc33..
   ................2222...`,
  `................3444...
   ...............34dd44..
   ..............34d..d44.
   .333...3443...3d....4*.
   2...3442..344443.......
   .222...2222...2c....34.
   ..............23c..c33.
   ...............22cc33..
   ................2222...`,
].map((text) => headed(pixels(text, STEEL, FIRE), 4).outlined());

function powerArrow(time: number): Sketch {
  const sketch = new Sketch(61, 15).field((x, y) => {
    const width = x > 0 ? 4 - x * 0.6 : 3 + x * 0.1;
    return Math.abs(y) < width && heat(VENOM, 4.2 + x * 0.08 - Math.abs(y));
  });
  for (let x = -26; x < -2; x += 0.5)
    sketch.speck(x, Math.sin((x / 14 + time) * TURN) * (2.5 - x * 0.1), x < -15 ? VENOM[2] : VENOM[4]);
  return sketch
    .fill(polygon("8,0 -5,-5.5 -2,0 -5,5.5"), VENOM[3])
    .fill(polygon("6.5,0 -2,-3 -0.5,0 -2,3"), WHITE)
    .streak(-15, 0, 0, 0, WHITE);
}

function frostShard(time: number): Sketch {
  const shard = polygon("7,0 -1,-3.4 -10,0 -1,3.4");
  const sketch = new Sketch(41, 11).field(
    (x, y) => shard(x, y) && heat(ICE, y === 0 ? 5 : (y < 0 ? 3 : 1) + Number(x > -2)),
  );
  for (const [index, y] of [-2, 2].entries()) {
    const age = (time + index / 2) % 1;
    sketch.twinkle(-8 - age * 11, y, 1.4 - age * 1.5, ICE);
  }
  return sketch;
}

function holyBolt(time: number, index: number): Sketch {
  const sketch = new Sketch(37, 15).field(
    (x, y) => x < 0 && Math.abs(y) < 2.6 + x * 0.17 && heat(GOLD, 5 + x * 0.16 - Math.abs(y)),
  );
  return addWake(sketch, GOLD, -4, [-3, 3], time)
    .fill(disc(0, 0, 3.2), GOLD[3])
    .twinkle(0, 0, index % 2 ? 5 : 6, GOLD)
    .fill(disc(0, 0, 2.1), WHITE);
}

function soulOrb(time: number): Sketch {
  const face = pixels("0...0 00.00 ..... ..1..", SOUL);
  return comet(SOUL, 4.6, 12, time)
    .fill(disc(0, 0, 3.7), SOUL[4])
    .stamp(face, 0, 0.5)
    .outlined();
}

function hexOrb(time: number): Sketch {
  const orb = new Sketch(19, 19).field((x, y) => {
    const distance = Math.hypot(x, y);
    return distance < 4.6 && heat(HEX, 6.6 - distance * (0.95 + 0.08 * Math.sin(time * TURN)));
  });
  for (let step = 0; step < 10; step++) {
    const [arm, lag] = [step % 2, 4 - Math.floor(step / 2)];
    orb.speck(...polar(((time + arm) * TURN) / 2 - lag * 0.22, 6.6 - lag * 0.45), tone(HEX, 4.2 - lag * 0.5));
  }
  return orb.outlined();
}

function slimeGlob(time: number): Sketch {
  const [stretch, drift] = polar(time * TURN, 0.6);
  const body = union(disc(0, 0, 4.7 + stretch, 4.3 - stretch), disc(-4, drift, 3, 2));
  return new Sketch(27, 13)
    .solid(body, VENOM)
    .fill(disc(0, -0.6, 2.8, 2.2), VENOM[3])
    .fill(disc(-0.5, -1.5, 1.2), WHITE)
    .solid(disc(-7 - time * 4, -drift, 1.9 - time), VENOM)
    .outlined();
}

export const BULLETS: Record<string, Animation> = {
  arrow: animate(3, 60, (time) => addWake(headed(ARROW, 3, 8), STEEL, -11, [0], time)),
  power_arrow: animate(4, 50, powerArrow),
  bone_arrow: animate(3, 60, (time) => addWake(headed(BONE_ARROW, 4, 7).outlined(), BLOOD, -13, [-1, 1], time)),
  firebolt: animate(6, 50, (time) => addWake(comet(FIRE, 3.3, 14, time), FIRE, -6, [-4, 4], time)),
  frost_shard: animate(4, 60, frostShard),
  holy_bolt: animate(4, 60, holyBolt),
  soul_orb: animate(6, 70, soulOrb),
  hex_orb: animate(6, 60, hexOrb),
  ember: animate(6, 60, (time) => comet(FIRE, 4.5, 8, time).outlined()),
  shackle: { frames: SHACKLE_JAWS, durationMs: 110 },
  slime_glob: animate(6, 70, slimeGlob),
  ballista_bolt: animate(4, 50, (time) =>
    addWake(headed(BALLISTA_BOLT, 5, 16).outlined(), GOLD, -22, [-3, 0, 3], time),
  ),
};
