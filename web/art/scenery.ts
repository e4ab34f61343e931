import { type Context2D, radialGradient } from "./canvas.ts";
import { SPACE, toCss } from "./colour.ts";
import { noise } from "./noise.ts";
import { around, band, disc, polygon, regular } from "./svg-path.ts";

export function paintNebula(ctx: Context2D): void {
  ctx.fillStyle = toCss(SPACE);
  ctx.fillRect(-100, -100, 200, 200);
  for (let cloud = 0; cloud < 26; cloud++) {
    const colour = [0x1c2f7a, 0x3a1c6e, 0x0e4a63][cloud % 3] as number;
    const radius = 25 + noise(cloud, 1) * 45;
    ctx.save();
    ctx.translate(noise(cloud, 2) * 200 - 100, noise(cloud, 3) * 200 - 100);
    ctx.fillStyle = radialGradient(ctx, radius, [
      [0, toCss(colour, 0.24)],
      [0.5, toCss(colour, 0.1)],
      [1, toCss(colour, 0)],
    ]);
    ctx.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    ctx.restore();
  }
}

/** Nearly round, because it blocks ships and bullets as a circle does. */
export function paintRock(ctx: Context2D, variant: number): void {
  const sides = 11;
  const corner = (index: number, scale: number): number[] => {
    const angle = ((index + noise(variant, index % sides, 1) * 0.5) / sides) * 2 * Math.PI;
    const radius = (94 + noise(variant, index % sides, 2) * 12) * scale;
    const lift = (1 - scale) * -24;
    return [Math.cos(angle) * radius + lift, Math.sin(angle) * radius + lift];
  };
  const rim = (scale: number): Path2D =>
    new Path2D(polygon(Array.from({ length: sides }, (_, index) => corner(index, scale)).flat()));
  ctx.fillStyle = "#2a3148";
  ctx.fill(rim(1));
  for (let index = 0; index < sides; index++) {
    const light = Math.cos((index / sides) * 2 * Math.PI - 3.6);
    ctx.fillStyle = light > 0 ? toCss(0x9fb2e6, light * 0.24) : toCss(SPACE, -light * 0.6);
    const facet = [corner(index, 1), corner(index + 1, 1), corner(index + 1, 0.6), corner(index, 0.6)];
    ctx.fill(new Path2D(polygon(facet.flat())));
  }
  ctx.fillStyle = toCss(SPACE, 0.3);
  for (let crater = 0; crater < 3; crater++) {
    const [x = 0, y = 0] = corner(crater * 4, 0.3);
    ctx.fill(new Path2D(disc(6 + noise(variant, crater, 3) * 9, x, y)));
  }
  ctx.strokeStyle = "#566287";
  ctx.lineWidth = 3;
  ctx.stroke(rim(1));
}

export function paintPillar(ctx: Context2D): void {
  const layers = [
    [disc(99), "#182036", "#7788b8"],
    ...around(8, band(74, 91, 34)).map((svgPath) => [svgPath, "#333f63", "#333f63"]),
    [regular(8, 64, 1 / 16), "#273152", "#56668f"],
    [regular(8, 32, 1 / 16), "#141a2e", "#56668f"],
  ];
  ctx.lineWidth = 3.5;
  for (const [svgPath, fillStyle, strokeStyle] of layers) {
    Object.assign(ctx, { fillStyle, strokeStyle });
    ctx.fill(new Path2D(svgPath));
    ctx.stroke(new Path2D(svgPath));
  }
}

/** Grey, to be tinted. Its face to the arena is on the left. */
export function paintWallBlock(ctx: Context2D): void {
  const depth = ctx.createLinearGradient(-100, 0, 100, 0);
  depth.addColorStop(0, "#62626e");
  depth.addColorStop(1, "#1a1a26");
  ctx.fillStyle = depth;
  ctx.fill(new Path2D(polygon([-100, -97, 60, -97, 98, -66, 98, 66, 60, 97, -100, 97])));
  ctx.fillStyle = "#12121c";
  ctx.fillRect(-40, -66, 84, 132);
  ctx.fillStyle = "#b4b4b4";
  for (const y of [-52, -12, 28]) ctx.fill(new Path2D(polygon([-28, y, -28, y + 16, 32, y + 28, 32, y + 12])));
  ctx.fillStyle = "#fff";
  ctx.fillRect(-100, -97, 18, 194);
}
