import { ARCANE, BONE, FIRE, GOLD, SOUL, WOOD } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { BASALT, BRONZE, IRON, MARBLE, SLATE, STRAW, tone, VOID } from "../paint/colours.ts";
import { wrap } from "../paint/noise.ts";
import { block, drum, inked, lump, sketch, stack, symmetric } from "../paint/solids.ts";
import { aged, remains, SKULL, skullHeap } from "./bones.ts";
import { Prop, round } from "./prop.ts";

function cask(radius: number, height: number): Picture {
  const staves = drum(radius, height, WOOD, (turn, down) =>
    Math.abs(Math.abs(down - height / 2) - height / 4) < 0.7 ? -1.75 : wrap(turn * 3, 1) < 0.25 ? -0.75 : -0.25,
  );
  return staves.oval(radius - 0.5, Math.round(radius * 0.6) - 0.5, radius - 1.5, radius * 0.6 - 1, tone(WOOD, 1.75));
}

function crate(size: number): Picture {
  const picture = block(size, 7, size - 3, WOOD, 1.75).box(2, 9, size - 4, size - 7, tone(WOOD, 1));
  for (let x = 3; x < size - 1; x += 4) picture.box(x, 0, 1, 6, tone(WOOD, 2));
  return picture.line(2, size + 1, size - 3, 9, tone(WOOD, 2.25)).line(3, size + 1, size - 3, 10, tone(WOOD, 1.75));
}

function rack(): Picture {
  const spear = symmetric(`.4 .4 44 34 .3 ${".w ".repeat(20)}`, IRON, { w: WOOD[3] });
  const [post, rail] = [block(3, 1, 17, WOOD, 1.5), block(26, 1, 2, WOOD, 1.5)];
  const spears = [-7, -2, 3, 8].map((x) => [spear, x, 1 + wrap(x, 3)] as const);
  return stack([post, -12, 0], [post, 12, 0], [rail, 0, 13], ...spears, [rail, 0, 2]);
}

const SENTINEL = `
  ........4 .......34 .....3444 ....34444 ....34443 ....31111 ....34431 ....23331 ..3322222 .34443333 344433443
  333323443 .23223334 .33212334 .34322344 .23443344 ..2333444 ..1244444 ..2211134 ..2332134 ..2332134 ..2332134
  ..2321134 ..2332134 ..2332134 ..2332134 ..2321134 .23332113 .33332111`;

function sarcophagus(): Picture {
  const effigy = symmetric(
    "...34 ..344 ..313 ..233 .3332 34443 34334 34244 23333 .3432 .3432 .3432 .3332 .2321 .3432",
    BONE,
  );
  const lid = block(19, 24, 3, MARBLE, 2).put(inked(aged(aged(effigy)), MARBLE[1]), 4, 3);
  return stack([block(17, 4, 8, MARBLE, 1.75).box(3, 7, 11, 3, MARBLE[1]), 0, 0], [lid, 0, 7]);
}

function throne(): Picture {
  const back = new Picture(37, 52).paint((x, y) => {
    const across = Math.abs(x - 18);
    const spike = Math.abs(wrap(across + 4, 8) - 4);
    if (y < Math.round(across / 8) * 8 + spike * 3.2) return undefined;
    if (across < 9 && y > 20 + across * 0.9)
      return tone(ARCANE, across > 7 ? 0 : (x + y) % 6 && (x - y) % 6 ? 1.25 : 0.75);
    return tone(BONE, 2.25 - spike * 0.55 - y / 60 - (x > 18 ? 0.4 : 0));
  });
  back.put(inked(symmetric(".3 34 23 .2", SOUL)), 16, 12);
  const arm = stack([inked(block(6, 8, 9, MARBLE, 2.25)), 0, 0], [inked(SKULL), 0, 9]);
  const seat = block(22, 7, 3, ARCANE, 0.5);
  return stack([back, 0, 8], [block(40, 8, 5, MARBLE), 0, 0], [seat, 0, 6], [arm, -14, 4], [arm, 14, 4]);
}

function candles(): Picture {
  const candle = (height: number): Picture =>
    new Picture(2, height + 3)
      .box(0, 3, 1, height, BONE[3])
      .box(1, 3, 1, height, BONE[1])
      .put(sketch("3. 43 22", SOUL));
  return stack([lump(14, 4, BONE, 1, 0.1), 0, 0], [candle(9), 0, 3], [candle(5), -4, 1], [candle(3), 4, 1]);
}

function stocks(): Picture {
  const board = block(26, 1, 9, WOOD, 2).box(0, 5, 26, 1, WOOD[0]).oval(12.5, 5, 3, 3, VOID);
  for (const x of [4.5, 20.5]) board.oval(x, 5, 1.7, 1.7, VOID);
  return stack([block(18, 4, 2, WOOD, 1.25), 0, 0], [block(4, 0, 12, WOOD, 1.5), 0, 3], [board, 0, 12]);
}

function table(): Picture {
  const [leg, top] = [block(3, 0, 7, WOOD, 1.25), block(28, 11, 2, WOOD, 1.25)];
  for (const y of [3, 7]) top.box(0, y, 28, 1, tone(WOOD, 1.5));
  const keys = sketch(".33.... 3..3333 3..2.2. .22....", GOLD);
  const candle = sketch(".3 34 22 ww ww ww", FIRE, { w: BONE[3] });
  return stack([leg, -11, 0], [leg, 11, 0], [top, 0, 6], [keys, 5, 11], [candle, -8, 13], [drum(2, 3, IRON), -2, 12]);
}

const SACK = sketch(
  "...3.32... ....11.... ...3332... ..333322.. .33433221. 3343322211 3333222211 2332221211 2222221111 .11111111.",
  STRAW,
);

const ANVIL = `
  ......44444444444444 44444443333333333332 .2333333333333333332 ...22222222222222221 .......1122222111...
  .........23221...... .........23221...... .......233322221.... ......23222222211...`;

function chest(): Picture {
  const box = block(20, 5, 9, WOOD, 1.75).put(lump(18, 6, GOLD, 2), 1, 0);
  const lid = block(20, 2, 7, WOOD, 1).box(2, 4, 16, 5, WOOD[0]);
  for (const x of [2, 16]) box.box(x, 5, 2, 9, BRONZE[4]);
  return stack([lid, 0, 12], [box.box(9, 7, 2, 3, GOLD[3]), 0, 0]);
}

const SHALLOW = { width: 24, depth: 6 };

export const BARREL: Prop = new Prop(cask(7, 12), { width: 14, depth: 12 });
export const BUCKET: Prop = new Prop(cask(4, 5));
export const CRATES: Prop = new Prop(
  stack([inked(crate(14)), -7, 1], [inked(crate(14)), 7, 0], [inked(crate(12)), -2, 12]),
  { width: 28, depth: 14 },
);
export const SACKS: Prop = new Prop(stack([SACK, -3, 3], [inked(SACK), 3, 0]));
export const RACK: Prop = new Prop(rack(), SHALLOW);
export const STATUE: Prop = new Prop(stack([block(20, 8, 7, SLATE), 0, 0], [inked(symmetric(SENTINEL, SLATE)), 0, 8]), {
  width: 20,
  depth: 14,
});
export const STOCKS: Prop = new Prop(stocks(), SHALLOW);
export const TABLE: Prop = new Prop(table(), { width: 28, depth: 14 });
export const REMAINS: Prop = new Prop(remains());
export const SKULLS: Prop = new Prop(skullHeap(3));
export const SARCOPHAGUS: Prop = new Prop(sarcophagus(), { width: 18, depth: 28 });
export const THRONE: Prop = new Prop(throne(), { width: 40, depth: 20 });
export const CANDLES: Prop = new Prop(candles());
export const ANVIL_BLOCK: Prop = new Prop(
  stack([drum(8, 5, BASALT), 2, 0], [inked(sketch(ANVIL, IRON)), 0, 7]),
  round(14),
);
export const CHEST: Prop = new Prop(chest(), { width: 20, depth: 14 });
