import { BONE, type Ramp, STEEL } from "../palette.ts";
import { Cel } from "./cel.ts";
import { inks } from "./inks.ts";
import type { Pose } from "./rig.ts";

export function bow(wood: Ramp, fletching: Ramp): (pose: Pose) => Cel {
  const stave = Cel.fromText(
    inks(wood, fletching),
    [4, 8],
    `
    i.....
    .ed...
    ..ed..
    ...ed.
    ...ed.
    ....ec
    ....dc
    ....ih
    ....xw
    ....ih
    ....dc
    ....dc
    ...dc.
    ...dc.
    ..dc..
    .dc...
    h.....`,
  );
  return ({ pull }) => {
    const nock = -3 - (pull ?? 1);
    const cel = new Cel().line([-4, -7], [nock, 0], BONE[1]).line([-4, 7], [nock, 0], BONE[1]).add(stave);
    if (!pull) return cel;
    const tip = nock + 14;
    return cel
      .line([nock, 0], [tip, 0], BONE[4])
      .line([tip - 1, -1], [tip - 1, 1], STEEL[3])
      .line([nock, -1], [nock + 2, -1], fletching[3]);
  };
}
