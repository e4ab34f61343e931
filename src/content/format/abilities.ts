import { z } from "zod";
import { AIMS, type Cost, isHeld, PRESSES } from "../../motion/index.ts";
import type { Actor } from "../../sim/bodies.ts";
import { type Ability, PURPOSES, type Purpose } from "../../sim/definitions/combat.ts";
import type { AbilityPattern } from "../../sim/mechanics/define.ts";
import type { Param, ParamValues } from "../../sim/mechanics/params.ts";
import { isLive } from "../../sim/script/live.ts";
import { siteOf } from "../expressions/site.ts";
import { assetsSchema } from "./assets.ts";
import type { Written } from "./basic-params.ts";
import { described, description, basicParams as p } from "./basic-params.ts";
import { describeWrongType, parseField } from "./complaints.ts";
import { isFields } from "./fields.ts";
import { describeValue, formulaSchema } from "./formulas.ts";
import { figureSchema, INTERVAL, wholeNumbers } from "./live-numbers.ts";
import { byMechanic, paramsOf } from "./mechanic-use.ts";
import { parseShorthand } from "./selectors.ts";
import { triggersSchema } from "./triggers.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The rest can only be settled once the other abilities and the statuses are known. */
export type WrittenAbility = Omit<Written<Ability>, "combo" | "purpose" | "preview" | "healsOnlyAllies"> & {
  purpose: Purpose | undefined;
  combo: { next: string; withinTicks: number } | undefined;
};

/** The keys that a pattern cannot use for a parameter. Those that all abilities have gained since give way to one. */
export const ABILITY_KEYS = [
  ...["pattern", "name", "meta", "telegraph", "sustain", "cooldown", "startDelay", "range", "target", "targets"],
  "mobile",
] as const;

const MAX_CHARGES = 99;

type NewerFields = { [Key in "if" | "tags" | "triggers" | "description" | "assets"]: Param<Ability[Key]> } & {
  [Key in "aim" | "press" | "charges" | "while" | "purpose" | "combo"]: Param<WrittenAbility[Key]>;
} & Record<"cost" | "drain", Param<Record<string, number>>>;

export function abilitySchema(v: Vocabulary): Param<WrittenAbility> {
  return v.linker.shared("ability", () => abilityByPattern(v));
}

function abilityByPattern(v: Vocabulary): Param<WrittenAbility> {
  const schemas = new Map(
    [...v.linker.mechanics.patterns].map(([id, pattern]) => [id, v.linker.onDemand(() => abilityWith(v, pattern))]),
  );
  return v.linker.either([...schemas.values()], (written) =>
    isFields(written)
      ? byMechanic(v.linker, "pattern", schemas, written)
      : { misfit: describeWrongType(written, "object") },
  );
}

function abilityWith(v: Vocabulary, mechanic: AbilityPattern): Param<WrittenAbility> {
  const common = {
    pattern: z.literal(mechanic.id),
    ...described,
    telegraph: p
      .duration(0)
      .describe("The warning before it lands, or the time to charge it. An enemy's is at least 0.3."),
    sustain: mechanic.needsSustain
      ? p.interval().describe("How long it goes on after the telegraph or, if it is held or toggled, the longest.")
      : p
          .duration()
          .optional()
          .describe("How long it goes on after the telegraph. By default 0 or, if it is held or toggled, without end."),
    cooldown: figureSchema(v.linker, p.interval(), INTERVAL)
      .prefault(5)
      .describe("From the end of one cast to the start of the next."),
    startDelay: p.duration(0).describe("Before the first cast."),
    range: p
      .distance()
      .optional()
      .describe(
        "How far off a player's point or ally may be. An enemy or a bot casts only with an opponent this near.",
      ),
    target: targetSchema(v).optional().describe("By default `nearest` or, for a heal, `self`."),
    targets: v
      .scaledBetween(0, 256, true)
      .prefault(1)
      .describe("How many the words `nearest`, `farthest` and `random`, and a `role`, select."),
    mobile: p.flag(false).describe("Whether an enemy keeps moving while it casts."),
  } satisfies Record<(typeof ABILITY_KEYS)[number], z.ZodType>;
  const shape = paramsOf(v, mechanic);
  const newer = Object.entries(newerFields(v));
  const free = Object.fromEntries(newer.filter(([key]) => !(key in shape)));
  const defaults = newer.flatMap(([key, field]) => (key in shape ? [[key, field.parse(undefined)]] : []));

  return z
    .strictObject({ ...(shape as object), ...common, ...(free as NewerFields) })
    .describe(mechanic.description ?? mechanic.id)
    .transform((written): WrittenAbility => {
      const { name, meta, telegraph, sustain, cooldown, startDelay, range, target, targets, mobile } = written;
      const own: ParamValues<NewerFields> = { ...written, ...Object.fromEntries(defaults) };
      const { description, assets, tags, triggers, aim, press, charges, purpose, combo } = own;
      return {
        ...{ name, description, meta, mechanic, targets, mobile, tags, triggers, aim, press, charges, purpose, combo },
        assets,
        params: Object.fromEntries(Object.entries(written).filter(([key]) => key in shape)),
        target: target ?? (aim === "direction" || aim === "point" ? "nearest" : "self"),
        telegraphTicks: telegraph,
        sustainTicks: sustain ?? 0,
        endless: sustain === undefined && isHeld(press),
        cooldownTicks: cooldown,
        startDelayTicks: startDelay,
        range: range ?? Number.POSITIVE_INFINITY,
        if: own.if,
        while: own.while,
        costs: costsOf(own.cost, own.drain),
        bringsAdds: v.linker.bringsAdds(v.linker.references),
        origin: v.linker.originOf(),
      };
    })
    .superRefine(({ params, press, telegraphTicks }, context) => {
      // With an expression among them, they are checked at each cast.
      const message = isLive(params) ? undefined : mechanic.check?.(params);
      if (message) context.addIssue({ code: "custom", message });
      if (press === "charge" && telegraphTicks === 0)
        context.addIssue({
          code: "custom",
          path: ["press"],
          message: "Give it a `telegraph`: the time to a full charge.",
        });
    });
}

function newerFields(v: Vocabulary): NewerFields {
  const { linker } = v;
  const byMeter = (): Param<Record<string, number>> =>
    z
      .record(linker.reference("meter"), p.amount(), {
        error: ({ code }) => (code === "invalid_type" ? "Say which meter, as in { mana: 30 }." : undefined),
      })
      .prefault({});
  return {
    description,
    assets: assetsSchema(linker, "ability"),
    if: linker
      .within(() => siteOf("cast", ["target"]), v.condition())
      .optional()
      .describe("By a button or on a cooldown, it is cast only while this holds."),
    tags: v.tags(),
    triggers: triggersSchema(v, "cast"),
    aim: p.choice(AIMS, "direction").describe("What a player aims it at. `downed` is a ship that is down."),
    press: p
      .choice(PRESSES, "tap")
      .describe(
        "`hold` lasts while the button is down, `charge` lands when it comes up, `toggle` lasts until the next press.",
      ),
    charges: linker
      .within(
        () => siteOf("cast"),
        figureSchema(linker, p.count(undefined, { max: MAX_CHARGES }), wholeNumbers(1, MAX_CHARGES)),
      )
      .prefault(1)
      .describe("How many casts it stores. One comes back with each `cooldown`."),
    cost: byMeter().describe("What it takes from meters as it starts, such as { mana: 30 }."),
    drain: byMeter().describe("What it takes from meters each second. It stops when one runs out."),
    combo: z
      .strictObject({ next: linker.reference("ability"), within: p.interval(0.6) })
      .transform(({ next, within }) => ({ next, withinTicks: within }))
      .optional()
      .describe("What its button casts `next`, if pressed `within` this long of its end."),
    while: v.status().optional().describe("A status that its caster has for as long as the cast lasts."),
    purpose: p.choice(PURPOSES).optional().describe("What bots keep it for. By default it follows from the rest."),
  };
}

function costsOf(amounts: Record<string, number>, rates: Record<string, number>): Cost[] {
  const [amountOf, rateOf] = [new Map(Object.entries(amounts)), new Map(Object.entries(rates))];
  return [...new Set([...amountOf.keys(), ...rateOf.keys()])].map((meter) => {
    return { meter, amount: amountOf.get(meter) ?? 0, perSecond: rateOf.get(meter) ?? 0 };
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
