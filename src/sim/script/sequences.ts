import type { Condition, Effect, Effects } from "../definitions/script.ts";
import { MAX_NESTING, MAX_SEQUENCES } from "../limits.ts";
import type { EffectContext, Next } from "../mechanics/define.ts";
import type { World } from "../world.ts";
import { resolve } from "./live.ts";
import { type Scope, selfOf, sourceOf, withLocals } from "./scope.ts";
import { cut, OutOfSteps, spend } from "./state.ts";
import { refusalBy } from "./trace.ts";

/** A list of effects on its way, as plain data: where it is in each of the lists that it has gone into. */
export interface Sequence {
  frames: Frame[];
  resumeTick: number;
  /** Ends the wait early. */
  until: { condition: Condition; scope: Scope } | undefined;
  /** A phase's timeline. It waits for what it cannot do yet, and is never dropped. */
  readonly isTimeline: boolean;
}

interface Frame {
  readonly effects: readonly Effect[];
  next: number;
  scope: Scope;
  readonly loop: (Next & { round: number; rounds: number; readonly outer: Scope }) | undefined;
}

const STEPS_PER_EFFECT = 10;
/** For each body or attack that an effect makes. */
const STEPS_PER_ID = 10;

export function newSequence(effects: Effects, scope: Scope, isTimeline = false): Sequence {
  const frames = effects.list.length > 0 ? [{ effects: effects.list, next: 0, scope, loop: undefined }] : [];
  return { frames, resumeTick: scope.world.tick, until: undefined, isTimeline };
}

/** Runs effects up to their first wait, and keeps the rest for later. */
export function startSequence(world: World, effects: Effects, scope: Scope): void {
  const sequence = newSequence(effects, scope);
  advance(world, sequence);
  keepSequence(world, sequence);
}

/** From then on `advanceSequences` runs it. */
export function keepSequence(world: World, sequence: Sequence): void {
  const frame = sequence.frames.at(-1);
  if (!frame) return;
  if (world.script.sequences.length < MAX_SEQUENCES) world.script.sequences.push(sequence);
  else cut(world, (frame.effects[0] as Effect).origin, `more than ${MAX_SEQUENCES} lists of effects were waiting`);
}

export function advanceSequences(world: World): void {
  const { script } = world;
  if (script.sequences.length === 0) return;
  // A copy: what a hook starts now waits for the next tick.
  for (const sequence of [...script.sequences]) advance(world, sequence);
  script.sequences = script.sequences.filter(({ frames }) => frames.length > 0);
}

export function isFinished(world: World, sequence: Sequence): boolean {
  return sequence.frames.length === 0 && world.tick >= sequence.resumeTick;
}

export function advance(world: World, sequence: Sequence): void {
  if (isOfEndedPhase(sequence)) sequence.frames = [];
  while (!isWaiting(world, sequence)) {
    const frame = sequence.frames.at(-1);
    if (!frame) return;
    const effect = frame.effects[frame.next];
    if (!effect) nextRound(sequence, frame);
    else if (!(spend(world, STEPS_PER_EFFECT, effect.origin) && perform(world, sequence, frame, effect))) {
      if (sequence.isTimeline) return;
      sequence.frames = [];
    }
    while (isSpent(sequence.frames.at(-1))) sequence.frames.pop();
  }
}

/** What a phase's `ended` starts comes after the phase, and so goes on. */
function isOfEndedPhase({ frames: [first] }: Sequence): boolean {
  const { carrier, event } = first?.scope ?? {};
  return carrier?.kind === "phase" && carrier.isOver && event?.name !== "ended";
}

function isWaiting(world: World, sequence: Sequence): boolean {
  const { until } = sequence;
  if (world.tick < sequence.resumeTick && until?.condition.evaluate(until.scope)) sequence.resumeTick = world.tick;
  return world.tick < sequence.resumeTick;
}

function isSpent(frame: Frame | undefined): boolean {
  return (
    frame !== undefined && frame.next >= frame.effects.length && (frame.loop?.round ?? 0) >= (frame.loop?.rounds ?? 0)
  );
}

/** Returns false if the work ran out while its figures were worked out, since those are then wrong. */
function perform(world: World, sequence: Sequence, frame: Frame, effect: Effect): boolean {
  const { script, tick, nextId } = world;
  const { scope } = frame;
  const { mechanic, origin } = effect;
  const self = selfOf(scope);
  const refusal = refusalBy(effect.if, scope);
  const params = refusal === undefined ? resolve(effect.params, scope) : undefined;
  if (!spend(world, 0, origin)) return false;
  script.observer?.({ type: "effect", tick, origin, verb: mechanic.id, self, params, ...(refusal && { refusal }) });
  frame.next++;
  if (refusal !== undefined) return true;
  const fight = world.fightFor(sourceOf(scope), scope, origin);
  const next = runUntilCut(world, effect, { self, params, event: scope.event, fight });
  script.steps += STEPS_PER_ID * (world.nextId - nextId);
  if (!next) return true;
  if (next.retry && sequence.isTimeline) {
    frame.next--;
    wait(world, sequence, { waitTicks: 1 }, scope);
  } else if (next.run) {
    const outer = next.run.isRoutine ? { ...scope, locals: undefined } : scope;
    enter(world, sequence, next, next.run.list, withLocals(outer, next.names ?? {}), effect);
  } else {
    if (next.names) frame.scope = withLocals(scope, next.names);
    wait(world, sequence, next, frame.scope);
  }
  return true;
}

function runUntilCut(world: World, { mechanic, origin }: Effect, context: EffectContext<unknown>): Next | undefined {
  world.script.running = context.fight;
  try {
    return mechanic.run(context) || undefined;
  } catch (error) {
    if (!(error instanceof OutOfSteps)) throw error;
    spend(world, 0, origin);
    return undefined;
  } finally {
    world.script.running = undefined;
  }
}

function wait(world: World, sequence: Sequence, { waitTicks = 0, until }: Next, scope: Scope): void {
  sequence.resumeTick = world.tick + waitTicks;
  sequence.until = until && { condition: until, scope };
}

function enter(
  world: World,
  sequence: Sequence,
  next: Next,
  effects: readonly Effect[],
  scope: Scope,
  by: Effect,
): void {
  if (effects.length === 0) return;
  if (sequence.frames.length >= MAX_NESTING) {
    cut(world, by.origin, `lists of effects went more than ${MAX_NESTING} deep`);
    return;
  }
  const rounds = next.each?.length ?? next.times;
  const loop = rounds === undefined ? undefined : { ...next, round: 0, rounds, outer: scope };
  // A loop starts at its end, so that its first round begins as every other does.
  sequence.frames.push({ effects, next: loop ? effects.length : 0, scope, loop });
}

function nextRound(sequence: Sequence, frame: Frame): void {
  const { loop } = frame;
  if (!loop || loop.round >= loop.rounds || loop.until?.evaluate(loop.outer)) {
    sequence.frames.pop();
    return;
  }
  const item = loop.each?.[loop.round];
  const names = { ...(loop.as && { [loop.as]: item }), ...(loop.index && { [loop.index]: loop.round }) };
  frame.scope = { ...withLocals(loop.outer, names), ...(loop.each && { it: item }) };
  frame.next = 0;
  loop.round++;
}
