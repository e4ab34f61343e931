import { SPACE, toCss } from "./colour.ts";
import { type Brush, radial } from "./paint-shape.ts";
import { around, band, disc, polygon, regular } from "./svg-path.ts";

/** From 0 to 1, and always the same for the same three whole numbers. */
export function noise(a: number, b = 0, c = 0): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function paintNebula(brush: Brush): void {
  brush.fillStyle = toCss(SPACE);
  brush.fillRect(-100, -100, 200, 200);
  for (let cloud = 0; cloud < 26; cloud++) {
    const colour = [0x1c2f7a, 0x3a1c6e, 0x0e4a63][cloud % 3] as number;
    const radius = 25 + noise(cloud, 1) * 45;
    brush.save();
    brush.translate(noise(cloud, 2) * 200 - 100, noise(cloud, 3) * 200 - 100);
    brush.fillStyle = radial(brush, radius, [
      [0, toCss(colour, 0.24)],
      [0.5, toCss(colour, 0.1)],
      [1, toCss(colour, 0)],
    ]);
    brush.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    brush.restore();
  }
}

/** Nearly round, because it blocks ships and bullets as a circle does. */
export function paintRock(brush: Brush, variant: number): void {
  const sides = 11;
  const corner = (index: number, scale: number): number[] => {
    const angle = ((index + noise(variant, index % sides, 1) * 0.5) / sides) * 2 * Math.PI;
    const radius = (94 + noise(variant, index % sides, 2) * 12) * scale;
    const lift = (1 - scale) * -24;
    return [Math.cos(angle) * radius + lift, Math.sin(angle) * radius + lift];
  };
  const rim = (scale: number): Path2D =>
    new Path2D(polygon(Array.from({ length: sides }, (_, index) => corner(index, scale)).flat()));
  brush.fillStyle = "#2a3148";
  brush.fill(rim(1));
  for (let index = 0; index < sides; index++) {
    const light = Math.cos((index / sides) * 2 * Math.PI - 3.6);
    brush.fillStyle = light > 0 ? toCss(0x9fb2e6, light * 0.24) : toCss(SPACE, -light * 0.6);
    const facet = [corner(index, 1), corner(index + 1, 1), corner(index + 1, 0.6), corner(index, 0.6)];
    brush.fill(new Path2D(polygon(facet.flat())));
  }
  brush.fillStyle = toCss(SPACE, 0.3);
  for (let crater = 0; crater < 3; crater++) {
    const [x = 0, y = 0] = corner(crater * 4, 0.3);
    brush.fill(new Path2D(disc(6 + noise(variant, crater, 3) * 9, x, y)));
  }
  brush.strokeStyle = "#566287";
  brush.lineWidth = 3;
  brush.stroke(rim(1));
}

export function paintPillar(brush: Brush): void {
  const layers = [
    [disc(99), "#182036", "#7788b8"],
    ...around(8, band(74, 91, 34)).map((outline) => [outline, "#333f63", "#333f63"]),
    [regular(8, 64, 1 / 16), "#273152", "#56668f"],
    [regular(8, 32, 1 / 16), "#141a2e", "#56668f"],
  ];
  brush.lineWidth = 3.5;
  for (const [outline, fillStyle, strokeStyle] of layers) {
    Object.assign(brush, { fillStyle, strokeStyle });
    brush.fill(new Path2D(outline));
    brush.stroke(new Path2D(outline));
  }
}

/** Grey, to be tinted. Its face to the arena is on the left. */
export function paintWallBlock(brush: Brush): void {
  const depth = brush.createLinearGradient(-100, 0, 100, 0);
  depth.addColorStop(0, "#62626e");
  depth.addColorStop(1, "#1a1a26");
  brush.fillStyle = depth;
  brush.fill(new Path2D(polygon([-100, -97, 60, -97, 98, -66, 98, 66, 60, 97, -100, 97])));
  brush.fillStyle = "#12121c";
  brush.fillRect(-40, -66, 84, 132);
  brush.fillStyle = "#b4b4b4";
  for (const y of [-52, -12, 28]) brush.fill(new Path2D(polygon([-28, y, -28, y + 16, 32, y + 28, 32, y + 12])));
  brush.fillStyle = "#fff";
  brush.fillRect(-100, -97, 18, 194);
}
