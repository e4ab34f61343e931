import { z } from "zod";
import type { Point } from "../../motion/index.ts";
import { clamp, WORLD_HALF_SIZE } from "../../motion/index.ts";
import type { AffixUse, BulletKind, Hit, Scaled } from "../../sim/definitions/combat.ts";
import type { Placement, Spawn } from "../../sim/definitions/encounter.ts";
import { CONTEXT_NAMES } from "../../sim/expressions/names.ts";
import type { HitParams, Param, Params } from "../../sim/mechanics/params.ts";
import { Live, perHitOf } from "../../sim/script/live.ts";
import type { Scope } from "../../sim/script/scope.ts";
import { findName } from "../expressions/names.ts";
import { isMapName, placeNameIn } from "../expressions/places.ts";
import { siteOf } from "../expressions/site.ts";
import { quote } from "../suggest.ts";
import { assetsSchema } from "./assets.ts";
import { MAX_DISTANCE, meta, orElse, basicParams as p } from "./basic-params.ts";
import { EffectParser } from "./effects.ts";
import { isFields } from "./fields.ts";
import { formulaSchema } from "./formulas.ts";
import type { Linker } from "./linker.ts";
import { AMOUNT, liveNumber, liveNumberTypes, wholeNumbers } from "./live-numbers.ts";
import { affixUse, mechanicUse, refuseRepeats } from "./mechanic-use.ts";
import { scriptParams } from "./script-params.ts";
import { triggersSchema } from "./triggers.ts";

/** With the largest bullet, a tick of travel at this speed stays within the reach of the terrain grid. */
const MAX_BULLET_SPEED = 4000;
const MAX_BULLET_RADIUS = 120;
const MAX_SCALED_COUNT = 256;
const USUAL_RING = 0.7;

/** The parameter types that mechanics get, and a few more that only the file format needs. */
export interface Vocabulary extends Params {
  readonly linker: Linker;
  readonly effectParser: EffectParser;
  /** Never an expression. */
  scaledBetween(min: number, max: number, isWhole?: boolean): Param<Scaled>;
  spawnFields(): SpawnFields;
  affixes(): Param<AffixUse[]>;
}

type SpawnFields = { [Key in keyof Spawn]-?: Param<Spawn[Key]> };

export function createVocabulary(linker: Linker): Vocabulary {
  // Lazy, because an affix may take a spawn, and a spawn may take affixes.
  const affix = z.lazy(() => affixUse(v));
  const behaviour = z.lazy(() => mechanicUse(v, "behaviour", linker.mechanics.behaviours));
  let effectParser: EffectParser | undefined;
  const v: Vocabulary = {
    ...p,
    ...liveNumberTypes(linker),
    ...scriptParams(linker),
    linker,
    get effectParser(): EffectParser {
      effectParser ??= new EffectParser(v);
      return effectParser;
    },
    scaled: (fallback) =>
      orElse(
        linker.shared("scaledCount", () => scaled(linker, v.count(undefined, { min: 0 }), 0, MAX_SCALED_COUNT)),
        fallback,
      ),
    scaledBetween: (min, max, isWhole) =>
      scaled(linker, (isWhole ? p.count : p.number)(undefined, { min, max }), min, max),
    enemy: (fallback) => orElse(linker.reference("enemy"), fallback),
    gate: (fallback) => orElse(linker.reference("group"), fallback),
    status: (fallback) => orElse(linker.reference("status"), fallback),
    hit: (fallback) => hitFields(v, fallback),
    bullet: (fallback) =>
      orElse(
        linker.shared("bullet", () => linker.within(() => siteOf("bullet"), bullet(v))),
        fallback,
      ),
    placement: (fallback) =>
      orElse(
        linker.shared("placement", () => placement(v)),
        fallback,
      ),
    spawn: (fallback) =>
      orElse(
        linker.shared("spawn", () => z.strictObject(v.spawnFields())),
        fallback,
      ),
    spawnFields: () => spawnFields(v),
    affix: (fallback) =>
      orElse(
        linker.shared("affix", () => affix),
        fallback,
      ),
    affixes: () =>
      p
        .list(v.affix())
        .superRefine(refuseRepeats, { when: ({ issues }) => issues.length === 0 })
        .prefault([]),
    behaviour: (fallback) =>
      orElse(
        linker.shared("behaviour", () => behaviour),
        fallback,
      ),
    effects: (names) => v.effectParser.list(names).prefault([]),
    triggers: (carrier) => triggersSchema(v, carrier),
  };
  return v;
}

function scaled(linker: Linker, fixed: Param<number>, min: number, max: number): Param<Scaled> {
  return linker.shortOrLong<Scaled>(
    fixed.transform((base) => ({ base, perPlayer: 0 })),
    z.strictObject({
      base: p.number(undefined, { min, max }).describe("For one player."),
      perPlayer: p.number(undefined, { min: 0, max }).describe("Added for each further player."),
    }),
  );
}

function hitFields(v: Vocabulary, { damage = 0, heal = 0, status, stacks = 1, knockback = 0 }: Hit = {}): HitParams {
  const { linker } = v;
  const push = { min: 0, max: 3000 };
  return {
    damage: liveNumber(linker, p.amount(), AMOUNT, damage, true),
    heal: liveNumber(linker, p.amount(), AMOUNT, heal, true),
    status: status === undefined ? v.status().optional() : v.status(status),
    stacks: liveNumber(linker, p.count(undefined, { max: 255 }), wholeNumbers(1, 255), stacks, true),
    knockback: liveNumber(linker, p.number(undefined, push), push, knockback, true).describe(
      "Speed added away from the attack.",
    ),
  };
}

function bullet(v: Vocabulary): Param<BulletKind> {
  return z
    .strictObject({
      ...v.hit(),
      speed: p.number(undefined, { min: 0, max: MAX_BULLET_SPEED }),
      radius: p.number(8, { min: 1, max: MAX_BULLET_RADIUS }),
      life: p.interval(5),
      acceleration: p.number(0, { min: -20_000, max: 20_000 }),
      finalSpeed: p
        .number(undefined, { min: -MAX_BULLET_SPEED, max: MAX_BULLET_SPEED })
        .optional()
        .describe("Where acceleration stops. Below 0, the bullet comes back. By default 0, or the top speed."),
      turn: p.angle(0).describe("Degrees a second."),
      wave: z
        .strictObject({
          amplitude: p.number(undefined, { min: -200, max: 200 }),
          frequency: p.number(1, { min: 0, max: 3 }),
        })
        .optional(),
      pierce: p.count(0, { min: 0, max: 255 }).describe("How many bodies it passes through."),
      bounces: p
        .count(0, { min: 0, max: 16 })
        .describe("How often it comes off a wall or terrain, each time with its life afresh."),
      homing: p.angle(0).describe("How fast it turns towards its target, in degrees a second."),
      tags: v.tags(),
      triggers: triggersSchema(v, "bullet"),
      meta,
      assets: assetsSchema(v.linker, "bullet"),
    })
    .transform((written, context) => {
      const {
        speed,
        radius,
        life,
        acceleration,
        finalSpeed,
        turn,
        wave,
        meta,
        assets,
        pierce,
        bounces,
        homing,
        tags,
        triggers,
        ...hit
      } = written;
      const complain = (field: string, message: string): void => {
        context.issues.push({ code: "custom", input: speed, path: [field], message });
      };
      const endSpeed = finalSpeed ?? (acceleration === 0 ? speed : acceleration < 0 ? 0 : MAX_BULLET_SPEED);
      if (endSpeed !== speed && Math.sign(endSpeed - speed) !== Math.sign(acceleration)) {
        complain(
          "finalSpeed",
          `An acceleration of ${acceleration} never takes the speed from ${speed} to ${endSpeed}.`,
        );
      }
      if (turn !== 0 && speed === 0) complain("turn", "A bullet needs a speed above 0 to turn.");
      if (homing < 0 || (homing > 0 && (acceleration || turn || wave || bounces))) {
        complain("homing", "This is above 0, for a bullet that has no `acceleration`, `turn`, `wave` or `bounces`.");
      }
      const kind: BulletKind = {
        ...{ speed, radius, lifeTicks: life, acceleration, finalSpeed: endSpeed, turn },
        ...{ waveAmplitude: wave?.amplitude ?? 0, waveFrequency: wave?.frequency ?? 0, hit: lateHit(hit), meta },
        ...(assets && { assets }),
        ...{ pierce, bounces, homing, ...(tags.length > 0 && { tags }), ...(triggers.length > 0 && { triggers }) },
      };
      // A protocol 1 client stops drawing a hostile bullet once it meets another ship.
      if (pierce > 0) v.linker.need("a bullet that pierces", "hostile");
      v.linker.bullets.push(kind);
      return kind;
    });
}

/** A bullet is one object for all casts, so each expression in its hit waits for the hit. */
function lateHit(hit: Hit): Hit {
  const figures = Object.entries(hit).filter(([, figure]) => !(figure instanceof Live));
  return { ...Object.fromEntries(figures), ...perHitOf(hit) };
}

function placement(v: Vocabulary): Param<Placement> {
  const { linker } = v;
  const inArena = placementInArena(v);
  const points = formulaSchema<readonly Point[]>(linker, "points").transform((formula) => {
    const inWorld = (value: number): number => clamp(value, -WORLD_HALF_SIZE, WORLD_HALF_SIZE);
    const evaluate = (scope: Scope): Placement => {
      return { kind: "points", points: formula.evaluate(scope).map(({ x, y }) => ({ x: inWorld(x), y: inWorld(y) })) };
    };
    return new Live({ ...formula, evaluate }) as unknown as Placement;
  });
  const isExpression = (written: string): boolean =>
    !PLACEMENT_WORDS.includes(written) &&
    (/[.([?+]/.test(written) ||
      CONTEXT_WORDS.includes(written) ||
      findName({ linker, site: linker.site, uses: new Set() }, written) !== undefined);
  const named = z
    .preprocess(placeNameIn, linker.reference("spawn place"))
    .transform((name): Placement => ({ kind: "place", name }));
  return linker.either([inArena, z.string()], (written) => {
    const name = placeNameIn(written);
    if (name !== undefined && isMapName({ linker, site: linker.site }) && !linker.has("door", name)) return named;
    if (
      typeof written === "string" &&
      !isExpression(written) &&
      !PLACEMENT_WORDS.includes(written) &&
      linker.has("place", written)
    )
      return { misfit: `${quote(written)} is a place in the map. Write map.${written}.` };
    const isSelector = isFields(written) && ["of", "type", "group", "role"].some((key) => key in written);
    return isSelector || Array.isArray(written) || (typeof written === "string" && isExpression(written))
      ? points
      : inArena;
  });
}

const PLACEMENT_WORDS = ["centre", "center", "random", "edge", "ring", "cardinal", "opposite"];
/** Where one of these is not supplied, that is the mistake to report. */
const CONTEXT_WORDS = [...Object.keys(CONTEXT_NAMES), "it", "nearest", "farthest", "everyone"];

function placementInArena(v: Vocabulary): Param<Placement> {
  const { linker } = v;
  const coordinate = v.number(0, { min: -MAX_DISTANCE, max: MAX_DISTANCE });
  const point = p.group({ x: coordinate, y: coordinate });
  const offset = point.transform((written): Placement => ({ kind: "offset", offset: written }));
  const atFraction = (kind: "ring" | "cardinal" | "opposite"): Param<Placement> =>
    z.strictObject({ [kind]: v.fraction() }).transform((written) => ({ kind, fraction: written[kind] as number }));
  return linker.keyed<Placement>(
    "a placement",
    {
      ring: atFraction("ring"),
      cardinal: atFraction("cardinal"),
      opposite: atFraction("opposite"),
      axis: z
        .strictObject({ axis: v.angle(), from: point.prefault({}) })
        .transform(({ axis, from }) => ({ kind: "axis", angle: axis, from })),
      x: offset,
      y: offset,
    },
    {
      centre: { kind: "offset", offset: { x: 0, y: 0 } },
      center: { kind: "offset", offset: { x: 0, y: 0 } },
      random: { kind: "random" },
      edge: { kind: "edge" },
      ring: { kind: "ring", fraction: USUAL_RING },
      cardinal: { kind: "cardinal", fraction: USUAL_RING },
      opposite: { kind: "opposite", fraction: 0.85 },
    },
  );
}

function spawnFields(v: Vocabulary): SpawnFields {
  return {
    enemy: v.linker.oneOrMore(v.enemy()).describe("A type id, or a list to draw each one from."),
    count: v.scaled(1),
    at: v
      .placement()
      .optional()
      .transform((at): Placement => at ?? { kind: "edge", isDefault: true })
      .describe("By default the `edge` or, for what a ship brings, where it aims."),
    elite: p
      .flag(false)
      .overwrite((isElite) => {
        if (isElite) v.linker.references.push({ kind: "elite pool", id: "eliteAffixes" });
        return isElite;
      })
      .describe("Each one rolls affixes by its rarity. Followers never do."),
    affixes: v.affixes(),
    followers: z.strictObject({ enemy: v.enemy(), count: v.scaled(3) }).optional(),
  };
}
