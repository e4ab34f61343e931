import { SOUL } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { flare, smear, sparks } from "./flourishes.ts";
import { inks, MIST } from "./inks.ts";
import { cycle, type Point, plus, wave } from "./point.ts";
import { heads } from "./rig.ts";

const INKS = inks([MIST[1], MIST[2], MIST[3], MIST[4], 0xf0fff8], SOUL);

const { head, limpHead } = heads(
  (text) => Cel.fromText(INKS, [8, 11], text),
  `
  .cdd..........
  c.cdeeddc.....
  ...cdeedddc...
  ...deeddddddc.
  ..cdeddcbbbcdc
  ..cdddb#####bc
  ..cddc#@###@#c
  ..cddb#@_#_@#b
  ..ccdb#######b
  ..bcdb###w###.
  ..bccdb##w##b.
  ...bbccb###b..`,
  "yx",
  "#",
);

const SHROUD = Cel.fromText(
  INKS,
  [8, 6],
  `
  ....cddddddc...
  ...cdeddddccb..
  ...cdddcdccbb..
  ...cddcbdccbb..
  ...cddcbdccbb..
  ..ccdccbdcbcb..
  ..cdccbcdcbcb..
  ..cdcbbccbbcw..
  .cccwbccwbwww..
  .cwcw.cww.wx...
  .wwxx.wwx.x....
  wxx.x.wx.......
  x.....x........`,
);

const CLAW = Cel.fromText(
  INKS,
  [4, 1],
  `
  cdddc.yyy.
  bccddyx..y
  .bccbxxyy.
  .bcb..x..x
  ..b....x..`,
);

const RAGS = Cel.fromText(
  INKS,
  [9, 0],
  `
  ......cddc........
  ....cdedddcc.dc...
  ..cdddcb##bdcddcb.
  cdcccbcb###cbcccbb
  .bb.bbbbbbbbb.bb..`,
);

interface Pose {
  at?: Point;
  phase?: number;
  trail?: number;
  /** Of the arms, clockwise from straight ahead. */
  arms?: number;
  isLimp?: boolean;
  over?: Cel;
}

function draw({ at = [0, 0], phase = 0, trail = 1, arms = 0, isLimp, over }: Pose): Cel {
  const shroud = SHROUD.warped((x, y) => [x + Math.round(((y + 6) / 12) * (wave(phase - y / 12) * 1.4 - trail)), y]);
  const claw = CLAW.turned(arms);
  return new Cel()
    .stack(
      claw.at([7, -5]),
      shroud.drape(claw.at([-3, -3])),
      (isLimp ? limpHead : head).at([Math.round(trail / 3), -6]),
    )
    .add(over)
    .at(plus(at, [0, Math.round(wave(phase)) - 2]));
}

function fade(share: number): Cel {
  const wisps = draw({ at: [0, Math.round(-share * 3)], arms: -45, isLimp: true, phase: share }).tinted(
    (_, x, y) => y < 6 - share * 20 && ((x + 30) % 3) / 3 >= share - 0.3 && SOUL[y % 5 === 0 ? 4 : 3],
  );
  return new Cel().stack(RAGS.at([0, share < 0.5 ? 0 : 3])).add(wisps, sparks(SOUL, 6 + share * 8, 7).at([0, -8]));
}

export function wraith(): Body {
  return {
    size: 48,
    ground: 7,
    shadowRadius: 7,
    clips: {
      idle: clip(
        draw,
        170,
        cycle(4, (phase) => ({ phase })),
      ),
      move: clip(
        draw,
        90,
        cycle(6, (phase) => ({ phase, trail: 4 })),
      ),
      attack: clip(
        draw,
        [80, 50, 70, 80, 70],
        [
          { at: [-2, -1], arms: -90, trail: -2 },
          { at: [3, 0], trail: 6, over: smear(SOUL, 17, 6, 10, 100).at([0, -3]) },
          { at: [4, 1], arms: 45, trail: 6, over: smear(SOUL, 17, 4, 70, 140).at([0, -3]) },
          { at: [3, 1], arms: 45, trail: 3 },
          { at: [1, 0] },
        ],
      ),
      cast: clip(
        draw,
        100,
        [1, 2, 3, 4].map((stage) => ({ arms: -45, phase: stage / 4, over: flare(SOUL, stage).at([12, -11]) })),
      ),
      hurt: clip(draw, 100, [
        { at: [-3, 0], arms: -45, trail: -4, isLimp: true },
        { at: [-1, 0], trail: -1, isLimp: true },
      ]),
      die: {
        cels: [
          draw({ at: [-2, -1], arms: -90, trail: -3 }),
          ...[0.25, 0.5, 0.75, 0.9].map(fade),
          RAGS.at([0, 3]).outlined(),
        ],
        durationMs: [100, 90, 90, 90, 90, 400],
      },
    },
  };
}
