import type { Point } from "../../motion/index.ts";
import { type ActiveMap, beforeWall } from "../maps/active-map.ts";
import { doorNamed, isDoorOpen, setDoor } from "../maps/doors.ts";
import { wholeFloor } from "../maps/floors.ts";
import { placesOf } from "../maps/places.ts";
import { areaContains } from "../script/values.ts";
import type { World } from "../world.ts";
import { actorOf } from "./bound-bodies.ts";
import type { Body } from "./fight.ts";
import type { MapControl } from "./map-control.ts";

export class BoundMap implements MapControl {
  readonly #world: World;
  readonly #map: ActiveMap;

  constructor(world: World, map: ActiveMap) {
    this.#world = world;
    this.#map = map;
  }

  get id(): string {
    return this.#map.kind.id;
  }

  points(name: string): Point[] {
    const { points = [] } = placesOf(this.#map.kind).named.get(name) ?? {};
    return points.map(({ x, y }) => ({ x, y }));
  }

  isIn(point: Point, region: string): boolean {
    const area = placesOf(this.#map.kind).named.get(region)?.area;
    return area !== undefined && areaContains(area, point);
  }

  fits(point: Point, radius: number): boolean {
    return wholeFloor(this.#map.kind, this.#map.layout).holds(point, radius);
  }

  hides(from: Body, target: Body): boolean {
    return !this.#map.layout.walls.isClear(from, target, Math.min(from.radius, target.radius) - 1, true);
  }

  beforeWall(body: Body, to: Point): Point {
    return beforeWall(this.#world, actorOf(body), to);
  }

  isOpen(door: string): boolean {
    return isDoorOpen(this.#world, door);
  }

  setOpen(name: string, open: boolean): void {
    const door = doorNamed(this.#world, name);
    if (door) setDoor(this.#world, door, open);
  }
}
