import { indexMap, type Layout } from "../map/index.ts";
import { isOpenAt, type Walls } from "../motion/index.ts";
import type { BossRoomState } from "../schema/index.ts";
import type { Kinds } from "./catalogue.ts";
import type { MapView, Scene } from "./scene.ts";

/** The map with its doors as they are at a tick, if there is a map. */
export type LayoutAt = (tick: number) => Layout | undefined;

export function viewMap({ map }: BossRoomState, kinds: Kinds, tick: number): MapView | undefined {
  const kind = kinds.maps?.[map.kind];
  const doors = kind?.doors.map(({ name }, index) => {
    const door = map.doors[index] ?? { open: false, changeTick: 0 };
    return {
      name,
      open: isOpenAt(door, tick),
      ticksToChange: door.changeTick > tick ? door.changeTick - tick : undefined,
    };
  });
  return kind && doors && { kind, doors };
}

export function layoutsOf({ map, tick: knownTick }: BossRoomState, kinds: Kinds): LayoutAt {
  const kind = kinds.maps?.[map.kind];
  if (!kind) return () => undefined;
  const doors = Array.from(map.doors);
  const at = (tick: number): Layout =>
    indexMap(kind).layout((door) => isOpenAt(doors[door] ?? { open: false, changeTick: 0 }, tick));
  const steady = doors.every(({ changeTick }) => changeTick <= knownTick) ? at(knownTick) : undefined;
  return (tick) => steady ?? at(tick);
}

const layouts = new WeakMap<MapView, Layout>();

export function layoutIn({ map }: Pick<Scene, "map">): Layout | undefined {
  if (!map) return undefined;
  const layout = layouts.get(map) ?? indexMap(map.kind).layout((door) => map.doors[door]?.open === true);
  layouts.set(map, layout);
  return layout;
}

/** The walls of a scene's map, with its doors as they are there: to test sight or a step against. */
export function wallsIn(scene: Pick<Scene, "map">): Walls | undefined {
  return layoutIn(scene)?.walls;
}
