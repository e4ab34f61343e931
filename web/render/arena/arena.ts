import { type Graphics, Texture } from "pixi.js";
import type { Bounds, Point, Scene } from "../../../src/client/index.ts";
import { DANGER, mix, WHITE } from "../../art/colour.ts";
import { colourOf } from "../../art/meta.ts";
import { noise } from "../../art/noise.ts";
import { offset, ramp } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";

const BLOCK_LENGTH = 140;
const BLOCK_DEPTH = 110;
const GRID_STEP = 200;
const GRID_COLOUR = 0x6f8cff;

/** Seconds since the arena was sealed. The camera starts zoomed out, so that the walls are seen to land. */
const SLAM = { lands: 0.55, closesIn: 0.9, done: 1.8 };
/** Seconds since the arena went from the scene. The boss's death is shown first. */
const FALL = { pullsBack: 0.5, breaks: 1.3, gone: 2.9, done: 3.9 };

interface Block extends Point {
  /** Points out of the arena. */
  angle: number;
  length: number;
  isCorner?: boolean;
}

/** Walls that are `up` have landed or are about to. Those that are `falling` have gone from the scene already. */
interface Walls {
  state: "up" | "falling";
  /** In this state. */
  ageSeconds: number;
  bounds: Bounds;
  finalBounds: Bounds;
  colour: number;
}

/** The floor and the walls of a sealed arena, with the animations of their landing and their fall. */
export class Arena {
  #walls: Walls | undefined;

  /** With `isUnderWay`, walls that the scene has are shown as they stand, and do not land. */
  reset(scene: Scene, isUnderWay: boolean): void {
    this.#walls = isUnderWay && scene.arena !== "none" ? wallsOf(scene, SLAM.done) : undefined;
  }

  /** Returns whether the walls have just landed or broken. A map has walls of its own instead. */
  advance(scene: Scene, seconds: number): boolean {
    const walls = scene.map ? undefined : nextWalls(this.#walls, scene);
    this.#walls = walls;
    if (!walls) return false;
    const impact = walls.state === "up" ? SLAM.lands : FALL.breaks;
    const wasBefore = walls.ageSeconds < impact;
    walls.ageSeconds += seconds;
    return wasBefore && walls.ageSeconds >= impact;
  }

  /** How far the camera should zoom out to show the whole arena, from 0 to 1. */
  get overview(): { bounds: Bounds; share: number } | undefined {
    if (!this.#walls) return undefined;
    const { state, ageSeconds: age, bounds } = this.#walls;
    const share =
      state === "up"
        ? 1 - ramp(age, SLAM.closesIn, SLAM.done)
        : ramp(age, FALL.pullsBack, FALL.breaks) - ramp(age, FALL.gone, FALL.done);
    return { bounds, share: share * share * (3 - 2 * share) };
  }

  draw(context: RenderContext): void {
    if (!this.#walls) return;
    const { state, ageSeconds: age, bounds, finalBounds, colour } = this.#walls;
    const isUp = state === "up";
    const away = isUp ? 1 - ramp(age, 0, SLAM.lands) ** 3 : 0;
    const fallen = isUp ? 0 : ramp(age, FALL.breaks, FALL.gone);
    const sinceImpact = age - (isUp ? SLAM.lands : FALL.breaks);
    const flash = sinceImpact < 0 ? 0 : 1 - ramp(sinceImpact, 0, 0.6);

    drawFloor(context, bounds, colour, (1 - away) * (1 - fallen));
    if (isUp && Math.abs(bounds.halfWidth - finalBounds.halfWidth) > 1) {
      trace(context.floor, finalBounds).stroke({
        color: colour,
        width: context.px(2),
        alpha: 0.45 + 0.2 * Math.sin(context.seconds * 5),
      });
    }
    for (const [index, block] of blocksOf(bounds, finalBounds).entries()) {
      const tumble = ramp(fallen, noise(index) * 0.35, 1);
      const at = offset(block, block.angle, BLOCK_DEPTH / 2 + away * 700 + tumble * (noise(index, 1) * 520 - 120));
      if (!context.camera.sees(at, 320)) continue;
      const size = 1 - tumble * 0.75;
      context.ground.draw(
        block.isCorner ? context.textures.pillar : context.textures.wallBlock,
        at,
        BLOCK_DEPTH * size,
        {
          height: block.length * size,
          angle: block.angle + tumble * (noise(index, 2) - 0.5) * 7,
          tint: mix(colour, WHITE, 0.25 + flash * 0.75),
          alpha: (1 - away * 0.8) * (1 - tumble * tumble),
        },
      );
      if (block.isCorner || away > 0 || (fallen > 0 && flash === 0)) continue;
      const along = { angle: block.angle + Math.PI / 2, tint: colour };
      const alpha = fallen > 0 ? flash : 0.3 + flash * 0.7;
      context.underglow.draw(context.textures.ray, block, block.length, { ...along, height: 110 + flash * 320, alpha });
    }
  }
}

function nextWalls(walls: Walls | undefined, scene: Scene): Walls | undefined {
  if (scene.arena !== "none") return wallsOf(scene, walls?.state === "up" ? walls.ageSeconds : 0);
  if (walls?.state === "up") return { ...walls, state: "falling", ageSeconds: 0 };
  return walls && walls.ageSeconds <= FALL.done ? walls : undefined;
}

function wallsOf({ bounds, finalBounds, boss }: Scene, ageSeconds: number): Walls {
  return { state: "up", ageSeconds, bounds, finalBounds, colour: boss ? colourOf(boss.kind) : DANGER };
}

function drawFloor(context: RenderContext, bounds: Bounds, colour: number, alpha: number): void {
  const { floor, sky } = context;
  const { x, y, halfWidth, halfHeight, shape } = bounds;
  const line = { height: context.px(1.2), tint: GRID_COLOUR, alpha: 0.1 * alpha };
  const chord = (from: number, half: number): number =>
    2 * (shape === "circle" ? Math.sqrt(halfWidth * halfWidth - from * from) : half);
  for (const from of gridLines(halfHeight)) sky.draw(Texture.WHITE, { x, y: y + from }, chord(from, halfWidth), line);
  for (const from of gridLines(halfWidth)) {
    sky.draw(Texture.WHITE, { x: x + from, y }, chord(from, halfHeight), { ...line, angle: Math.PI / 2 });
  }
  const inlay = { color: colour, alpha: 0.07 * alpha };
  floor.poly([x - 400, y, x, y - 400, x + 400, y, x, y + 400], true).stroke({ ...inlay, width: 6 });
  floor
    .poly([x - 340, y, x, y - 340, x + 340, y, x, y + 340], true)
    .stroke({ ...inlay, width: 22, alpha: 0.04 * alpha });
}

function gridLines(half: number): number[] {
  const each = Math.ceil(half / GRID_STEP) - 1;
  return Array.from({ length: 2 * each + 1 }, (_, index) => (index - each) * GRID_STEP);
}

function trace(graphics: Graphics, { shape, x, y, halfWidth, halfHeight }: Bounds): Graphics {
  if (shape === "circle") return graphics.circle(x, y, halfWidth);
  return graphics.rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
}

/** Counted from the final size, so that no block comes or goes while the arena closes. */
function blocksOf(bounds: Bounds, final: Bounds): Block[] {
  const row = (finalLength: number, place: (share: number, count: number) => Block): Block[] => {
    const count = Math.ceil(finalLength / BLOCK_LENGTH);
    return Array.from({ length: count }, (_, index) => place((index + 0.5) / count, count));
  };
  if (bounds.shape === "circle") {
    return row(2 * Math.PI * final.halfWidth, (share, count) => {
      const angle = share * 2 * Math.PI;
      return { ...offset(bounds, angle, bounds.halfWidth), angle, length: (2 * Math.PI * bounds.halfWidth) / count };
    });
  }
  return [0, 1, 2, 3].flatMap((side) => {
    const angle = (side * Math.PI) / 2;
    const [out, along] =
      side % 2 === 0 ? (["halfWidth", "halfHeight"] as const) : (["halfHeight", "halfWidth"] as const);
    // Each side starts with a block in the corner.
    const corner = offset(offset(bounds, angle, bounds[out]), angle - Math.PI / 2, bounds[along] + BLOCK_DEPTH / 2);
    const blocks = row(2 * final[along], (share, count) => {
      const at = offset(offset(bounds, angle, bounds[out]), angle + Math.PI / 2, (share * 2 - 1) * bounds[along]);
      return { ...at, angle, length: (2 * bounds[along]) / count };
    });
    return [{ ...corner, angle, length: BLOCK_DEPTH, isCorner: true }, ...blocks];
  });
}
