import type { Ramp } from "../palette.ts";
import { Cel } from "./cel.ts";
import { flare, smear } from "./flourishes.ts";
import { darker } from "./inks.ts";
import { type Point, plus, turn } from "./point.ts";

/** The parts of a small figure. The pivot of its torso and its cape is the hips, and that of its head is the neck. */
export interface Figure {
  head: Cel;
  /** With its eyes shut. */
  limpHead: Cel;
  /** A plume or a hat's tip, which trails behind the head. */
  crest?: Cel;
  torso: Cel;
  cape?: Cel;
  /** Without one, it floats. */
  boot?: Cel;
  hand: Cel;
  sleeve: Ramp;
  /** Of arms and legs, in pixels. */
  girth: 1 | 2;
  /** Upright, with its pivot at the grip. */
  weapon: (pose: Pose) => Cel;
  /** From the grip to where the weapon shines. A bow's is 0. */
  reach: number;
  /** How the weapon is held at rest. */
  rest: Pick<Pose, "hand" | "angle" | "offHand">;
  shield?: Cel;
  magic: Ramp;
}

export interface Pose {
  hips: Point;
  /** How far the head is from where it rests. */
  nod: Point;
  feet: readonly [near: Point, far: Point];
  /** From the hips. */
  hand: Point;
  offHand: Point;
  /** The weapon's, clockwise from upright. */
  angle: number;
  /** How far cloth trails, in pixels. */
  trail: number;
  /** How far a bowstring is pulled, once it has an arrow. */
  pull?: number;
  smear?: readonly [from: number, to: number];
  flare?: number;
  isLimp?: boolean;
  isDisarmed?: boolean;
}

export const GROUND = 6;
const STANDING = {
  hips: [0, 0],
  nod: [0, 0],
  feet: [
    [-3, 0],
    [2, 0],
  ],
  trail: 0,
} as const;

export function drawFigure(figure: Figure, change: Partial<Pose>): Cel {
  const pose: Pose = { ...STANDING, ...figure.rest, ...change };
  const { hips, trail } = pose;
  const [neck, hand, offHand] = [plus(hips, [0, -6], pose.nod), plus(hips, pose.hand), plus(hips, pose.offHand)];
  const limb = (from: Point, to: Point): Cel => {
    const line = new Cel().line(from, to, figure.sleeve[3]);
    return figure.girth === 1
      ? line
      : new Cel().add(
          line
            .at([1, 0])
            .add(line.at([0, 1]))
            .tinted(darker),
          line,
        );
  };
  const [nearLeg, farLeg] = pose.feet.map((foot, side) => {
    const ankle = plus(foot, [0, GROUND - 2]);
    return (
      figure.boot &&
      limb(plus(hips, [side * 3 - 2, 1]), ankle)
        .tinted(darker)
        .add(figure.boot.at(ankle))
    );
  });
  const torso = figure.torso.warped((x, y) => [x - Math.round((Math.max(0, y) * trail) / 7), y]).at(hips);
  const cape = figure.cape?.warped((x, y) => [x - Math.round(((y + 5) * trail) / 8), y]).at(hips);
  const crest = figure.crest?.warped((x, y) => [x, y - Math.round((Math.min(0, x + 2) * (0.6 - trail)) / 9)]);
  const head = new Cel().add(crest, pose.isLimp ? figure.limpHead : figure.head).at(neck);
  const weapon = !pose.isDisarmed && figure.weapon(pose).turned(pose.angle).at(hand);
  // A bowstring would hide the face, and a weapon that is wound up is behind the back.
  const isBehind = figure.reach === 0 || pose.angle < -10;
  return new Cel()
    .stack(cape, farLeg?.tinted(darker), nearLeg, limb(plus(hips, [3, -4]), hand), torso, isBehind && weapon, head)
    .add(pose.smear && smear(figure.magic, 19, 8, ...pose.smear).at(plus(hips, [1, -3])))
    .stack(new Cel().add(!isBehind && weapon, figure.hand.at(hand)))
    .stack(figure.shield?.at(offHand) ?? limb(plus(hips, [-5, -4]), offHand).add(figure.hand.at(offHand)))
    .add(flare(figure.magic, pose.flare ?? 0).at(plus(hand, turn([0, -figure.reach], pose.angle))));
}

/** A head as it is drawn and with its eyes shut. `@` is the top of an eye, and `_` is its bottom. */
export function heads(
  draw: (text: string) => Cel,
  text: string,
  open: string,
  lid: string,
): Pick<Figure, "head" | "limpHead"> {
  return {
    head: draw(text.replaceAll("@", open.charAt(0)).replaceAll("_", open.charAt(1))),
    limpHead: draw(text.replaceAll("@", lid).replaceAll("_", "#")),
  };
}

export function restingWeapon(figure: Figure): Cel {
  return figure.weapon({ ...STANDING, ...figure.rest });
}
