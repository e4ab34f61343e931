import { chance, noise } from "../effects/maths.ts";
import { type Shape, union } from "../effects/shapes.ts";
import { Picture } from "../picture.ts";
import { hall } from "./hall.ts";
import { GATE_X, glow, SILL_Y, warm } from "./light.ts";
import { type Figure, PARTY } from "./party.ts";

const BLACK = warm(0, 0, 0);

function addFigure(picture: Picture, { shape, cloak, colour, x: footX, y: footY }: Figure): void {
  const body = union(shape, cloak);
  const isFold: Shape = (x, y) =>
    cloak(x, y - 1) && cloak(x + 1, y + 1) && cloak(x - 1, y) && Math.cos((x / (y + 32)) * 26) > -0.4;
  const [left, top] = [GATE_X + footX, SILL_Y + footY];
  // The shadow fans out from the gate, towards the viewer.
  picture.paint(
    (x, y) =>
      y >= top &&
      body((x - left - (y - top) * footX * 0.022) / (1 + (y - top) * 0.015), (top - y) * 0.62) &&
      warm(2.5, x, y),
    0.6,
  );
  picture.paint((x, y) => {
    const [across, down] = [x - left, y - top];
    if (!body(across, down)) return false;
    if (!body(across - Math.sign(footX), down) && body(across + Math.sign(footX) * 2, down)) return warm(6.5, x, y);
    return isFold(across, down) ? colour : BLACK;
  });
}

function addChain(picture: Picture, x: number, length: number): void {
  for (let y = 0; y < length; y += 8) {
    const colour = warm(2.6 + glow(x - GATE_X, y - SILL_Y) * 8, 0, 0);
    picture
      .box(x - 2, y, 5, 6, BLACK)
      .box(x - 2, y + 1, 1, 4, colour)
      .box(x - 1, y + 5, 2, 4, BLACK)
      .box(x, y + 4, 1, 5, colour);
  }
}

export function backdrop(): Picture {
  const picture = new Picture(480, 270).paint((x, y) => hall(x - GATE_X, y - SILL_Y));
  for (const [x, length] of [
    [26, 120],
    [304, 150],
    [318, 96],
    [402, 128],
  ] as const)
    addChain(picture, x, length);
  for (const figure of PARTY) addFigure(picture, figure);
  picture.paint((x, y) => y < noise(x / 60, 3) * 16 + noise(x / 4, 9) ** 3 * 26 && BLACK);
  picture.paint(
    (x, y) =>
      y > 282 - (Math.min(1, Math.abs(x - GATE_X) / 150) ** 2 * (24 + noise(x / 14, 5) * 22) + noise(x / 4, 2) * 4) &&
      BLACK,
  );
  for (let index = 0; index < 150; index++) {
    const [x, y] = [chance(index, 1) ** 1.5 * 480, 40 + chance(index, 2) * 210];
    const level = 6.5 + glow(x - GATE_X, y - SILL_Y) * 5 + chance(index, 3) * 3;
    picture.dot(x, y, warm(level, 0, 0));
    if (index % 4 === 0) picture.dot(x - 1, y + 1, warm(level - 2, 0, 0));
  }
  return picture;
}
