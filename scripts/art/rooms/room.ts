import type { Ramp } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { carpet } from "./ground/inlays.ts";
import { Patch } from "./ground/patches.ts";
import type { Plan, Spot } from "./plans/plan.ts";
import { type Fire, kindle } from "./props/lights.ts";
import { TiledMap, type TileLayer } from "./tiled/tiled-map.ts";
import { type Frames, Tileset } from "./tiled/tileset.ts";
import { sconce } from "./walls/hangings.ts";

/** A map with a tileset of its own, which takes in whatever is drawn on it. */
export class Room extends TiledMap {
  readonly tiles: Tileset;

  constructor(name: string, plan: Plan) {
    super(plan);
    this.tiles = new Tileset(name);
  }

  /** Covers all the floor with a seamless picture, and so many tiles under the walls. */
  pave(picture: Picture, overlap = 0): void {
    const near = [-overlap, 0, overlap];
    this.repeat("floor", this.tiles.addStamp(picture), (x, y) =>
      near.some((dx) => near.some((dy) => !this.plan.has("#", x + dx, y + dy))),
    );
  }

  draw(layer: TileLayer, frames: Frames, spots: readonly Spot[], durationMs?: number): void {
    this.stamp(
      layer,
      this.tiles.addStamp(frames, () => ({ durationMs })),
      spots,
    );
  }

  /** Draws patches of a size in tiles. Up to three take turns, so that neighbours differ. */
  scatter(layer: TileLayer, size: Spot, draw: (patch: Patch) => Picture, spots: readonly Spot[]): void {
    for (let turn = 0; turn < Math.min(3, spots.length); turn++) {
      const own = spots.filter((_, index) => index % 3 === turn);
      this.draw(layer, draw(new Patch(...size, size[0] * 7 + size[1] + turn * 31)), own);
    }
  }

  torches(fire: Fire, spots: readonly Spot[]): void {
    this.draw("hangings", sconce(), spots);
    kindle(this, fire, spots);
  }

  /** Down the centre line, from each first row to each last. */
  carpets(ramp: Ramp, ...lengths: (readonly [first: number, last: number])[]): void {
    const rows = this.tiles.addStamp(carpet(ramp));
    for (const [first, last] of lengths) {
      for (let y = first; y <= last; y++) {
        const row = rows[y === first ? 0 : y === last ? 3 : 2 - ((y - first) % 2)] ?? [];
        this.stamp("inlays", [row], [[this.plan.width / 2, y + 0.5]]);
      }
    }
  }
}
