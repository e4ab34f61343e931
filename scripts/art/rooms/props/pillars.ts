import { FIRE, type Ramp } from "../../palette.ts";
import type { Picture } from "../../picture.ts";
import { BRICK, BRONZE, COBBLE, IRON, LICHEN, MARBLE, SLATE, tone, VOID } from "../paint/colours.ts";
import { honeycomb, noise, wrap } from "../paint/noise.ts";
import { block, drum, inked, stack, symmetric } from "../paint/solids.ts";
import { brickAt, stones } from "../paint/stones.ts";
import { chain } from "../walls/hangings.ts";
import { aged, SKULL } from "./bones.ts";
import { Prop, round } from "./prop.ts";

/** Lighter than the basalt floor, since heroes have to find these pillars in a hurry. */
const DRESSED: Ramp = [0x150f1a, 0x281e29, 0x40323c, 0x5e4749, 0x9a6a50];

function fluted(radius: number, height: number, ramp: Ramp): Picture {
  return drum(radius, height, ramp, (turn) => (wrap(turn * radius * 0.3, 1) < 0.3 ? -0.5 : 0.25));
}

function mossy(picture: Picture): Picture {
  return picture.paint((x, y) => {
    const growth = noise(x / 5, y / 4, 12) + Math.abs(y / picture.height - 0.5) * 0.6 + noise(x / 1.5, y / 2, 1) * 0.2;
    return picture.alphaAt(x, y) > 0 && growth > 0.98 && tone(LICHEN, 3.25 - x / 20 + (growth > 1.06 ? 0.5 : -0.5));
  });
}

/** A bowl of coals, for a flame to stand in. */
function cresset(): Picture {
  const bowl = "..33333 .3eeeee 3eeffff 3eeefff 4433333 .322222 ..21111 ....211";
  return inked(symmetric(bowl, IRON, { e: FIRE[0], f: FIRE[2] }));
}

export const MOSSY_PILLAR: Prop = new Prop(
  stack(
    [mossy(stack([drum(14, 5, SLATE), 0, 0], [fluted(10, 19, SLATE), 0, 7])), 0, 0],
    [inked(drum(12, 4, SLATE), SLATE[1]), 0, 23],
    [cresset(), 0, 31],
  ),
  round(28),
);

function brickPier(): Picture {
  const stoneAt = (x: number, y: number) => ({ id: brickAt(x, y, 8, 5), ramp: BRICK, level: 2.9 - x / 22 });
  const shaft = stones(26, 23, stoneAt, { wear: 0.3 })
    .box(0, 0, 26, 4, VOID, 0.4)
    .put(block(26, 1, 3, IRON), 0, 8);
  const cap = block(30, 15, 4, COBBLE, 2.25).box(3, 3, 24, 9, COBBLE[2], 0.5).box(3, 3, 24, 1, COBBLE[1]);
  return stack(
    [block(32, 14, 5, COBBLE), 0, 0],
    [shaft.put(chain(5), 6, 11).put(chain(5), 16, 11), 0, 7],
    [cap, 0, 28],
    [cresset(), 0, 35],
  );
}

export const BRICK_PILLAR: Prop = new Prop(brickPier(), round(32));

export const MARBLE_PILLAR: Prop = new Prop(
  stack(
    [drum(11, 4, MARBLE), 0, 0],
    [fluted(7, 20, MARBLE), 0, 6],
    [inked(drum(9, 3, MARBLE), MARBLE[1]), 0, 23],
    [aged(inked(SKULL)), 0, 11],
    [inked(symmetric("...4 ..33 ...2 ..22 3333 3433 3333 .232 .222 ..11 .233", BRONZE)), 0, 30],
  ),
  round(22),
);

function basaltColumn(): Picture {
  const facets = (turn: number): number => (wrap(turn * 2.5 + 0.5, 1) < 0.12 ? -0.75 : 0.25);
  const shaft = drum(18, 22, DRESSED, facets);
  const band = drum(18, 22, BRONZE);
  const ember = (x: number, y: number): number | false => {
    const down = y - 11 - 11 * Math.sqrt(1 - ((x - 17.5) / 18) ** 2);
    if (Math.abs(down - 12) > 4) return false;
    if (Math.abs(down - 12) > 2.7) return band.colourAt(x, y);
    return wrap(x, 6) < 2 || Math.abs(down - 12) > 1.7 ? DRESSED[0] : tone(FIRE, down > 12 ? 2.25 : 1.5);
  };
  const coalAt = honeycomb(32, 6, 8, 0.8);
  const cap = drum(20, 4, DRESSED, facets).paint((x, y) => {
    const out = Math.hypot((x - 19.5) / 14, (y - 11.5) / 8);
    if (out > 1) return out < 1.14 && tone(BRONZE, y > 11 ? 3.5 : 2.5);
    return y < 6 ? VOID : tone(FIRE, (coalAt(x, y).depth < 0.6 ? 2.75 : 1.25) - out * 2);
  });
  return stack([drum(22, 5, DRESSED, facets), 0, 0], [shaft.paint(ember), 0, 7], [inked(cap, DRESSED[1]), 0, 26]);
}

export const BASALT_PILLAR: Prop = new Prop(basaltColumn(), round(44));
