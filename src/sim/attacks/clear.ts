import { bulletPosition, isSpent, type Point } from "../../motion/index.ts";
import type { Source } from "../bodies.ts";
import type { ClearFilter } from "../mechanics/script-control.ts";
import { type Area, areaContains } from "../script/values.ts";
import type { World } from "../world.ts";
import { spend } from "./volleys.ts";
import { areaOf } from "./zone-areas.ts";

/** Bullets that are cleared set off none of their triggers. A zone hears that it has `ended`. */
export function clearAttacks(
  world: World,
  what: "bullets" | "beams" | "zones" | "cues" | Area,
  filter: ClearFilter,
): void {
  const { side, ability, inside } = filter;
  const isNamed = (source: Source): boolean =>
    ability
      ? source.ability === ability && (side ?? source.side) === source.side
      : side
        ? source.side === side
        : source.side !== "party";
  const isInside = (point: Point): boolean => !inside || areaContains(inside, point);
  if (what === "bullets") {
    for (const volley of world.volleys.filter(({ source }) => isNamed(source))) {
      world.script.steps += volley.count / 10;
      for (let index = 0; index < volley.count; index++) {
        if (!isSpent(volley.spent, index) && isInside(bulletPosition(volley, index, volley.offset)))
          spend(world, volley, index);
      }
    }
  } else if (what === "beams" || what === "cues") {
    for (const marking of world[what]) if (isNamed(marking.source) && isInside(marking)) marking.endTick = world.tick;
  } else {
    for (const zone of world.zones) {
      zone.isWithdrawn ||=
        what === "zones" ? isNamed(zone.source) && isInside(areaOf(world, zone)) : zone.id === what.zoneId;
    }
  }
  world.script.steps += (world.volleys.length + world.zones.length + world.beams.length + world.cues.length) / 10;
}
