import type { Source } from "../bodies.ts";
import type { Origin } from "../definitions/script.ts";
import { MAX_SCRIPT_STEPS } from "../limits.ts";
import type { World } from "../world.ts";
import type { EventName, FightEvent } from "./events.ts";
import type { Listener } from "./listeners.ts";
import type { Meter } from "./meters.ts";
import type { Carrier } from "./scope.ts";
import type { Sequence } from "./sequences.ts";
import type { Cut, Occurrence } from "./trace.ts";
import type { Value } from "./values.ts";

/** An event, waiting for one of the listeners that heard it. */
export interface Delivery {
  readonly listener: Listener;
  readonly event: FightEvent;
  /** How many triggers in a row have led to it in this tick. */
  readonly depth: number;
}

/** All that the triggers and timelines of a run keep. Bodies hold their own listeners, meters and variables. */
export interface ScriptState {
  /** False while there is nobody to tell, so that a fight with no triggers makes no events. */
  isHeard: boolean;
  observer: ((occurrence: Occurrence) => void) | undefined;
  /** Those that hear anyone's events. */
  readonly listeners: Map<EventName, Listener[]>;
  /** Those that wait for a time or a touch. */
  timers: Listener[];
  /** Those that wait for a condition. */
  watchers: Listener[];
  /** A carrier has ended, and its listeners are still in these lists. */
  hasEnded: boolean;
  queue: Delivery[];
  sequences: Sequence[];
  run: Carrier | undefined;
  level: Carrier | undefined;
  meters: readonly Meter[];
  variables: Map<string, Value> | undefined;
  /** Of whatever is running now. */
  depth: number;
  /** The work done in this tick. */
  steps: number;
  /** That of the effect that is running now. */
  running: object | undefined;
  /** For the trace: the part of a condition that was last found false. */
  falsePart: string | undefined;
  readonly cuts: Map<Origin, Cut>;
}

export function createScriptState(): ScriptState {
  return {
    isHeard: false,
    observer: undefined,
    listeners: new Map(),
    timers: [],
    watchers: [],
    hasEnded: false,
    queue: [],
    sequences: [],
    run: undefined,
    level: undefined,
    meters: [],
    variables: undefined,
    depth: 0,
    steps: 0,
    running: undefined,
    falsePart: undefined,
    cuts: new Map(),
  };
}

/** Stops an effect between two of the things that it does. */
export class OutOfSteps extends Error {}

export function isOverworked({ script }: World): boolean {
  return script.steps > MAX_SCRIPT_STEPS;
}

/** Takes from this tick's allowance. Once that is gone it notes a cut and returns false. */
export function spend(world: World, steps: number, origin: Origin): boolean {
  world.script.steps += steps;
  if (!isOverworked(world)) return true;
  cut(world, origin, "scripts did more work in one tick than the limit allows");
  return false;
}

const NO_ABILITY: Origin = { file: "(a weapon, affix or status)" };

/** The same for an attack, since a thousand of them can each reach a thousand bodies. */
export function spendOnAttack(world: World, steps: number, { ability }: Source): boolean {
  world.script.steps += steps;
  return !isOverworked(world) || spend(world, 0, world.content.abilities.get(ability ?? "")?.origin ?? NO_ABILITY);
}

export function cut({ script, tick }: World, origin: Origin, reason: string): void {
  const known = script.cuts.get(origin);
  if (known?.lastTick !== tick) script.observer?.({ type: "cut", tick, origin, reason });
  const firstTick = known?.firstTick ?? tick;
  const count = (known?.count ?? 0) + 1;
  script.cuts.set(origin, { origin, reason: known?.reason ?? reason, firstTick, lastTick: tick, count });
}
