import { GID, type MapArt } from "../../../../src/client/index.ts";
import type { Chunk } from "../chunks.ts";
import type { FetchedArt } from "./fetch.ts";
import { finderFor, frameAt, type PlacedTile, type TileFinder } from "./layers.ts";
import { TileImages } from "./tile-images.ts";

/** Paints a map's tile and sprite layers on a chunk. */
export class ArtPainter {
  readonly background: string | undefined;
  /** The doors that have art of their own. */
  readonly doors: ReadonlySet<number | undefined>;
  readonly #tiles: MapArt["tiles"];
  readonly #layers: (MapArt["layers"][number] & { find: TileFinder })[];
  readonly #images: TileImages;

  constructor({ art, images }: FetchedArt) {
    const shown = art.layers.filter(({ opacity }) => opacity > 0);
    this.background = art.background;
    this.doors = new Set(shown.map(({ door }) => door));
    this.#tiles = art.tiles;
    this.#layers = shown.map((layer) => ({ ...layer, find: finderFor(art, layer) }));
    this.#images = new TileImages(images);
  }

  /** `closedShareOf` gives how far a door is closed, from 0 to 1. It is asked only of doors that show here. */
  paint(chunk: Chunk, nowMs: number, closedShareOf: (door: number) => number): void {
    chunk.ctx.save();
    for (const { find, opacity, tint, door } of this.#layers) {
      const placedTiles = find(chunk.box);
      if (placedTiles.length === 0) continue;
      const alpha = opacity * (door === undefined ? 1 : closedShareOf(door));
      chunk.ctx.globalAlpha = alpha;
      if (alpha > 0) for (const placed of placedTiles) this.#paintTile(chunk, placed, tint, nowMs);
    }
    chunk.ctx.restore();
  }

  #paintTile(chunk: Chunk, placed: PlacedTile, tint: string | undefined, nowMs: number): void {
    const { gid, x, y, angle } = placed;
    const first = this.#tiles[gid & GID.tile];
    const frame = first && frameAt(gid & GID.tile, first, nowMs);
    const tile = frame && this.#tiles[frame.id];
    if (!tile) return;
    const { ctx, density } = chunk;
    const isSquareOn = Math.abs(Math.sin(2 * angle)) < 1e-3;
    const isOnItsSide = isSquareOn && Math.abs(Math.sin(angle)) > 0.5;
    const [width, height] = isOnItsSide ? [placed.height, placed.width] : [placed.width, placed.height];
    // Each side is on a whole pixel, which it shares with the next tile, so there is no seam.
    const toPixel = (units: number): number => Math.round(units * density + 1e-4);
    const [left, top] = [toPixel(x - width / 2), toPixel(y - height / 2)];
    const [across, down] = [toPixel(x + width / 2) - left, toPixel(y + height / 2) - top];
    if (across < 1 || down < 1) return;
    chunk.staleAtMs = Math.min(chunk.staleAtMs, frame.untilMs);
    const [widthPx, heightPx] = isOnItsSide !== Boolean(gid & GID.flipDiagonal) ? [down, across] : [across, down];
    const image = this.#images.at(frame.id, tile, tint, widthPx, heightPx);
    ctx.setTransform(1, 0, 0, 1, left + across / 2 - chunk.leftPx, top + down / 2 - chunk.topPx);
    if (angle !== 0) ctx.rotate(angle);
    ctx.scale(gid & GID.flipX ? -1 : 1, gid & GID.flipY ? -1 : 1);
    if (gid & GID.flipDiagonal) ctx.transform(0, 1, 1, 0, 0, 0);
    ctx.imageSmoothingEnabled = image.width === widthPx ? !isSquareOn : widthPx < 2 * image.width;
    ctx.drawImage(image, -widthPx / 2, -heightPx / 2, widthPx, heightPx);
  }
}
