import { hasOpenAttacks } from "../attacks/withdraw.ts";
import type { AbilitySlot, Cast } from "../bodies.ts";
import { cancelCasts } from "../combat/casts.ts";
import { castIfReady, createSlot } from "../combat/slots.ts";
import { type Phase, PREVIOUS_PHASE } from "../definitions/encounter.ts";
import type { Origin } from "../definitions/script.ts";
import { pick } from "../random.ts";
import { carry, emit, endCarrier, tell } from "../script/listeners.ts";
import { type Carrier, newCarrier, scopeOf } from "../script/scope.ts";
import { advance, isFinished, newSequence, type Sequence } from "../script/sequences.ts";
import type { World } from "../world.ts";
import type { Encounter } from "./encounter.ts";
import { actingBody, takeExit } from "./exits.ts";
import { spawnPhaseWaves } from "./waves.ts";

/** Every timer of a phase is in here or rides on its carrier, so none can outlive it. */
export interface PhaseProgress {
  readonly phase: Phase;
  readonly previous: Phase | undefined;
  readonly startTick: number;
  readonly carrier: Carrier;
  readonly slots: readonly AbilitySlot[];
  timeline: Sequence;
  hasLooped: boolean;
  /** What it has cast lately, to be taken back when it ends. */
  casts: Cast[];
  hasSeenAdds: boolean;
  hasBroughtAdds: boolean;
  /** Where a `goto` wants to go. The first in a tick wins. */
  request: { phase: string; origin: Origin } | undefined;
}

export function enterPhase(world: World, encounter: Encounter, phase: Phase, cause?: Origin): void {
  const before = encounter.current;
  cancelCasts(world, before?.casts ?? []);
  for (const { enemy } of encounter.bodies) enemy.driveEndTick = Math.min(enemy.driveEndTick, world.tick + 1);
  endCarrier(world, before?.carrier, { id: before?.phase.id });
  const carrier = newCarrier("phase", encounter.source);
  const abilityIds = phase.abilities.map(({ ability }) => ability);
  encounter.current = {
    phase,
    // Or a phase that is entered twice in a row would return to itself for ever.
    previous: before?.phase === phase ? before.previous : before?.phase,
    startTick: world.tick,
    carrier,
    slots: abilityIds.map((id) => createSlot(world, id)),
    timeline: newSequence(phase.timeline, scopeOf(world, carrier), true),
    hasLooped: false,
    casts: [],
    hasSeenAdds: false,
    hasBroughtAdds: false,
    request: undefined,
  };
  world.script.observer?.({ type: "phase", tick: world.tick, phase: phase.id, origin: cause });
  tell(world, carry(world, carrier, phase.triggers), { name: "started", id: phase.id });
  emit(world, { name: "phase", id: phase.id });
  spawnPhaseWaves(world, encounter.boss.waves, phase.id, encounter.carrier);
}

export function requestPhase({ encounter }: World, phase: string, origin: Origin): void {
  if (encounter?.current) encounter.current.request ??= { phase, origin };
}

/** Takes at most one exit a tick, so phases that lead to each other cannot spin. Returns whether it took one. */
export function changePhase(world: World, encounter: Encounter): boolean {
  const { current, boss } = encounter;
  if (!current || current.phase.final) return false;
  const exit = current.request ? undefined : takeExit(world, encounter, current);
  const nextId = exit ? pick(world.random.mechanics, exit.next) : current.request?.phase;
  const origin = (exit ?? current.request)?.origin;
  current.request = undefined;
  const next =
    boss.phases.find(({ id }) => id === nextId) ?? (nextId === PREVIOUS_PHASE ? current.previous : undefined);
  if (next) enterPhase(world, encounter, next, origin);
  return next !== undefined;
}

export function playPhase(world: World, encounter: Encounter, progress: PhaseProgress): void {
  runTimeline(world, encounter, progress);
  progress.slots.forEach((slot, index) => {
    const caster = actingBody(encounter, progress.phase.abilities[index]?.body);
    const cast = caster && castIfReady(world, caster, slot);
    if (!cast) return;
    cast.source.script = "body";
    rememberCast(world, progress.carrier, cast);
  });
}

/** If the phase cast it. A finished cast may still have attacks open, so it is kept for as long as it has any. */
export function rememberCast(world: World, by: Carrier, cast: Cast): void {
  const progress = world.encounter?.current;
  if (progress?.carrier !== by) return;
  const isOpen = ({ endTick, source }: Cast): boolean => world.tick <= endTick || hasOpenAttacks(world, source);
  world.script.steps += progress.casts.length;
  progress.casts = [...progress.casts.filter(isOpen), cast];
}

function runTimeline(world: World, encounter: Encounter, progress: PhaseProgress): void {
  const { timeline, loop, until } = progress.phase;
  const hasBegun = world.tick > progress.startTick;
  advance(world, progress.timeline);
  // At most one wrap a tick, in case nothing in the timeline takes time.
  if (!loop || !hasBegun || timeline.list.length === 0 || !isFinished(world, progress.timeline)) return;
  const exits = progress.phase.final ? [] : [...until, ...encounter.interrupts];
  if (exits.some(({ when }) => when.kind === "timelineDone")) return;
  progress.hasLooped = true;
  progress.timeline = newSequence(timeline, scopeOf(world, progress.carrier), true);
  advance(world, progress.timeline);
}
