import type { MapView } from "../../../src/client/index.ts";
import { DANGER, mix, SAFE, WHITE } from "../../art/colour.ts";
import { boxAround, clamp, ramp } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { shapesOf, type WallShape } from "./wall-shapes.ts";

const FADE_SECONDS = 0.16;
const FLASH_SECONDS = 0.5;
const WARNING_TICKS = 9;
const SEAL_SHAKE_PX = 6;

/** How a map's doors move: a warning, a short fade and a flash. */
export class Doors {
  #doors: { open: boolean; closedShare: number; ageSeconds: number }[] = [];

  /** The next frame shows each door as it stands, with no animation. */
  reset(): void {
    this.#doors = [];
  }

  /** From 0 while it is open to 1 while it is closed. */
  closedShareOf(door: number): number {
    return this.#doors[door]?.closedShare ?? 1;
  }

  advance({ doors }: MapView, seconds: number): void {
    for (const [index, { open }] of doors.entries()) {
      const door = this.#doors[index] ?? { open, closedShare: open ? 0 : 1, ageSeconds: Infinity };
      door.ageSeconds = open === door.open ? door.ageSeconds + seconds : 0;
      door.closedShare = clamp(door.closedShare + (open ? -seconds : seconds) / FADE_SECONDS, 0, 1);
      door.open = open;
      this.#doors[index] = door;
    }
  }

  /** Red for one that closes, and green for one that opens. */
  drawChanges(context: RenderContext, { kind, doors }: MapView): void {
    const { camera } = context;
    const view = boxAround(camera.x, camera.y, context.px(camera.widthPx / 2), context.px(camera.heightPx / 2));
    for (const shape of shapesOf(kind).doors.touching(view)) {
      const [ticksToChange, door] = [doors[shape.door]?.ticksToChange, this.#doors[shape.door]];
      if (!door) continue;
      if (door.ageSeconds === 0 && !door.open) camera.shake(SEAL_SHAKE_PX);
      if (ticksToChange !== undefined) {
        drawGlow(context, shape, door.open ? DANGER : SAFE, 1 - 0.6 * ramp(ticksToChange, 0, WARNING_TICKS));
      } else if (door.ageSeconds < FLASH_SECONDS) {
        drawGlow(context, shape, door.open ? SAFE : DANGER, 1 - door.ageSeconds / FLASH_SECONDS);
      }
    }
  }
}

function drawGlow(
  context: RenderContext,
  { points, filled, radius, box }: WallShape,
  color: number,
  strength: number,
): void {
  const width = Math.max(2 * radius, context.px(2));
  const line = { color: mix(color, WHITE, 0.3), width, alpha: 0.8 * strength, cap: "round", join: "round" } as const;
  if (filled) context.floor.poly(points, true).fill({ color, alpha: 0.4 * strength });
  if (points.length >= 4) context.floor.poly(points, filled).stroke(line);
  const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  const style = { height: box.bottom - box.top + 160, tint: color, alpha: 0.5 * strength };
  context.underglow.draw(context.textures.glow, centre, box.right - box.left + 160, style);
}
