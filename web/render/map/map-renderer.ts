import type { MapKind, MapView } from "../../../src/client/index.ts";
import { widened } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { fetchArt } from "./art/fetch.ts";
import { ArtPainter } from "./art/painter.ts";
import type { Chunk } from "./chunks.ts";
import { Doors } from "./doors.ts";
import { FLOOR, OVERHANG, paintDoorway, paintFloor, paintPlainDoor, paintPlainMap } from "./plain-map.ts";
import { shapesOf } from "./wall-shapes.ts";

/** Draws the map under everything else: with its art once that has loaded, and otherwise with plain walls. */
export class MapRenderer {
  /** Goes up when the same scene would now look different. */
  revision = 0;
  readonly #context: RenderContext;
  readonly #doors = new Doors();
  #kind: MapKind | undefined;
  #art: ArtPainter | undefined;
  #fetching: AbortController | undefined;

  constructor(context: RenderContext) {
    this.#context = context;
  }

  reset(): void {
    this.#doors.reset();
  }

  /** Call it without a map too, which lets go of the last one. */
  draw(map: MapView | undefined, stepSeconds: number, resolution: number): void {
    if (map?.kind !== this.#kind) this.#change(map?.kind);
    if (!map) return;
    const { chunks, camera, seconds } = this.#context;
    this.#doors.advance(map, stepSeconds);
    chunks.show(camera, resolution, seconds * 1000, {
      paint: (chunk) => this.#paint(chunk, map.kind),
      hasChanged: ({ doors }) =>
        [...doors].some(([door, closedShare]) => closedShare !== this.#doors.closedShareOf(door)),
    });
    this.#doors.drawChanges(this.#context, map);
  }

  #change(kind: MapKind | undefined): void {
    if (kind?.art !== this.#kind?.art) {
      this.#fetching?.abort();
      this.#art = undefined;
      if (kind?.art) void this.#fetch(kind.art);
    }
    if (kind?.id !== this.#kind?.id) this.#doors.reset();
    this.#kind = kind;
    if (kind) this.#context.chunks.forget();
    else this.#context.chunks.free();
  }

  async #fetch(name: string): Promise<void> {
    this.#fetching = new AbortController();
    const { signal } = this.#fetching;
    try {
      this.#art = new ArtPainter(await fetchArt(name, signal));
      this.#context.chunks.forget();
      this.revision++;
    } catch (error) {
      if (!signal.aborted) console.warn(`The map is drawn without its art, ${name}.`, error);
    }
  }

  #paint(chunk: Chunk, kind: MapKind): void {
    const { ctx, box } = chunk;
    const closedShareOf = (door: number): number => {
      chunk.doors.set(door, this.#doors.closedShareOf(door));
      return this.#doors.closedShareOf(door);
    };
    if (this.#art) {
      paintFloor(ctx, kind, this.#art.background ?? FLOOR);
      this.#art.paint(chunk, this.#context.seconds * 1000, closedShareOf);
    } else paintPlainMap(ctx, kind, box);
    const shapes = shapesOf(kind).doors.touching(widened(box, OVERHANG));
    for (const door of new Set(shapes.map((shape) => shape.door))) {
      const own = shapes.filter((shape) => shape.door === door);
      const closedShare = closedShareOf(door);
      if (closedShare < 1) paintDoorway(ctx, own, box);
      if (closedShare > 0 && !this.#art?.doors.has(door)) paintPlainDoor(ctx, own, box, closedShare);
    }
  }
}
