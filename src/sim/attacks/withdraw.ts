import type { Source } from "../bodies.ts";
import type { World } from "../world.ts";

/** Takes back what a source has promised or is keeping up. Bullets in flight and puddles on the ground stay. */
export function withdrawAttacks(world: World, source: Source): void {
  const { tick } = world;
  for (const volley of world.volleys) {
    if (volley.source === source && volley.startTick > tick) volley.endTick = tick;
  }
  for (const zone of world.zones) {
    if (zone.source === source && (zone.landTick > tick || zone.follow === source.body)) zone.isWithdrawn = true;
  }
  for (const marking of [...world.beams, ...world.cues]) {
    if (marking.source === source) marking.endTick = tick;
  }
}
