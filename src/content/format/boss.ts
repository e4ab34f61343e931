import { z } from "zod";
import type { ArenaPlan, Boss, Budget, Fixture, Range } from "../../sim/definitions/encounter.ts";
import { MAX_SHIPS } from "../../sim/limits.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { siteOf } from "../expressions/site.ts";
import { abilitySchema } from "./abilities.ts";
import { assetsSchema } from "./assets.ts";
import type { Written } from "./basic-params.ts";
import { described, id, nameFrom, basicParams as p } from "./basic-params.ts";
import { bodySchema, enemySchema } from "./bodies.ts";
import { mapArenaSchema } from "./maps.ts";
import { exitSchema, phaseSchema, waveSchema } from "./phases.ts";
import { routineSchema, signalSchema, variableSchema } from "./routines.ts";
import { scriptedFields } from "./shared-keys.ts";
import { statusSchema } from "./statuses.ts";
import type { Vocabulary } from "./vocabulary.ts";

const MAX_BODIES = 100;

const budgetSchema: Param<Budget> = z
  .strictObject({
    players: p.count(4, { max: MAX_SHIPS }).describe("How many bots it is judged with."),
    skill: p.choice(["novice", "competent", "expert"], "competent"),
    latency: p.count(0, { min: 0, max: 1000 }).describe("The bots' round trip, in milliseconds."),
    winRate: rangeSchema(p.fraction()).optional().describe("The share of fights that are won."),
    duration: rangeSchema(p.amount()).optional().describe("The median length of a win, in seconds."),
    bytesPerSecond: p.amount().optional().describe("The most that a client may be sent, on average over a fight."),
  })
  .refine(({ winRate, duration, bytesPerSecond }) => (winRate ?? duration ?? bytesPerSecond) !== undefined, {
    error: "A budget needs a `winRate`, a `duration` or `bytesPerSecond`.",
  })
  .transform(({ latency, duration, ...rest }) => ({ ...rest, latencyMs: latency, durationSeconds: duration }));

/** Without its bodies, abilities and other own parts, each of which is parsed as a definition of its own. */
export function bossSchema(v: Vocabulary): Param<Omit<Written<Boss>, "bodies">> {
  const own = (schema: (v: Vocabulary) => z.ZodType): z.ZodType<Record<string, unknown>> =>
    z.record(z.string(), v.linker.isDescribing ? schema(v) : z.unknown());
  return z
    .strictObject({
      id: v.linker.isDescribing ? id : z.unknown().optional(),
      ...described,
      assets: assetsSchema(v.linker, "fight"),
      minPlayers: p.count(1, { max: MAX_SHIPS }),
      arena: arenaSchema(v).prefault("sealed"),
      terrain: p.list(v.linker.onDemand(() => v.linker.within(() => siteOf("level"), fixtureSchema(v)))).prefault([]),
      bodies: own(bodySchema).refine(
        (bodies) => Object.keys(bodies).length >= 1 && Object.keys(bodies).length <= MAX_BODIES,
        {
          error: `A boss has from 1 to ${MAX_BODIES} bodies.`,
        },
      ),
      abilities: own(abilitySchema).optional().describe("Known to this boss by their short ids."),
      enemies: own(enemySchema).optional().describe("Known to this boss by their short ids."),
      statuses: own(statusSchema).optional().describe("Known to this boss by their short ids."),
      routines: own(routineSchema).optional().describe("Lists of effects, for `run`."),
      signals: own(() => signalSchema)
        .optional()
        .describe("Only a signal with arguments needs defining."),
      variables: own(() => variableSchema)
        .optional()
        .describe("What `remember` can set, each with its type."),
      ...scriptedFields(v, "boss"),
      win: v.condition().optional().describe("The party wins when this holds. By default, when all bodies are dead."),
      lose: v.condition().optional().describe("The party loses when this holds, as well as when all ships are down."),
      phases: z.record(id, phaseSchema(v)).prefault({}),
      opening: v.linker
        .reference("phase")
        .optional()
        .describe("The phase that the fight opens with. By default, the first."),
      interrupts: p
        .list(exitSchema(v))
        .prefault([])
        .describe("Ends that apply in any phase, once each, such as an enrage."),
      waves: p.list(v.linker.onDemand(() => waveSchema(v))).prefault([]),
      budgets: p.list(budgetSchema).prefault([]).describe("What `bossroom check` holds this boss to."),
    })
    .transform(
      ({
        name,
        meta,
        assets,
        minPlayers,
        arena,
        terrain,
        phases,
        opening,
        interrupts,
        waves,
        budgets,
        triggers,
        meters,
        win,
        lose,
      }) => ({
        ...{ triggers, meters, win, lose },
        name,
        meta,
        assets,
        minPlayers,
        arena,
        fixtures: terrain,
        phases: Object.entries(phases)
          .sort(([a], [b]) => Number(b === opening) - Number(a === opening))
          .map(([id, phase]) => ({ ...phase, id, name: phase.name ?? nameFrom(id) })),
        interrupts,
        waves,
        budgets: budgets.map(({ players, ...budget }) => ({ ...budget, players: Math.max(players, minPlayers) })),
      }),
    );
}

function rangeSchema(bound: Param<number>): Param<Range> {
  return z
    .strictObject({ min: bound.optional(), max: bound.optional() })
    .refine(({ min, max }) => (min ?? max) !== undefined, { error: "Give a `min`, a `max` or both." })
    .refine(({ min = 0, max = min }) => min <= max, { error: "The `min` cannot be more than the `max`." });
}

function arenaSchema(v: Vocabulary): Param<ArenaPlan> {
  const closing = {
    closing: p.interval(30).describe("How long it takes to shrink to its size."),
    startScale: p.number(2, { min: 1, max: 4 }).describe("How many times its final size it starts at."),
  };
  const side = p.number(undefined, { min: 400, max: 4000 });
  const shrinking = (
    shape: "circle" | "rect",
    halfWidth: number,
    halfHeight: number,
    written: { closing: number; startScale: number },
  ): ArenaPlan => {
    return {
      kind: "shrinking",
      shape,
      halfWidth,
      halfHeight,
      startScale: written.startScale,
      closingTicks: written.closing,
    };
  };
  const rect = z
    .strictObject({ width: side, height: side, ...closing })
    .transform((written) => shrinking("rect", written.width / 2, written.height / 2, written));
  const circle = z
    .strictObject({ radius: p.number(undefined, { min: 200, max: 2000 }), ...closing })
    .transform((written) => shrinking("circle", written.radius, written.radius, written));
  const map = mapArenaSchema(v.linker).transform((plan): ArenaPlan => ({ kind: "map", ...plan }));
  return v.linker.keyed<ArenaPlan>(
    "an arena",
    { radius: circle, width: rect, height: rect, map },
    { sealed: { kind: "sealed" } },
  );
}

function fixtureSchema(v: Vocabulary): Param<Fixture> {
  const count = p.count(undefined, { max: 64 });
  const at = v.placement().prefault("ring");
  return v.linker.keyed<Fixture>("terrain", {
    pillars: z
      .strictObject({
        pillars: count,
        at,
        radius: p.count(50, { min: 10, max: 400 }),
        health: p.number(undefined, { min: 1 }).optional().describe("Without it, they cannot be shot down."),
      })
      .transform(({ pillars, at, radius, health }) => ({ kind: "pillar", count: pillars, at, radius, health })),
    pads: z
      .strictObject({ pads: count, at, radius: p.distance(120), every: p.interval(0.5), ...v.hit() })
      .transform(({ pads, at, radius, every, ...hit }) => ({
        kind: "pad",
        count: pads,
        at,
        radius,
        hit,
        pulseTicks: every,
      })),
  });
}
