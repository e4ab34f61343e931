import type { MapKind, MapView } from "../../../src/client/index.ts";
import type { Easel } from "../core/context.ts";
import { fetchArt } from "./art/fetch.ts";
import { ArtPainter } from "./art/painter.ts";
import { widened } from "./box-grid.ts";
import type { Chunk } from "./chunks.ts";
import { Doors } from "./doors.ts";
import { FLOOR, OVERHANG, paintDoorway, paintFloor, paintPlainDoor, paintPlainMap } from "./plain-map.ts";
import { shapesOf } from "./wall-shapes.ts";

/** The map under everything else: its art once that has come, and plain walls until then or instead. */
export class MapGround {
  /** Goes up when the same scene would now look different. */
  revision = 0;
  readonly #easel: Easel;
  readonly #doors = new Doors();
  #kind: MapKind | undefined;
  #art: ArtPainter | undefined;
  #fetching: AbortController | undefined;

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  cut(): void {
    this.#doors.cut();
  }

  /** Call it without a map too, which lets go of the last one. */
  draw(map: MapView | undefined, stepSeconds: number, resolution: number): void {
    if (map?.kind !== this.#kind) this.#change(map?.kind);
    if (!map) return;
    const { chunks, camera, seconds } = this.#easel;
    this.#doors.advance(map, stepSeconds);
    chunks.show(camera, resolution, seconds * 1000, {
      paint: (chunk) => this.#paint(chunk, map.kind),
      hasChanged: ({ doors }) => [...doors].some(([door, shut]) => shut !== this.#doors.shutOf(door)),
    });
    this.#doors.drawChanges(this.#easel, map);
  }

  #change(kind: MapKind | undefined): void {
    if (kind?.art !== this.#kind?.art) {
      this.#fetching?.abort();
      this.#art = undefined;
      if (kind?.art) void this.#fetch(kind.art);
    }
    if (kind?.id !== this.#kind?.id) this.#doors.cut();
    this.#kind = kind;
    if (kind) this.#easel.chunks.forget();
    else this.#easel.chunks.free();
  }

  async #fetch(name: string): Promise<void> {
    this.#fetching = new AbortController();
    const { signal } = this.#fetching;
    try {
      this.#art = new ArtPainter(await fetchArt(name, signal));
      this.#easel.chunks.forget();
      this.revision++;
    } catch (error) {
      if (!signal.aborted) console.warn(`The map is drawn without its art, ${name}.`, error);
    }
  }

  #paint(chunk: Chunk, kind: MapKind): void {
    const { brush, box } = chunk;
    const shutOf = (door: number): number => {
      chunk.doors.set(door, this.#doors.shutOf(door));
      return this.#doors.shutOf(door);
    };
    if (this.#art) {
      paintFloor(brush, kind, this.#art.background ?? FLOOR);
      this.#art.paint(chunk, this.#easel.seconds * 1000, shutOf);
    } else paintPlainMap(brush, kind, box);
    const shapes = shapesOf(kind).doors.touching(widened(box, OVERHANG));
    for (const door of new Set(shapes.map((shape) => shape.door))) {
      const own = shapes.filter((shape) => shape.door === door);
      const shut = shutOf(door);
      if (shut < 1) paintDoorway(brush, own, box);
      if (shut > 0 && !this.#art?.doors.has(door)) paintPlainDoor(brush, own, box, shut);
    }
  }
}
