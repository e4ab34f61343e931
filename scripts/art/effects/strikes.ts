import { BONE, MOSS, OUTLINE, type Ramp, SOUL, STEEL, WOOD } from "../palette.ts";
import type { Picture } from "../picture.ts";
import type { Animation } from "../sheet.ts";
import { addPuffs } from "./clouds.ts";
import { easeOut, mix, polar, progress, TURN, times } from "./maths.ts";
import { disc } from "./shapes.ts";
import { heat, ICE, pixels, Sketch, SMOKE, tone, WHITE } from "./sketch.ts";

const GROUND = 5;
const ROCK: Ramp = [0x2a2233, 0x4d4153, 0x776872, 0xa39490, 0xd2c5b2];

const BONES = pixels(
  `........*.......
   .......44.......
   .......43.......
   ......442.......
   ......432.......
   ......432.......
   .....4432.......
   .....4332.......
   .....4332.....4.
   4....43321....4.
   43...43321...43.
   43...32211...42.
   .42..43321..432.
   .432.43321..431.
   .432#433221#321.
   .332#433221#321.
   ..21#332211#21..
   ..cb.bcddcb.cb..`,
  BONE,
  SOUL,
);

const CRYSTALS = pixels(
  `.......*........
   .......*3.......
   ......4*3.......
   ......4*32......
   .....44*32......
   .....44*332.....
   .....34*221.....
   .....334221...*.
   .....334221..43.
   *....3*4221.4*2.
   44...*34221.3421
   3*3..3342113421.
   3422.3*4211342..
   .3421#342103421.
   .3421#34210321..
   ..321#23110321..
   ..221#23110211..
   ...1..1210.1....`,
  ICE,
);

const ARROW = pixels(
  `D...D
   DD.DC
   EDeCC
   .EeC.
   ..e..
   ..e..
   ..d..
   ..d..
   ..d..
   ..d..
   .443.
   .443.
   ..4..`,
  STEEL,
  WOOD,
  MOSS,
);

const BOULDER = pixels(
  `...34443....
   ..3444333...
   .344433322..
   3443333222..
   33333222221.
   333212222211
   232221221111
   222222111110
   .2221111110.
   ..11111000..`,
  ROCK,
);

/** Chips that hop out from the base. */
function addChips(sketch: Sketch, ramp: Ramp, size: number, time: number): Sketch {
  if (time <= 0 || time >= 1) return sketch;
  for (const side of [-1, -0.5, 0.45, 1]) {
    const [x, y] = [side * mix(3, 9, time), GROUND - Math.sin(time * Math.PI) * (11 - Math.abs(side) * 6)];
    sketch.solid(disc(x, y, Math.max(0.75, size * (1 - time * 0.6))), ramp, 3);
  }
  return sketch;
}

/** How much of a spike is above the ground, frame by frame. */
const RISE = [0.15, 0.7, 1.1, 1, 1, 1, 0.8, 0.45, 0.15];

function spike(picture: Picture, ramp: Ramp): Animation {
  const frames = RISE.map((rise, index) => {
    const height = Math.round(picture.height * rise);
    const shown = picture.remap(picture.width, height, (x, y) => [x, y / Math.max(1, rise)]);
    const body = new Sketch(22, 34).stamp(shown, 0, GROUND + 1 - height / 2).outlined(ramp === ICE ? ICE[0] : OUTLINE);
    const sketch = new Sketch(22, 34).fill(disc(0, GROUND + 0.5, 8.5, 3), OUTLINE, 0.45).put(body);
    if (index === 3 || index === 4) sketch.twinkle(0, GROUND - picture.height + 2, 6 - index, ramp);
    return addChips(sketch, ramp, 1.1, index / 6);
  });
  return { frames, durationMs: [35, 35, 45, 60, 80, 110, 50, 45, 45] };
}

function arrowFall(index: number): Sketch {
  const sketch = new Sketch(17, 57);
  if (index < 3) {
    const y = index * 9 - 22;
    return sketch
      .streak(0, y - 16, 0, y, MOSS[3])
      .streak(0, y - 10, 0, y, WHITE)
      .stamp(ARROW, 0, y);
  }
  const age = (index - 3) / 6;
  const quiver = [0, 1, -1, 1][index - 3] ?? 0;
  const stuck = ARROW.remap(7, 10, (x, y) => [x - 1 - (y < 5 ? quiver : 0), y]);
  const [rim, inside] = [
    disc(0, GROUND - 1, 4 + age * 7, 2.2 + age * 3),
    disc(0, GROUND - 1, 2.6 + age * 8, 1.2 + age * 3.4),
  ];
  if (age < 0.6) sketch.fill((x, y) => rim(x, y) && !inside(x, y), tone(MOSS, 4.9 - age * 3));
  const alpha = 1 - progress(age, 0.55, 1);
  sketch.fill(disc(0, GROUND - 1, 2.5, 1.2), OUTLINE, alpha * 0.6).stamp(stuck, 0, GROUND - 6, alpha);
  return index === 3 ? sketch.twinkle(0, GROUND - 1, 4, STEEL) : sketch;
}

function rockFall(index: number): Sketch {
  const sketch = new Sketch(26, 60);
  if (index < 4) {
    const y = [-23, -16, -8, 1][index] ?? 0;
    sketch.fill(disc(0, GROUND, 4 + index, 2 + index * 0.4), OUTLINE, 0.5);
    for (const x of [-4, 0, 3]) sketch.streak(x, y - 13 + Math.abs(x), x, y, SMOKE[3]);
    return sketch.put(new Sketch(26, 60).stamp(BOULDER, 0, y).outlined());
  }
  const age = (index - 3) / 7;
  const puffs = times(7, (puff) => {
    const [x, y] = polar((puff / 7) * TURN, mix(3, 8.5, easeOut(age)));
    return { x, y: GROUND - 2 + y * 0.45 - age * 2, size: 3 + (puff % 2), decay: progress(age, 0.2, 1) };
  }).sort((first, second) => first.y - second.y);
  addPuffs(sketch, puffs, (light) => heat(ROCK, 1.6 + light * 2.6));
  return sketch.put(addChips(new Sketch(26, 60), ROCK, 3, age).outlined());
}

export const STRIKES: Record<string, Animation> = {
  bone_spike: spike(BONES, BONE),
  ice_spike: spike(CRYSTALS, ICE),
  arrow_fall: { frames: times(9, arrowFall), durationMs: [35, 35, 35, 45, 45, 45, 70, 60, 60] },
  rock_fall: { frames: times(10, rockFall), durationMs: [35, 35, 35, 45, 55, 55, 55, 55, 55, 55] },
};
