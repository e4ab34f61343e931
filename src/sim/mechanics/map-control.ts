import type { Point } from "../../motion/index.ts";
import type { Body } from "./fight.ts";

/** The map that the party is in, as a `Fight` has it. A name that this map lacks gives nothing, and does nothing. */
export interface MapControl {
  /** Its path in its pack. */
  readonly id: string;
  /** The points of this name, a path's corners, or the middle of a region or a door. */
  points(name: string): readonly Point[];
  isIn(point: Point, region: string): boolean;
  /** Whether a circle would stand on the floor there, clear of every wall. */
  fits(point: Point, radius: number): boolean;
  /** Whether a wall keeps one from a clear shot at the other, with room for a bullet as wide as the smaller. */
  hides(from: Body, target: Body): boolean;
  /** Where a body would end that went straight for a point. */
  beforeWall(body: Body, to: Point): Point;

  isOpen(door: string): boolean;
  /** The door moves after the content's `minWarning`. Whoever it closes on is put out on the nearer side. */
  setOpen(door: string, open: boolean): void;
}
