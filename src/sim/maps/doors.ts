import { isCaughtInDoor, outOfDoor } from "../../map/index.ts";
import { type Door, isOpenAt } from "../../motion/index.ts";
import { teleport } from "../moving/place.ts";
import { presentShips } from "../ships/party.ts";
import type { World } from "../world.ts";
import { type ActiveMap, flies, layoutAt } from "./active-map.ts";

/** A door changes as late as an attack lands, so that every client predicts it. */
export function setDoor(world: World, door: Door, open: boolean): void {
  if (door.open === open) return;
  door.changeTick = isOpenAt(door, world.tick) === open ? 0 : world.tick + world.content.rules.minWarningTicks;
  door.open = open;
}

export function doorNamed({ map }: World, name: string): Door | undefined {
  return map?.doors[map.kind.doors.findIndex((door) => door.name === name)];
}

/** A door that has been told to open counts as open, so that a script reads back what it has set. */
export function isDoorOpen(world: World, name: string): boolean {
  return doorNamed(world, name)?.open === true;
}

export function moveDoors(world: World): void {
  const { map, tick } = world;
  if (map?.doors.some(({ changeTick }) => changeTick === tick)) applyDoors(world, map);
}

/** Whoever a door closes on is put out on the nearer side. */
export function applyDoors(world: World, map: ActiveMap): void {
  const before = map.layout;
  map.layout = layoutAt(map, world.tick);
  for (const body of [...presentShips(world), ...world.enemies]) {
    if (isCaughtInDoor(map.layout, body, flies(body)))
      teleport(world, body, outOfDoor(before, map.layout, body, flies(body)) ?? body);
  }
}
