import { NEVER, type Point } from "../../motion/index.ts";
import type { Source } from "../bodies.ts";
import type { Described } from "../definitions/combat.ts";
import { lookUp } from "../definitions/content.ts";
import type { Body, CueOrder } from "../mechanics/fight.ts";
import type { World } from "../world.ts";
import { addMarking, requireFinite, tickAfter } from "./timing.ts";

export interface Cue extends Point {
  readonly id: number;
  readonly kind: Described;
  readonly source: Source;
  on: Body | undefined;
  to: Body | undefined;
  readonly text: string;
  readonly startTick: number;
  endTick: number;
}

/** Any shorter and a cue could come and go between two patches. */
const MIN_CUE_TICKS = 2;

export function addCue(world: World, source: Source, id: string, order: CueOrder): void {
  const { x, y } = order.at ?? order.on ?? world.bounds;
  requireFinite(source, "cue", { x, y, durationTicks: Math.min(order.durationTicks, NEVER) });
  addMarking(world, world.cues, {
    id: world.nextId++,
    kind: lookUp(world.content.cues, id, "cue"),
    source,
    x,
    y,
    on: order.on,
    to: order.to,
    text: order.text ?? "",
    startTick: world.tick,
    endTick: tickAfter(world.tick, Math.max(MIN_CUE_TICKS, order.durationTicks)),
  });
}

export function removeFinishedCues(world: World): void {
  if (world.cues.length === 0) return;
  world.cues = world.cues.filter(
    (cue) => world.tick < cue.endTick && cue.on?.alive !== false && cue.to?.alive !== false,
  );
}
