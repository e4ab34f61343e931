import { z } from "zod";
import { DISABLES, NEVER } from "../../motion/index.ts";
import type { Actor } from "../../sim/bodies.ts";
import { MAX_SCRIPTED_SPEED_FACTOR } from "../../sim/combat/statuses.ts";
import type { Ability, Described, StatusKind } from "../../sim/definitions/combat.ts";
import type { Figure } from "../../sim/definitions/script.ts";
import type { AbilityPattern } from "../../sim/mechanics/define.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { isLive } from "../../sim/script/live.ts";
import { siteOf } from "../expressions/site.ts";
import { isFields } from "./fields.ts";
import { described, id, figures as p } from "./figures.ts";
import { describeValue, formulaSchema } from "./formulas.ts";
import { AMOUNT, figureSchema, INTERVAL } from "./live-figures.ts";
import { byMechanic, paramsOf } from "./mechanic-use.ts";
import { describeWrongType, parseField } from "./messages.ts";
import { traitFields } from "./scripted.ts";
import { parseShorthand } from "./selectors.ts";
import { triggersSchema } from "./triggers.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A definition as its schema gives it: the id is the key that it stands under, and the name may be left out. */
export type Written<T extends Described> = Omit<T, "id" | "name"> & { name?: string | undefined };

/** The keys that a pattern cannot use for a parameter. Those that all abilities have gained since give way to one. */
export const ABILITY_KEYS = [
  "pattern",
  "name",
  "meta",
  "telegraph",
  "sustain",
  "cooldown",
  "startDelay",
  "range",
  "target",
  "targets",
  "mobile",
] as const;

export function abilitySchema(v: Vocabulary): Param<Written<Ability>> {
  return v.linker.shared("ability", () => abilityByPattern(v));
}

function abilityByPattern(v: Vocabulary): Param<Written<Ability>> {
  const schemas = new Map(
    [...v.linker.mechanics.patterns].map(([id, pattern]) => [id, v.linker.onDemand(() => abilityWith(v, pattern))]),
  );
  return v.linker.either([...schemas.values()], (written) =>
    isFields(written)
      ? byMechanic(v.linker, "pattern", schemas, written)
      : { misfit: describeWrongType(written, "object") },
  );
}

function abilityWith(v: Vocabulary, mechanic: AbilityPattern): Param<Written<Ability>> {
  const common = {
    pattern: z.literal(mechanic.id),
    ...described,
    telegraph: p.duration(0).describe("The warning before it lands. An enemy's is at least 0.3."),
    sustain: (mechanic.needsSustain ? p.interval() : p.duration(0)).describe(
      "How long it goes on after the telegraph.",
    ),
    cooldown: figureSchema(v.linker, p.interval(), INTERVAL)
      .prefault(5)
      .describe("From the end of one cast to the start of the next."),
    startDelay: p.duration(0).describe("Before the first cast."),
    range: p.distance().optional().describe("On a cooldown, an enemy or a bot casts only with an opponent this near."),
    target: targetSchema(v).prefault("nearest"),
    targets: v
      .scaledBetween(0, 256, true)
      .prefault(1)
      .describe("How many the words `nearest`, `farthest` and `random`, and a `role`, select."),
    mobile: p.flag(false).describe("Whether an enemy keeps moving while it casts."),
  } satisfies Record<(typeof ABILITY_KEYS)[number], z.ZodType>;

  const shape = paramsOf(v, mechanic);
  const newer = {
    if: v.linker
      .within(() => siteOf("cast", ["target"]), v.condition())
      .optional()
      .describe("On a cooldown, it is cast only while this holds."),
    tags: v.tags(),
    triggers: triggersSchema(v, "cast"),
  };
  const newerKeys = (Object.keys(newer) as (keyof typeof newer)[]).filter((key) => !(key in shape));

  return z
    .strictObject({
      ...(shape as object),
      ...common,
      ...(Object.fromEntries(newerKeys.map((key) => [key, newer[key]])) as typeof newer),
    })
    .describe(mechanic.description ?? mechanic.id)
    .transform((written): Written<Ability> => {
      const {
        pattern: _pattern,
        name,
        meta,
        telegraph,
        sustain,
        cooldown,
        startDelay,
        range,
        target,
        targets,
        mobile,
        ...rest
      } = written;
      const given = <Key extends keyof typeof newer>(key: Key): (typeof rest)[Key] | undefined =>
        key in shape ? undefined : rest[key];
      return {
        ...{ name, meta, mechanic, target, targets, mobile },
        params: Object.fromEntries(Object.entries(rest).filter(([key]) => key in shape)),
        telegraphTicks: telegraph,
        sustainTicks: sustain,
        cooldownTicks: cooldown,
        startDelayTicks: startDelay,
        range: range ?? Number.POSITIVE_INFINITY,
        if: given("if"),
        tags: given("tags") ?? [],
        triggers: given("triggers") ?? [],
        bringsAdds: v.linker.bringsAdds(v.linker.references),
        origin: v.linker.originOf(),
      };
    })
    .superRefine(({ params }, context) => {
      // With an expression among them, they are checked at each cast.
      const message = isLive(params) ? undefined : mechanic.check?.(params);
      if (message) context.addIssue({ code: "custom", message });
    });
}

function targetSchema({ linker }: Vocabulary): Param<Ability["target"]> {
  const formula = linker.within(() => siteOf("cast"), formulaSchema<readonly Actor[]>(linker, "bodies"));
  return linker.custom<Ability["target"]>(
    () => describeValue(linker, "bodies"),
    (written) =>
      written === "self" ? { value: written } : (parseShorthand(linker, written) ?? parseField(formula, written)),
  );
}

const SPEED = { min: 0, max: MAX_SCRIPTED_SPEED_FACTOR };

export function statusSchema(v: Vocabulary): Param<Written<StatusKind>> {
  const rate = (): Param<Figure> => figureSchema(v.linker, p.amount(), AMOUNT).prefault(0);
  return z
    .strictObject({
      ...described,
      duration: v
        .wordOr(["level", "run"], figureSchema(v.linker, p.interval(), INTERVAL))
        .describe("Seconds, or the rest of the `level` or the `run`."),
      maxStacks: p.count(1, { max: 255 }),
      speed: figureSchema(v.linker, p.number(undefined, SPEED), SPEED)
        .prefault(1)
        .describe("A factor on speed. Each further stack moves it as far again from 1."),
      ...traitFields(v),
      damagePerSecond: rate(),
      healPerSecond: rate(),
      shield: rate().describe("Damage that each stack absorbs. The status ends once it is used up."),
      taunt: p.flag(false).describe("On a ship, draws every enemy. On an enemy, draws it to the ship that applied it."),
      disables: p.list(p.choice(["move", "dash", "fire", "cast"])).prefault([]),
      behaviour: v.behaviour().optional().describe("Steers its bearer, a ship too."),
      group: id.optional().describe("A name for several statuses, to remove or to count together."),
      exclusive: p.flag(false).describe("Applying it removes the others of its group."),
      tags: v.tags(),
      triggers: triggersSchema(v, "status"),
    })
    .refine(({ exclusive, group }) => !exclusive || group !== undefined, {
      path: ["exclusive"],
      error: "Give it a `group` to be the only one of.",
    })
    .transform(({ duration, disables, ...rest }) => ({
      ...rest,
      durationTicks: typeof duration === "string" ? NEVER : duration,
      lasts: typeof duration === "string" ? duration : undefined,
      disables: disables.reduce((bits, what) => bits | DISABLES[what], 0),
    }));
}
