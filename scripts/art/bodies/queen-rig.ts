import { GOLD, SOUL } from "../palette.ts";
import { Cel } from "./cel.ts";
import { embers, flame } from "./flourishes.ts";
import { DUSK, IRON } from "./inks.ts";
import { type Point, plus } from "./point.ts";
import { BODICE, CROWN, DARK_FACE, FACE, FIST, JAW, OPEN_HAND, STAFF_HEAD } from "./queen-parts.ts";
import { collar, gown, hair, mantle, sleeve } from "./queen-robes.ts";
import { polygon } from "./shapes.ts";

export interface Pose {
  at?: Point;
  nod?: Point;
  /** Of the wind in her gown and her flames. */
  phase?: number;
  trail?: number;
  /** From the waist. */
  hand?: Point;
  staffHand?: Point;
  staffAngle?: number;
  /** The radius of her flames. At 0 they are out, and so are her eyes. */
  power?: number;
  gape?: number;
  over?: Cel;
}

export const GROUND = 34;

function staff(power: number, phase: number): Cel {
  const shaft = new Cel().line([0, -20], [0, 26], IRON[3]).line([-1, -20], [-1, 23], IRON[4]);
  for (const y of [-14, -6, 6, 20]) shaft.line([-1, y], [0, y], GOLD[3]);
  return shaft.add(
    power > 0 && flame(SOUL, Math.min(4.4, power + 0.6), 6 + power * 2, phase).at([0, -25]),
    STAFF_HEAD.at([0, -19]),
  );
}

export function drawQueen(pose: Pose): Cel {
  const {
    at = [0, 0],
    nod = [0, 0],
    phase = 0,
    trail = 0,
    hand = [-23, -13],
    staffHand = [24, -9],
    power = 3,
    gape = 0,
  } = pose;
  const brow = plus([1, -33], nod);
  const skull = new Cel().add(
    JAW.at([0, 11 + gape]),
    gape > 0 && polygon(SOUL[3], [-2, 11], [5, 11], [4, 12 + gape], [-1, 12 + gape]),
    power > 0 ? FACE : DARK_FACE,
  );
  return new Cel()
    .stack(
      mantle(Math.min(27, GROUND - 2 - at[1]), phase, trail),
      collar(),
      gown(Math.min(28, GROUND - 4 - at[1]), phase, trail),
      sleeve([9, -14], staffHand, phase + 0.3, trail),
      sleeve([-9, -14], hand, phase, trail),
    )
    .stack(hair(phase, trail).at(brow), BODICE.at([1, -18]), skull.at(brow), CROWN.at(plus(brow, [-1, -1])))
    .stack(
      staff(power, phase)
        .turned(pose.staffAngle ?? 0)
        .at(staffHand),
      FIST.at(staffHand),
      OPEN_HAND.at(hand),
    )
    .stack(
      power > 0 && flame(SOUL, power + 0.4, 4 + power * 2.5, phase + 0.5).at(plus(hand, [0, -8 - Math.round(power)])),
    )
    .add(power > 0 && embers(SOUL, 6, 78, phase).at([5 - trail, 14]), pose.over)
    .at(at);
}

/** Her empty robes, with what she wore on them. `share` is how far they have sunk. */
export function remains(share: number): Cel {
  const [height, isStill] = [Math.round(24 - share * 11), share === 1];
  const waist = GROUND - height - 1;
  const robes = gown(height, 0, 0).tinted((colour) => (SOUL.includes(colour) ? DUSK[2] : colour));
  const cloak = mantle(27, 0, 0).warped((x, y) => [x, GROUND + 5 + (y - 27) * (1 - share * 0.62)]);
  return new Cel()
    .stack(cloak, robes.at([0, waist]), !isStill && BODICE.turned(-20).at([-2, waist - 13]))
    .stack(
      staff(0, 0)
        .turned(isStill ? 90 : 45)
        .at(isStill ? [10, GROUND + 5] : [20, 14]),
    )
    .stack(DARK_FACE.at([0, Math.round(waist - 28 + share * 23)]))
    .stack(isStill ? CROWN.at([-20, GROUND]) : CROWN.turned(-share * 40).at([-share * 16, waist - 36 + share * 28]));
}
