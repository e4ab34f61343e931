import { z } from "zod";
import { NEVER } from "../../motion/index.ts";
import type { Action, Condition, Phase, PhaseExit, Wave } from "../../sim/definitions/encounter.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { described, figures as p } from "./figures.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type WrittenPhase = Omit<Phase, "id" | "name"> & { name?: string | undefined };

export function phaseSchema(v: Vocabulary): Param<WrittenPhase> {
  const ability = v.linker.reference("ability");
  const onCooldown = v.linker.shortOrLong<Phase["abilities"][number]>(
    ability.transform((cast) => ({ ability: cast, body: undefined })),
    z.strictObject({ cast: ability, body: bodyField(v) }).transform(({ cast, body }) => ({ ability: cast, body })),
  );
  return z.strictObject({
    name: described.name,
    timeline: p
      .list(v.linker.onDemand(() => actionSchema(v)))
      .prefault([])
      .describe("Actions, in order."),
    loop: p.flag(true).describe("Whether the timeline starts again when it ends."),
    abilities: p.list(onCooldown).prefault([]).describe("Cast on their cooldowns while the phase lasts."),
    until: p.list(exitSchema(v)).prefault([]).describe("The first of these that holds ends the phase."),
  });
}

export function exitSchema(v: Vocabulary): Param<PhaseExit> {
  return v.linker.shared("exit", () => v.linker.onDemand(() => exitByCondition(v)));
}

function exitByCondition(v: Vocabulary): Param<PhaseExit> {
  const next = v.oneOrMore(v.linker.reference("phase")).describe("A phase, or a list to pick one from at random.");
  const exit = (when: Condition, written: { next: string[] }): PhaseExit => ({ when, next: written.next });
  return v.linker.keyed<PhaseExit>("a phase's end", {
    health: z
      .strictObject({ health: p.fraction(), body: bodyField(v).describe("By default, all of them together."), next })
      .transform((written) => exit({ kind: "health", fraction: written.health, body: written.body }, written)),
    after: z
      .strictObject({ after: p.duration(), next })
      .transform((written) => exit({ kind: "after", ticks: written.after }, written)),
    death: z
      .strictObject({ death: v.linker.reference("body"), next })
      .transform((written) => exit({ kind: "death", body: written.death }, written)),
    cleared: z
      .strictObject({ cleared: z.enum(["adds"]), next })
      .transform((written) => exit({ kind: "addsCleared" }, written)),
    finished: z
      .strictObject({ finished: z.enum(["timeline"]), next })
      .transform((written) => exit({ kind: "timelineDone" }, written)),
  });
}

export function waveSchema(v: Vocabulary): Param<Wave> {
  return z
    .strictObject({
      ...v.spawnFields(),
      after: p.duration().optional().describe("When it first comes. By default, at once."),
      every: p.interval().optional(),
      until: p.duration().optional().describe("When it stops repeating."),
      phase: v.linker.reference("phase").optional().describe("Comes each time this phase starts, instead of by time."),
    })
    .transform(({ after, every, until, phase, ...spawn }, context): Wave => {
      const complain = (field: string, message: string): void => {
        context.issues.push({ code: "custom", input: spawn, path: [field], message });
      };
      if (phase !== undefined && (after ?? every ?? until) !== undefined) {
        complain(
          "phase",
          "A wave comes by phase or by time, not both. For timed adds in one phase, `spawn` in its timeline.",
        );
      }
      if (phase === undefined && until !== undefined && every === undefined) {
        complain("until", "This wave comes once, so there is nothing to stop. Give it an `every`, or delete this.");
      } else if ((until ?? NEVER) < (after ?? 0))
        complain("until", "This is before `after`, so the wave would never come.");
      if (phase !== undefined) return { trigger: { kind: "phase", phase }, spawn };
      return { trigger: { kind: "time", fromTick: after ?? 0, everyTicks: every, untilTick: until ?? NEVER }, spawn };
    });
}

function bodyField(v: Vocabulary): Param<string | undefined> {
  return v.linker.reference("body").optional().describe("By default, the first living body.");
}

function actionSchema(v: Vocabulary): Param<Action> {
  const { linker } = v;
  const body = bodyField(v);
  return linker.keyed<Action>(
    "an action",
    {
      cast: z
        .strictObject({
          cast: linker.reference("ability"),
          body,
          wait: p.flag(true).describe("Whether the next action waits for it."),
        })
        .transform(({ cast, body, wait }) => ({ kind: "cast", ability: cast, body, wait })),
      move: z
        .strictObject({ move: v.placement(), over: p.interval(1.5), body })
        .transform(({ move, over, body }) => ({ kind: "move", to: move, ticks: over, body })),
      spawn: z.strictObject({ spawn: v.spawn() }).transform(({ spawn }) => ({ kind: "spawn", spawn })),
      addAffix: z
        .strictObject({ addAffix: v.affix(), body })
        .transform(({ addAffix, body }) => ({ kind: "addAffix", affix: addAffix, body })),
      dropAffix: z
        .strictObject({ dropAffix: linker.reference("affix"), body })
        .transform(({ dropAffix, body }) => ({ kind: "dropAffix", affix: dropAffix, body })),
      status: z
        .strictObject({ status: v.status(), stacks: p.count(1, { max: 255 }), body })
        .transform(({ status, stacks, body }) => ({ kind: "status", status, stacks, body })),
      revive: z
        .strictObject({ revive: linker.reference("body"), health: p.number(1, { min: 0.01, max: 1 }) })
        .transform(({ revive, health }) => ({ kind: "revive", body: revive, health })),
      announce: z
        .strictObject({ announce: p.text() })
        .transform(({ announce }) => ({ kind: "announce", text: announce })),
      // Last, because `cast` has a `wait` of its own.
      wait: z.strictObject({ wait: p.duration() }).transform(({ wait }) => ({ kind: "wait", ticks: wait })),
    },
    { win: { kind: "win" }, wipe: { kind: "wipe" } },
  );
}
