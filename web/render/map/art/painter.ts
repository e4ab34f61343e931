import { GID, type MapArt } from "../../../../src/client/index.ts";
import type { Chunk } from "../chunks.ts";
import type { FetchedArt } from "./fetch.ts";
import { finderFor, frameAt, type Piece, type PieceFinder } from "./layers.ts";
import { TileImages } from "./tile-images.ts";

/** Paints a map's tile and sprite layers on a chunk. */
export class ArtPainter {
  readonly background: string | undefined;
  /** The doors that have art of their own. */
  readonly doors: ReadonlySet<number | undefined>;
  readonly #tiles: MapArt["tiles"];
  readonly #layers: (MapArt["layers"][number] & { find: PieceFinder })[];
  readonly #images: TileImages;

  constructor({ art, images }: FetchedArt) {
    const shown = art.layers.filter(({ opacity }) => opacity > 0);
    this.background = art.background;
    this.doors = new Set(shown.map(({ door }) => door));
    this.#tiles = art.tiles;
    this.#layers = shown.map((layer) => ({ ...layer, find: finderFor(art, layer) }));
    this.#images = new TileImages(images);
  }

  /** `shutOf` gives how far a door is closed, from 0 to 1. It is asked only of doors that show here. */
  paint(chunk: Chunk, nowMs: number, shutOf: (door: number) => number): void {
    chunk.brush.save();
    for (const { find, opacity, tint, door } of this.#layers) {
      const pieces = find(chunk.box);
      if (pieces.length === 0) continue;
      const alpha = opacity * (door === undefined ? 1 : shutOf(door));
      chunk.brush.globalAlpha = alpha;
      if (alpha > 0) for (const piece of pieces) this.#paintPiece(chunk, piece, tint, nowMs);
    }
    chunk.brush.restore();
  }

  #paintPiece(chunk: Chunk, piece: Piece, tint: string | undefined, nowMs: number): void {
    const { gid, x, y, angle } = piece;
    const first = this.#tiles[gid & GID.tile];
    const frame = first && frameAt(gid & GID.tile, first, nowMs);
    const tile = frame && this.#tiles[frame.id];
    if (!tile) return;
    const { brush, density } = chunk;
    const isSquareOn = Math.abs(Math.sin(2 * angle)) < 1e-3;
    const isOnItsSide = isSquareOn && Math.abs(Math.sin(angle)) > 0.5;
    const [width, height] = isOnItsSide ? [piece.height, piece.width] : [piece.width, piece.height];
    // Each side is on a whole pixel, which it shares with the next tile, so there is no seam.
    const toPixel = (units: number): number => Math.round(units * density + 1e-4);
    const [left, top] = [toPixel(x - width / 2), toPixel(y - height / 2)];
    const [across, down] = [toPixel(x + width / 2) - left, toPixel(y + height / 2) - top];
    if (across < 1 || down < 1) return;
    chunk.staleAtMs = Math.min(chunk.staleAtMs, frame.untilMs);
    const [widthPx, heightPx] = isOnItsSide !== Boolean(gid & GID.flipDiagonal) ? [down, across] : [across, down];
    const image = this.#images.at(frame.id, tile, tint, widthPx, heightPx);
    brush.setTransform(1, 0, 0, 1, left + across / 2 - chunk.leftPx, top + down / 2 - chunk.topPx);
    if (angle !== 0) brush.rotate(angle);
    brush.scale(gid & GID.flipX ? -1 : 1, gid & GID.flipY ? -1 : 1);
    if (gid & GID.flipDiagonal) brush.transform(0, 1, 1, 0, 0, 0);
    brush.imageSmoothingEnabled = image.width === widthPx ? !isSquareOn : widthPx < 2 * image.width;
    brush.drawImage(image, -widthPx / 2, -heightPx / 2, widthPx, heightPx);
  }
}
