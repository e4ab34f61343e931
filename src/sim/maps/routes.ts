import { type Leg, Route } from "../../map/index.ts";
import type { Point } from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import type { World } from "../world.ts";
import { flies } from "./active-map.ts";

/** In one tick. Past the lesser limit, only a body that has no path at all may look for one. */
const MAX_SEARCHES = { urgent: 12, other: 3 };

/** The next stretch of a body's way to a goal. Nothing if it has none. */
export function nextLeg({ map, tick }: World, body: Actor, goal: Point): Leg | undefined {
  if (!map) return { to: goal, isDetour: false };
  const { searches } = map;
  if (searches.tick !== tick) Object.assign(searches, { tick, count: 0 });
  body.route ??= new Route();
  return body.route.next(map.layout, body, flies(body), goal, tick, (isUrgent) => {
    const isAllowed = searches.count < (isUrgent ? MAX_SEARCHES.urgent : MAX_SEARCHES.other);
    if (isAllowed) searches.count++;
    return isAllowed;
  });
}
