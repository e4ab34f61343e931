import { mix, progress } from "../effects/maths.ts";
import { disc, moved, paired, polygon, type Shape, stroke, union } from "../effects/shapes.ts";

/** The right half of the face, from between the eyes. */
function onFace(...shapes: readonly Shape[]): Shape {
  return moved(paired(union(...shapes)), 0, -88);
}

const HEAD = onFace(
  polygon("0,-21 4,-14 9,-16 17,-11 22,-4 33,-6 24,3 31,7 21,10 24,17 15,16 12,25 9,36 4,41 0,46"),
  stroke("12,-11 22,-19 28,-28 28,-38 23,-47", 9, 0.5),
  stroke("19,-5 31,-12 40,-22", 6, 0.5),
  stroke("5,-13 9,-26", 5, 0.5),
);
const BROWS = onFace(
  polygon("3,1 5,-4 19,-11 21,-7"),
  polygon("0,-15 3,-9 2,8 6,15 5,18 0,17"),
  polygon("9,8 21,2 18,8 11,14"),
);
const EYES = onFace(polygon("5,2.6 18.6,-5.4 16.6,1 11,3.8"));
const PUPILS = onFace(polygon("11.4,-3 13,-3 13,3 11.4,3"));
const NOSTRILS = onFace(stroke("3,16 5,13.5", 1.8));
const MAW = onFace(polygon("0,23 6,22 13,15 10,25 6.6,34 0,37"));
const TEETH = onFace(
  ...["5,21 9,18 7,30", "1,22 4.6,21 2.6,27", "3,37 6.6,34 4.6,29", "0,38 2,37 0,32", "10,17 13,14 10.6,23"].map(
    polygon,
  ),
);

const BODY = paired(
  union(
    polygon("0,-90 17,-84 17,-66 23,-54 38,-47 46,-30 44,0 0,0"),
    polygon("16,-72 27,-70 18,-63"),
    polygon("20,-60 33,-60 28,-50"),
  ),
);
const WING_BONES = paired(
  union(
    stroke("28,-46 50,-66 58,-112", 10, 5),
    stroke("58,-112 53,-122", 5, 0.5),
    stroke("58,-112 80,-104 100,-80", 4, 2),
    stroke("58,-112 76,-82 82,-46", 3.6, 1),
    stroke("58,-110 64,-72 62,-36", 3, 1),
  ),
);
const WINGS = paired(
  polygon("28,-46 50,-66 58,-112 80,-104 100,-80 88,-68 82,-46 76,-52 68,-49 62,-36 56,-42 48,-40 42,-30"),
);
const EYE_GLOW = onFace(disc(12, -0.5, 11, 7));

/** The level of light at a point, given that of the fire behind the dragon. */
export function shadeDragon(behind: number, haze: number, x: number, y: number): number {
  if (EYES(x, y)) return PUPILS(x, y) ? 5.5 : EYES(x, y + 1) ? 12.5 : 10.5;
  if (NOSTRILS(x, y)) return 9.5;
  if (MAW(x, y) && !TEETH(x, y)) return 12 - Math.hypot(x, y + 59) * 0.3;
  if (HEAD(x, y)) {
    if (!HEAD(x, y + 1) || !HEAD(x + Math.sign(x), y)) return y > -96 ? 6.5 : 2.5;
    if (BROWS(x, y)) return BROWS(x, y + 1) ? 3.5 : 5.5;
    return EYE_GLOW(x, y) ? 2.5 : 1.5;
  }
  // It rises out of the glare.
  const solidity = progress(y + haze * 26, -20, -58);
  if (BODY(x, y)) {
    const isSeam = Math.abs(x) < 15 && (y + 200 + Math.abs(x) * 0.45) % 6 < 1.2;
    return mix(behind, isSeam ? 6 : 2.5, solidity);
  }
  if (WING_BONES(x, y)) return mix(behind, 2.5, solidity);
  return WINGS(x, y) ? mix(behind, behind * 0.62, solidity) : behind;
}
