import type { Enemy } from "../bodies.ts";
import { isAdd } from "../combat/sides.ts";
import type { ExitCause, PhaseExit } from "../definitions/encounter.ts";
import { figureIn, scopeOf } from "../script/scope.ts";
import { isFinished } from "../script/sequences.ts";
import type { World } from "../world.ts";
import type { Encounter } from "./encounter.ts";
import { healthFraction, LEAST_HELD_SHARE } from "./health.ts";
import type { PhaseProgress } from "./phases.ts";
import { hasWavesToCome } from "./waves.ts";

/** Held health is a product, which may land a rounding above its share. */
const ROUNDING = 1e-12;

/** The named body if it is alive; with no name, the first that is. */
export function actingBody(encounter: Encounter, id: string | undefined): Enemy | undefined {
  return encounter.bodies.find(({ plan, enemy }) => enemy.alive && (id === undefined || plan.id === id))?.enemy;
}

/** The first interrupt that holds, which is then spent, or else the first of the phase's own exits. */
export function takeExit(world: World, encounter: Encounter, progress: PhaseProgress): PhaseExit | undefined {
  const holdsSince = (sinceTick: number) => (exit: PhaseExit) =>
    holds(world, encounter, progress, exit.when, sinceTick) &&
    (exit.if?.evaluate(scopeOf(world, progress.carrier)) ?? true);
  const interrupt = encounter.interrupts.find(holdsSince(encounter.startTick));
  const exit = interrupt ?? progress.phase.until.find(holdsSince(progress.startTick));
  // Signals outlast an interrupt, so that another which came in the same tick is still taken.
  if (interrupt) encounter.interrupts = encounter.interrupts.filter((other) => other !== interrupt);
  else if (encounter.signals.size > 0) encounter.signals.clear();
  return exit;
}

function holds(
  world: World,
  encounter: Encounter,
  progress: PhaseProgress,
  when: ExitCause,
  sinceTick: number,
): boolean {
  switch (when.kind) {
    case "health":
      return (
        healthFraction(encounter, when.body) <= Math.max(when.fraction, when.hold ? LEAST_HELD_SHARE : 0) + ROUNDING
      );
    case "after":
      return world.tick - sinceTick >= figureIn(scopeOf(world, progress.carrier), when.ticks);
    case "death":
      return !actingBody(encounter, when.body);
    case "timelineDone":
      return isFinished(world, progress.timeline);
    case "addsCleared":
      // Those that died in this tick count as seen, since it may have been their first.
      progress.hasSeenAdds ||= world.enemies.some(isAdd);
      return !world.enemies.some((enemy) => enemy.alive && isAdd(enemy)) && !expectsAdds(world, encounter, progress);
    case "signal":
      return encounter.signals.has(when.signal);
    case "always":
      return true;
  }
}

/** Announced adds count as alive. So do a phase's own until it has brought some, and anyone's until it has seen one. */
function expectsAdds(world: World, encounter: Encounter, progress: PhaseProgress): boolean {
  const { phase, slots, hasBroughtAdds, hasSeenAdds, hasLooped } = progress;
  const casts = [...world.casts, ...world.enemies.flatMap((enemy) => (enemy.side === "hostile" ? enemy.casts : []))];
  if (casts.some(({ ability, releaseTick }) => ability.bringsAdds && world.tick < releaseTick)) return true;
  if (hasBroughtAdds) return false;
  const isOnItsWay = !hasLooped && progress.timeline.frames.length > 0;
  if (isOnItsWay && phase.timeline.bringsAdds) return true;
  if (hasSeenAdds) return false;
  const bodies = encounter.bodies.map(({ enemy }) => enemy).filter(({ alive }) => alive);
  const elapsed = world.tick - encounter.startTick;
  return (
    [...slots, ...bodies.flatMap(({ abilities }) => abilities)].some(({ ability }) => ability.bringsAdds) ||
    phase.triggers.some((trigger) => typeof trigger.do === "object" && trigger.do.bringsAdds) ||
    hasWavesToCome([...encounter.boss.waves, ...(world.progress?.level.waves ?? [])], elapsed)
  );
}
