import { z } from "zod";
import type { AffixUse, BehaviourUse, BulletKind, Scaled } from "../../sim/definitions/combat.ts";
import type { Placement, Spawn } from "../../sim/definitions/encounter.ts";
import type { HitParams, Param, Params } from "../../sim/mechanics/params.ts";
import { MAX_DISTANCE, meta, figures as p } from "./figures.ts";
import type { Linker } from "./linker.ts";
import { affixUse, mechanicUse, refuseRepeats } from "./mechanic-use.ts";

/** With the largest bullet, a tick of travel at this speed stays within the reach of the terrain grid. */
const MAX_BULLET_SPEED = 4000;
const MAX_BULLET_RADIUS = 120;
const MAX_SCALED_COUNT = 256;
const USUAL_RING = 0.7;

/** The parameter types that mechanics get, and a few more that only the file format needs. */
export interface Vocabulary extends Params {
  readonly linker: Linker;
  scaledBetween(min: number, max: number): Param<Scaled>;
  oneOrMore<T>(item: Param<T>): Param<T[]>;
  spawnFields(): SpawnFields;
  affix(): Param<AffixUse>;
  affixes(): Param<AffixUse[]>;
  behaviour(): Param<BehaviourUse>;
}

type SpawnFields = { [Key in keyof Spawn]-?: Param<Spawn[Key]> };

export function createVocabulary(linker: Linker): Vocabulary {
  // Lazy, because an affix may take a spawn, and a spawn may take affixes.
  const affix = z.lazy(() => affixUse(v));
  const behaviour = z.lazy(() => mechanicUse(v, "behaviour", linker.mechanics.behaviours));
  const v: Vocabulary = {
    ...p,
    linker,
    scaled: (fallback) =>
      fallback === undefined
        ? linker.shared("scaledCount", () => scaled(linker, p.count(undefined, { min: 0 }), 0, MAX_SCALED_COUNT))
        : v.scaled().prefault(fallback),
    scaledBetween: (min, max) => scaled(linker, p.number(undefined, { min, max }), min, max),
    oneOrMore: (item) => {
      const [one, more] = [item.transform((value) => [value]), z.array(item).min(1).max(256)];
      return linker.either([one, more], (written) => (Array.isArray(written) ? more : one));
    },
    enemy: () => linker.reference("enemy"),
    gate: () => linker.reference("group"),
    status: () => linker.reference("status"),
    hit: () => hitFields(v),
    bullet: () => linker.shared("bullet", () => bullet(v)),
    placement: () => linker.shared("placement", () => placement(linker)),
    spawn: () => linker.shared("spawn", () => z.strictObject(v.spawnFields())),
    spawnFields: () => spawnFields(v),
    affix: () => linker.shared("affix", () => affix),
    affixes: () =>
      p
        .list(v.affix())
        .superRefine(refuseRepeats, { when: ({ issues }) => issues.length === 0 })
        .prefault([]),
    behaviour: () => linker.shared("behaviour", () => behaviour),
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

function hitFields(v: Vocabulary): HitParams {
  return {
    damage: p.amount(0),
    heal: p.amount(0),
    status: v.status().optional(),
    stacks: p.count(1, { max: 255 }),
    knockback: p.number(0, { min: 0, max: 3000 }).describe("Speed added away from the attack."),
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
      meta,
    })
    .transform(({ speed, radius, life, acceleration, finalSpeed, turn, wave, meta, ...hit }, context) => {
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
      const flight = { speed, radius, lifeTicks: life, acceleration, finalSpeed: endSpeed, turn };
      const kind = { waveAmplitude: wave?.amplitude ?? 0, waveFrequency: wave?.frequency ?? 0, hit, meta, ...flight };
      v.linker.bullets.push(kind);
      return kind;
    });
}

function placement(linker: Linker): Param<Placement> {
  const coordinate = p.number(0, { min: -MAX_DISTANCE, max: MAX_DISTANCE });
  const point = p.group({ x: coordinate, y: coordinate });
  const offset = point.transform((written): Placement => ({ kind: "offset", offset: written }));
  const atFraction = (kind: "ring" | "cardinal" | "opposite"): Param<Placement> =>
    z.strictObject({ [kind]: p.fraction() }).transform((written) => ({ kind, fraction: written[kind] as number }));
  return linker.keyed<Placement>(
    "a placement",
    {
      ring: atFraction("ring"),
      cardinal: atFraction("cardinal"),
      opposite: atFraction("opposite"),
      axis: z
        .strictObject({ axis: p.angle(), from: point.prefault({}) })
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
    enemy: v.oneOrMore(v.enemy()).describe("A type id, or a list to draw each one from."),
    count: v.scaled(1),
    at: v.placement().prefault("edge"),
    elite: p.flag(false).describe("Each one rolls affixes by its rarity. Followers never do."),
    affixes: v.affixes(),
    followers: z.strictObject({ enemy: v.enemy(), count: v.scaled(3) }).optional(),
  };
}
