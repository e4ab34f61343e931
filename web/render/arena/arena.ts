import type { Graphics } from "pixi.js";
import { Texture } from "pixi.js";
import type { Bounds, Point, Scene } from "../../../src/client/index.ts";
import { colourOf } from "../../art/appearance.ts";
import { DANGER, mix, WHITE } from "../../art/colour.ts";
import { noise } from "../../art/scenery.ts";
import { offset, ramp } from "../../geometry.ts";
import type { Easel } from "../core/context.ts";

const BLOCK_LENGTH = 140;
const BLOCK_DEPTH = 110;
const GRID_STEP = 200;
const GRID_COLOUR = 0x6f8cff;

/** Seconds since the arena was raised. The camera starts wide, so that the walls are seen to land. */
const SLAM = { lands: 0.55, closesIn: 0.9, done: 1.8 };
/** Seconds since it was dropped. The boss's end is shown first. */
const FALL = { pullsBack: 0.5, breaks: 1.3, gone: 2.9, done: 3.9 };

interface Block extends Point {
  /** Points out of the arena. */
  angle: number;
  length: number;
  isCorner?: boolean;
}

/** The floor and the walls. It remembers an arena that has gone from the scene, to show its walls falling. */
export class Arena {
  #last: { bounds: Bounds; finalBounds: Bounds; colour: number } | undefined;
  #isUp = false;
  #ageSeconds = 0;

  /** With `isUnderWay`, an arena that is already up is shown as it stands. */
  cut(scene: Scene, isUnderWay: boolean): void {
    this.#last = undefined;
    this.#isUp = isUnderWay && scene.arena !== "none";
    this.#ageSeconds = SLAM.done;
  }

  /** Returns whether the walls have just landed or broken. A map has walls of its own instead. */
  advance(scene: Scene, seconds: number): boolean {
    if (scene.map) {
      this.cut(scene, false);
      return false;
    }
    const isUp = scene.arena !== "none";
    if (isUp !== this.#isUp) this.#ageSeconds = 0;
    this.#isUp = isUp;
    const colour = scene.boss ? colourOf(scene.boss.kind) : DANGER;
    if (isUp) this.#last = { bounds: scene.bounds, finalBounds: scene.finalBounds, colour };
    else if (this.#ageSeconds > FALL.done) this.#last = undefined;
    const impact = isUp ? SLAM.lands : FALL.breaks;
    const wasBefore = this.#ageSeconds < impact;
    this.#ageSeconds += seconds;
    return this.#last !== undefined && wasBefore && this.#ageSeconds >= impact;
  }

  get overview(): { bounds: Bounds; share: number } | undefined {
    if (!this.#last) return undefined;
    const age = this.#ageSeconds;
    const share = this.#isUp
      ? 1 - ramp(age, SLAM.closesIn, SLAM.done)
      : ramp(age, FALL.pullsBack, FALL.breaks) - ramp(age, FALL.gone, FALL.done);
    return { bounds: this.#last.bounds, share: share * share * (3 - 2 * share) };
  }

  draw(easel: Easel): void {
    if (!this.#last) return;
    const { bounds, finalBounds, colour } = this.#last;
    const age = this.#ageSeconds;
    const away = this.#isUp ? 1 - ramp(age, 0, SLAM.lands) ** 3 : 0;
    const fallen = this.#isUp ? 0 : ramp(age, FALL.breaks, FALL.gone);
    const sinceImpact = age - (this.#isUp ? SLAM.lands : FALL.breaks);
    const flash = sinceImpact < 0 ? 0 : 1 - ramp(sinceImpact, 0, 0.6);

    drawFloor(easel, bounds, colour, (1 - away) * (1 - fallen));
    if (this.#isUp && Math.abs(bounds.halfWidth - finalBounds.halfWidth) > 1) {
      trace(easel.floor, finalBounds).stroke({
        color: colour,
        width: easel.px(2),
        alpha: 0.45 + 0.2 * Math.sin(easel.seconds * 5),
      });
    }
    for (const [index, block] of blocksOf(bounds, finalBounds).entries()) {
      const tumble = ramp(fallen, noise(index) * 0.35, 1);
      const at = offset(block, block.angle, BLOCK_DEPTH / 2 + away * 700 + tumble * (noise(index, 1) * 520 - 120));
      if (!easel.camera.sees(at, 320)) continue;
      const size = 1 - tumble * 0.75;
      easel.ground.put(block.isCorner ? easel.textures.pillar : easel.textures.wallBlock, at, BLOCK_DEPTH * size, {
        height: block.length * size,
        angle: block.angle + tumble * (noise(index, 2) - 0.5) * 7,
        tint: mix(colour, WHITE, 0.25 + flash * 0.75),
        alpha: (1 - away * 0.8) * (1 - tumble * tumble),
      });
      if (block.isCorner || away > 0 || (fallen > 0 && flash === 0)) continue;
      const along = { angle: block.angle + Math.PI / 2, tint: colour };
      const alpha = fallen > 0 ? flash : 0.3 + flash * 0.7;
      easel.underglow.put(easel.textures.ray, block, block.length, { ...along, height: 110 + flash * 320, alpha });
    }
  }
}

function drawFloor(easel: Easel, bounds: Bounds, colour: number, alpha: number): void {
  const { floor, sky } = easel;
  const { x, y, halfWidth, halfHeight, shape } = bounds;
  const line = { height: easel.px(1.2), tint: GRID_COLOUR, alpha: 0.1 * alpha };
  const chord = (from: number, half: number): number =>
    2 * (shape === "circle" ? Math.sqrt(halfWidth * halfWidth - from * from) : half);
  for (const from of gridLines(halfHeight)) sky.put(Texture.WHITE, { x, y: y + from }, chord(from, halfWidth), line);
  for (const from of gridLines(halfWidth)) {
    sky.put(Texture.WHITE, { x: x + from, y }, chord(from, halfHeight), { ...line, angle: Math.PI / 2 });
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
