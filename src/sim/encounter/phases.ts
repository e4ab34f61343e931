import { hasOpenAttacks } from "../attacks/withdraw.ts";
import type { AbilitySlot, Cast } from "../bodies.ts";
import { cancelCasts, castIfReady, createSlots } from "../combat/casts.ts";
import type { Condition, Phase, PhaseExit } from "../definitions/encounter.ts";
import { pick } from "../random.ts";
import type { World } from "../world.ts";
import { actingBody, perform } from "./actions.ts";
import type { Encounter } from "./encounter.ts";
import { spawnPhaseWaves } from "./waves.ts";

/** Every timer of a phase is in here, so none can outlive it. */
export interface PhaseProgress {
  readonly phase: Phase;
  readonly startTick: number;
  readonly slots: readonly AbilitySlot[];
  nextAction: number;
  resumeTick: number;
  /** What it has cast lately, to be taken back when it ends. */
  casts: Cast[];
  hasSeenAdds: boolean;
}

export function enterPhase(world: World, encounter: Encounter, phase: Phase): void {
  for (const { enemy } of encounter.bodies) {
    cancelCasts(world, enemy, encounter.current?.casts ?? []);
    enemy.driveEndTick = Math.min(enemy.driveEndTick, world.tick + 1);
  }
  const abilityIds = phase.abilities.map(({ ability }) => ability);
  encounter.current = {
    phase,
    startTick: world.tick,
    slots: createSlots(world, abilityIds),
    nextAction: 0,
    resumeTick: world.tick,
    casts: [],
    hasSeenAdds: false,
  };
  spawnPhaseWaves(world, encounter.boss.waves, phase.id);
}

/** Takes at most one exit a tick, so phases that lead to each other cannot spin. */
export function advancePhase(world: World, encounter: Encounter): void {
  if (!encounter.current) return;
  const exit = takeExit(world, encounter, encounter.current);
  const nextId = exit && pick(world.random.mechanics, exit.next);
  const next = encounter.boss.phases.find(({ id }) => id === nextId);
  if (next) enterPhase(world, encounter, next);
  runTimeline(world, encounter, encounter.current);
  runCooldowns(world, encounter, encounter.current);
}

/** The share of health left in one body, or in all of them together. */
export function healthFraction(encounter: Encounter, bodyId?: string): number {
  let hp = 0;
  let maxHp = 0;
  for (const { plan, enemy } of encounter.bodies) {
    if (bodyId !== undefined && plan.id !== bodyId) continue;
    hp += enemy.alive ? enemy.hp : 0;
    maxHp += enemy.maxHp;
  }
  return hp / maxHp;
}

function takeExit(world: World, encounter: Encounter, progress: PhaseProgress): PhaseExit | undefined {
  const interrupt = encounter.interrupts.find(({ when }) =>
    holds(world, encounter, progress, when, encounter.startTick),
  );
  if (!interrupt)
    return progress.phase.until.find(({ when }) => holds(world, encounter, progress, when, progress.startTick));
  encounter.interrupts = encounter.interrupts.filter((other) => other !== interrupt);
  return interrupt;
}

function holds(
  world: World,
  encounter: Encounter,
  progress: PhaseProgress,
  when: Condition,
  sinceTick: number,
): boolean {
  switch (when.kind) {
    case "health":
      return healthFraction(encounter, when.body) <= when.fraction;
    case "after":
      return world.tick - sinceTick >= when.ticks;
    case "death":
      return !actingBody(encounter, when.body);
    case "timelineDone":
      return progress.nextAction >= progress.phase.timeline.length && world.tick >= progress.resumeTick;
    case "addsCleared": {
      // Adds may still be on their way in, so "none left" only counts once there have been some.
      // Those that died in this tick count as seen, since it may have been their first.
      const adds = world.enemies.filter((enemy) => !enemy.bossBody && !enemy.isAnchor);
      progress.hasSeenAdds ||= adds.length > 0;
      return progress.hasSeenAdds && !adds.some((add) => add.alive);
    }
  }
}

function runTimeline(world: World, encounter: Encounter, progress: PhaseProgress): void {
  const { timeline, loop, until } = progress.phase;
  if (world.tick < progress.resumeTick) return;
  const isAwaited = [...until, ...encounter.interrupts].some(({ when }) => when.kind === "timelineDone");
  // At most one wrap a tick, in case nothing in the timeline takes time.
  let mayWrap = loop && !isAwaited && progress.nextAction > 0;
  while (world.tick >= progress.resumeTick) {
    if (mayWrap && progress.nextAction >= timeline.length) {
      progress.nextAction = 0;
      mayWrap = false;
    }
    const action = timeline[progress.nextAction];
    if (!action) return;
    progress.nextAction++;
    progress.resumeTick = world.tick + perform(world, encounter, action, (cast) => remember(world, progress, cast));
  }
}

function runCooldowns(world: World, encounter: Encounter, progress: PhaseProgress): void {
  progress.slots.forEach((slot, index) => {
    const caster = actingBody(encounter, progress.phase.abilities[index]?.body);
    const cast = caster && castIfReady(world, caster, slot);
    if (cast) remember(world, progress, cast);
  });
}

/** A finished cast may still have attacks open, so it is kept for as long as it has any. */
function remember(world: World, progress: PhaseProgress, cast: Cast): void {
  const isOpen = ({ endTick, source }: Cast): boolean => world.tick <= endTick || hasOpenAttacks(world, source);
  progress.casts = [...progress.casts.filter(isOpen), cast];
}
