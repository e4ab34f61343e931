import { z } from "zod";
import { NEVER } from "../../motion/index.ts";
import type { ExitCause, Phase, PhaseExit, Wave } from "../../sim/definitions/encounter.ts";
import { PREVIOUS_PHASE } from "../../sim/definitions/encounter.ts";
import type { Condition } from "../../sim/definitions/script.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { siteOf } from "../expressions/site.ts";
import { assetsSchema } from "./assets.ts";
import { described, basicParams as p } from "./basic-params.ts";
import { parseField } from "./complaints.ts";
import { DURATION, figureSchema } from "./live-numbers.ts";
import { triggersSchema } from "./triggers.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type WrittenPhase = Omit<Phase, "id" | "name"> & { name?: string | undefined };

export function phaseSchema(v: Vocabulary): Param<WrittenPhase> {
  const ability = v.linker.reference("ability");
  const onCooldown = v.linker.shortOrLong<Phase["abilities"][number]>(
    ability.transform((cast) => ({ ability: cast, body: undefined })),
    z.strictObject({ cast: ability, body: bodyField(v) }).transform(({ cast, body }) => ({ ability: cast, body })),
  );
  return z
    .strictObject({
      name: described.name,
      assets: assetsSchema(v.linker, "phase"),
      timeline: v.linker
        .within(() => siteOf("phase"), v.effects())
        .prefault([])
        .describe("Effects, in order."),
      loop: p.flag(true).describe("Whether the timeline starts again when it ends."),
      abilities: p.list(onCooldown).prefault([]).describe("Cast on their cooldowns while the phase lasts."),
      until: p.list(exitSchema(v)).prefault([]).describe("The first of these that holds ends the phase."),
      final: p
        .flag(false)
        .describe("Nothing leads out of it, as an enrage should have it: no interrupt, and no `goto`."),
      triggers: triggersSchema(v, "phase"),
    })
    .refine(({ final, until }) => !final || until.length === 0, {
      path: ["until"],
      error: "A final phase has no way out. Delete this, or `final`.",
    });
}

export function exitSchema(v: Vocabulary): Param<PhaseExit> {
  const { linker } = v;
  return linker.shared("exit", () => {
    const byCause = linker.onDemand(() => exitByCause(v));
    return linker.custom(
      () => byCause,
      (written) => {
        const origin = linker.originOf(written);
        const parsed = linker.at({ ...siteOf("phase"), origin }, () => parseField(byCause, written));
        return "value" in parsed ? { value: { ...parsed.value, origin } } : parsed;
      },
    );
  });
}

function exitByCause(v: Vocabulary): Param<Omit<PhaseExit, "origin">> {
  const { linker } = v;
  const common = {
    next: linker
      .oneOrMore(v.wordOr([PREVIOUS_PHASE], linker.reference("phase")))
      .describe("A phase, `previous`, or a list to pick one from at random."),
    if: v.condition().optional().describe("It must hold too."),
  };
  const exit = (
    when: ExitCause,
    written: { next: string[]; if?: Condition | undefined },
  ): Omit<PhaseExit, "origin"> => ({ when, next: written.next, if: written.if });
  return linker.keyed("a phase's end", {
    health: z
      .strictObject({
        health: p.fraction(),
        body: bodyField(v).describe("By default, all of them together."),
        hold: p.flag(false).describe("Damage stops at this share until the next phase has begun."),
        ...common,
      })
      .transform(({ health, body, hold, ...rest }) => exit({ kind: "health", fraction: health, body, hold }, rest)),
    after: z
      .strictObject({ after: figureSchema(linker, p.duration(), DURATION), ...common })
      .transform((written) => exit({ kind: "after", ticks: written.after }, written)),
    death: z
      .strictObject({ death: linker.reference("body"), ...common })
      .transform((written) => exit({ kind: "death", body: written.death }, written)),
    cleared: z
      .strictObject({ cleared: z.enum(["adds"]), ...common })
      .transform((written) => exit({ kind: "addsCleared" }, written)),
    finished: z
      .strictObject({ finished: z.enum(["timeline"]), ...common })
      .transform((written) => exit({ kind: "timelineDone" }, written)),
    signal: z
      .strictObject({ signal: linker.reference("signal"), ...common })
      .transform((written) => exit({ kind: "signal", signal: written.signal }, written)),
    // Last, because the others may have an `if` too.
    if: z.strictObject({ ...common, if: v.condition() }).transform((written) => exit({ kind: "always" }, written)),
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
