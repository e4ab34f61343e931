import type { Source } from "../bodies.ts";
import type { World } from "../world.ts";
import type { Zone } from "./zones.ts";

/** Takes back what some sources have promised or are keeping up. Bullets in flight and puddles on the ground stay. */
export function withdrawAttacks(world: World, isWithdrawn: (source: Source) => boolean): void {
  const { tick, volleys, zones, beams, cues } = world;
  world.script.steps += (volleys.length + zones.length + beams.length + cues.length) / 80;
  for (const volley of world.volleys) {
    if (volley.startTick > tick && !volley.isRebound && isWithdrawn(volley.source)) volley.endTick = tick;
  }
  for (const zone of world.zones) {
    if (dependsOnSource(zone, tick) && isWithdrawn(zone.source)) zone.isWithdrawn = true;
  }
  for (const marking of [...world.beams, ...world.cues]) {
    if (isWithdrawn(marking.source)) marking.endTick = tick;
  }
}

/** Whether `withdrawAttacks` would find anything of this source's to take back. */
export function hasOpenAttacks(world: World, source: Source): boolean {
  return (
    world.volleys.some((volley) => volley.source === source && volley.startTick > world.tick) ||
    world.zones.some((zone) => zone.source === source && dependsOnSource(zone, world.tick)) ||
    [...world.beams, ...world.cues].some((marking) => marking.source === source)
  );
}

function dependsOnSource(zone: Zone, tick: number): boolean {
  return zone.landTick > tick || zone.isHeld || (zone.follow !== undefined && zone.follow === zone.source.body);
}
