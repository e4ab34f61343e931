import { z } from "zod";
import type { Ability, Described, Selector, StatusKind } from "../../sim/definitions/combat.ts";
import type { AbilityPattern } from "../../sim/mechanics/define.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { isFields } from "./fields.ts";
import { described, figures as p } from "./figures.ts";
import { byMechanic, paramsOf } from "./mechanic-use.ts";
import { describeWrongType } from "./messages.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A definition as its schema gives it: the id is the key that it stands under, and the name may be left out. */
export type Written<T extends Described> = Omit<T, "id" | "name"> & { name?: string | undefined };

/** The keys that every ability has, and that a pattern therefore cannot use for a parameter. */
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
    cooldown: p.interval(5).describe("From the end of one cast to the start of the next."),
    startDelay: p.duration(0).describe("Before the first cast."),
    range: p.distance().optional().describe("On a cooldown, an enemy or a bot casts only with an opponent this near."),
    target: v.linker.shared("selector", () => selector(v)).prefault("nearest"),
    targets: v.scaled(1).describe("How many to select."),
    mobile: p.flag(false).describe("Whether an enemy keeps moving while it casts."),
  } satisfies Record<(typeof ABILITY_KEYS)[number], z.ZodType>;

  return z
    .strictObject({ ...(paramsOf(v, mechanic) as object), ...common })
    .describe(mechanic.description ?? mechanic.id)
    .transform(
      ({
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
        ...params
      }) => ({
        name,
        meta,
        mechanic,
        params,
        telegraphTicks: telegraph,
        sustainTicks: sustain,
        cooldownTicks: cooldown,
        startDelayTicks: startDelay,
        range: range ?? Number.POSITIVE_INFINITY,
        target,
        targets,
        mobile,
      }),
    )
    .superRefine(({ params }, context) => {
      const message = mechanic.check?.(params);
      if (message) context.addIssue({ code: "custom", message });
    });
}

function selector(v: Vocabulary): Param<Selector> {
  const role = z.strictObject({
    role: v.linker.reference("role").describe("If no ship has it, a random one is chosen."),
  });
  const words = ["nearest", "farthest", "random", "everyone", "self"] as const;
  return v.linker.keyed<Selector>("a target", { role }, Object.fromEntries(words.map((word) => [word, word])));
}

export function statusSchema(): Param<Written<StatusKind>> {
  const factor = (max: number, what: string): Param<number> =>
    p.number(1, { min: 0, max }).describe(`A factor on ${what}. Each further stack moves it as far again from 1.`);
  return z
    .strictObject({
      ...described,
      duration: p.interval(),
      maxStacks: p.count(1, { max: 255 }),
      speed: factor(3, "speed"),
      damageTaken: factor(100, "damage taken"),
      damageDealt: factor(100, "damage dealt"),
      damagePerSecond: p.amount(0),
      healPerSecond: p.amount(0),
      shield: p.amount(0).describe("Damage that each stack absorbs. The status ends once it is used up."),
      taunt: p.flag(false).describe("On a ship, draws every enemy. On an enemy, draws it to the ship that applied it."),
    })
    .transform(({ duration, ...rest }) => ({ ...rest, durationTicks: duration }));
}
