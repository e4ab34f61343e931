import type { Boss, Phase, PhaseExit } from "../../sim/definitions/encounter.ts";
import type { Effect, Trigger } from "../../sim/definitions/script.ts";
import type { Live } from "../../sim/script/live.ts";
import type { Problem } from "../problem.ts";

const TOO_LATE =
  "This `revive` can never run: the party has won by then, since all of the boss's bodies are dead. " +
  "Give the boss a `win` condition of its own, or keep the body alive with `hold: true` on a `health` exit.";

/** The party wins on the tick that the last body dies, so only a `revive` on that very tick can undo it. */
export function findLateRevivals(boss: Boss, triggersOf: (enemy: string) => readonly Trigger[]): Problem[] {
  if (boss.win) return [];
  const ids = boss.bodies.map(({ id }) => id);
  const dead = deadOnEntry(boss);
  const late = boss.phases.flatMap((phase) => {
    const known = dead.get(phase.id) ?? [];
    const isEnteredByDeath = exitsTo(boss, phase).some(({ exit }) => killedBy(exit, ids).length > 0);
    const effects = isEnteredByDeath ? afterFirstWait(phase.timeline.list) : phase.timeline.list;
    const revivedEarlier = phase.timeline.list.flatMap((effect) =>
      effects.includes(effect) ? [] : (revivedBy(effect) ?? []),
    );
    const [first] = effects.filter((effect) => ids.includes(revivedBy(effect) ?? ""));
    return first && ids.every((id) => id === revivedBy(first) || (known.includes(id) && !revivedEarlier.includes(id)))
      ? first
      : [];
  });
  const [only, second] = boss.bodies;
  const ofDeath =
    only && !second ? [...boss.triggers, ...triggersOf(only.enemy)].filter(({ event }) => event === "died") : [];
  const waited = ofDeath.flatMap((trigger) => (typeof trigger.do === "object" ? afterFirstWait(trigger.do.list) : []));
  const own = waited.filter((effect) => revivedBy(effect) === "self" || revivedBy(effect) === only?.id);
  return [...late, ...own].map(({ origin }) => ({ ...origin, message: TOO_LATE }));
}

function revivedBy({ mechanic, params }: Effect): string | undefined {
  return mechanic.id === "revive" ? (params as { revive?: Live }).revive?.formula?.text : undefined;
}

function afterFirstWait(effects: readonly Effect[]): Effect[] {
  const waits = ({ mechanic: { id }, params }: Effect): boolean =>
    id === "move" || (id === "wait" && Boolean((params as { wait: unknown }).wait));
  const index = effects.findIndex(waits);
  return index < 0 ? [] : effects.slice(index + 1);
}

function killedBy({ when }: PhaseExit, all: readonly string[]): readonly string[] {
  if (when.kind === "death") return [when.body];
  return when.kind === "health" && when.fraction === 0 && !when.hold ? (when.body ? [when.body] : all) : [];
}

function exitsTo({ phases, interrupts }: Boss, { id }: Phase): { from: Phase | undefined; exit: PhaseExit }[] {
  const exits = [
    ...interrupts.map((exit) => ({ from: undefined, exit })),
    ...phases.flatMap((from) => from.until.map((exit) => ({ from, exit }))),
  ];
  return exits.filter(({ exit }) => exit.next.includes(id));
}

/** The bodies that are surely dead as each phase begins, whichever way it was reached. */
function deadOnEntry(boss: Boss): Map<string, readonly string[]> {
  const ids = boss.bodies.map(({ id }) => id);
  const dead = new Map<string, readonly string[]>();
  // Each round can only learn of one more death along a way, and a way has at most one for each body.
  for (let round = 0; round < Math.min(ids.length + 1, boss.phases.length); round++) {
    for (const phase of boss.phases.slice(1)) {
      const ways = exitsTo(boss, phase).map(({ from, exit }) => {
        const revived = from?.timeline.list.map(revivedBy) ?? [];
        return [...killedBy(exit, ids), ...(dead.get(from?.id ?? "") ?? []).filter((id) => !revived.includes(id))];
      });
      dead.set(phase.id, ways.length > 0 ? ids.filter((id) => ways.every((way) => way.includes(id))) : []);
    }
  }
  return dead;
}
