import { z } from "zod";
import type { Condition, Figure, MeterKind, Trigger } from "../../sim/definitions/script.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { type CarrierKind, HIT_FIELDS } from "../../sim/script/events.ts";
import { siteOf } from "../expressions/site.ts";
import { described, id, MAX_AMOUNT, nameFrom, basicParams as p } from "./basic-params.ts";
import { figureSchema } from "./live-numbers.ts";
import { triggersSchema } from "./triggers.ts";
import type { Vocabulary } from "./vocabulary.ts";

// The keys that several kinds of definition share.

type ScriptedFields = { triggers: Param<readonly Trigger[]>; meters: Param<readonly MeterKind[]> };
type TraitFields = {
  guard: Param<Condition | undefined>;
  damageTaken: Param<Figure>;
  damageDealt: Param<Figure>;
  healingTaken: Param<Figure>;
  untargetable: Param<boolean>;
  floor: Param<Figure>;
};

const MAX_METERS = 32;
const MAX_FACTOR = 100;

export function scriptedFields(v: Vocabulary, carrier: CarrierKind): ScriptedFields {
  const meters = z
    .record(
      id,
      v.linker.shared("meter", () => meterSchema(v)),
    )
    .refine((all) => Object.keys(all).length <= MAX_METERS, { error: `This is too long: the limit is ${MAX_METERS}.` })
    .transform((all) =>
      Object.entries(all).map(([id, meter]): MeterKind => ({ ...meter, id, name: meter.name ?? nameFrom(id) })),
    )
    .transform((kinds) => {
      v.linker.meters.push(...kinds.filter(({ shown }) => shown));
      return kinds;
    });
  return {
    triggers: triggersSchema(v, carrier),
    meters: v.linker
      .within(() => siteOf(carrier), meters)
      .prefault({})
      .describe("Named numbers, by id."),
  };
}

export function traitFields(v: Vocabulary): TraitFields {
  const { linker } = v;
  const factor = (what: string): Param<Figure> =>
    figureSchema(linker, p.number(undefined, { min: 0, max: MAX_FACTOR }), { min: 0, max: MAX_FACTOR }, HIT_FIELDS)
      .prefault(1)
      .describe(`A factor on ${what}. On a status, each further stack moves a number as far again from 1.`);
  const guard = linker
    .within((site) => siteOf(site.carrier, HIT_FIELDS), v.condition())
    .refine(({ uses }) => !uses.has("random"), {
      error: "A guard cannot draw a random number. Let a trigger draw, and give a status that guards.",
    });
  return {
    guard: guard.optional().describe("Cancels each hit for which this holds."),
    damageTaken: factor("damage taken"),
    damageDealt: factor("damage dealt"),
    healingTaken: factor("healing taken"),
    untargetable: p.flag(false).describe("Attacks pass through it, and nobody aims at it."),
    floor: figureSchema(linker, p.fraction(), { min: 0, max: 1 })
      .prefault(0)
      .describe("The share of its health below which damage cannot take it."),
  };
}

function meterSchema(v: Vocabulary): Param<Omit<MeterKind, "id" | "name"> & { name?: string | undefined }> {
  const figure = figureSchema(v.linker, p.number(), { min: -MAX_AMOUNT, max: MAX_AMOUNT });
  return z
    .strictObject({
      ...described,
      min: p.number(0),
      max: figure.optional(),
      start: figure.prefault(0),
      perSecond: p.number(0).describe("It drifts at this rate until it meets a bound."),
      shown: p.flag(false).describe("Clients get it, and draw it as a bar."),
      perBody: p.flag(false).describe("Keeps a number for each other body, as threat does."),
      on: p
        .choice(["fight", "ships"])
        .optional()
        .describe("For a boss's, a level's or a run's. `ships` gives each ship one."),
    })
    .transform(({ on, max, ...meter }, context) => {
      const complain = (field: string, message: string): void => {
        context.issues.push({ code: "custom", input: meter, path: [field], message });
      };
      if (typeof max === "number" && max <= meter.min) complain("max", "The `max` must be more than the `min`.");
      if (meter.shown && max === undefined) complain("shown", "A meter that is shown needs a `max`.");
      if (meter.shown && meter.perBody) complain("shown", "A meter that is kept for each body cannot be shown.");
      if (on && v.linker.site.carrier === "body") complain("on", "This meter is on the body that defines it.");
      return { ...meter, max: max ?? MAX_AMOUNT, onShips: on === "ships" };
    });
}
