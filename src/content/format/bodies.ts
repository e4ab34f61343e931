import { z } from "zod";
import { NEVER } from "../../motion/index.ts";
import type { Actor } from "../../sim/bodies.ts";
import { type EnemyKind, WEIGHTS } from "../../sim/definitions/bodies.ts";
import type { BossBodyPlan, Placement } from "../../sim/definitions/encounter.ts";
import type { Figure } from "../../sim/definitions/script.ts";
import { toRadians } from "../../sim/expressions/degrees.ts";
import { SIDES } from "../../sim/mechanics/fight.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { siteOf } from "../expressions/site.ts";
import { assetsSchema } from "./assets.ts";
import type { Written } from "./basic-params.ts";
import { described, id, MAX_AMOUNT, basicParams as p } from "./basic-params.ts";
import { formulaSchema } from "./formulas.ts";
import { AMOUNT, figureSchema, INTERVAL } from "./live-numbers.ts";
import { scriptedFields, traitFields } from "./shared-keys.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type WrittenBody = Written<EnemyKind> & Pick<BossBodyPlan, "at" | "bar">;
type EnemyKeys = Omit<Written<EnemyKind>, "lifetimeTicks" | "useRange" | "description"> & {
  lifetime?: Figure | undefined;
  usable?: number | undefined;
};
type EnemyFields = { [Key in keyof EnemyKeys]-?: Param<EnemyKeys[Key]> };

const SPEED = { min: 0, max: 2000 };
const HEALTH = { min: 1, max: MAX_AMOUNT };

const USUAL_PLACE: Placement = { kind: "offset", offset: { x: 0, y: -450 }, isDefault: true };

export function enemySchema(v: Vocabulary): Param<Written<EnemyKind>> {
  return v.linker.shared("enemy", () => z.strictObject(enemyFields(v)).transform(toEnemy));
}

/** A boss's body is an enemy that also has a place and a bar. */
export function bodySchema(v: Vocabulary): Param<WrittenBody> {
  return z
    .strictObject({
      ...enemyFields(v),
      radius: p.count(70, { min: 4, max: 400 }),
      weight: p.choice(WEIGHTS, "heavy"),
      behaviour: v.behaviour().prefault("hold"),
      at: v.linker
        .within(() => siteOf("level"), v.placement())
        .optional()
        .describe("By default a map's point `boss`, or else 450 north of the centre."),
      bar: id.prefault("main").describe("Bodies that name the same bar share it."),
    })
    .transform(({ at = USUAL_PLACE, bar, ...enemy }, context) => ({ ...toEnemy(enemy, context), at, bar }));
}

function toEnemy(
  { lifetime, usable, ...enemy }: Omit<EnemyKeys, "group" | "side"> & Partial<Pick<EnemyKeys, "group" | "side">>,
  context: z.RefinementCtx,
): Written<EnemyKind> {
  if (enemy.solid && enemy.behaviour.mechanic.id !== "hold" && enemy.speed !== 0) {
    const message = "Only a body that stands still can be solid. Give it `behaviour: hold`.";
    context.addIssue({ code: "custom", path: ["solid"], message });
  }
  return { ...enemy, group: enemy.group, side: enemy.side, lifetimeTicks: lifetime ?? NEVER, useRange: usable };
}

function healthSchema(v: Vocabulary): Param<EnemyKind["health"]> {
  const scaled = v.scaledBetween(HEALTH.min, HEALTH.max);
  const figure = figureSchema(v.linker, p.number(undefined, HEALTH), HEALTH) as Param<EnemyKind["health"]>;
  return v.linker.either([scaled, z.string()], (written) => (typeof written === "string" ? figure : scaled));
}

function enemyFields(v: Vocabulary): EnemyFields {
  return {
    ...described,
    assets: assetsSchema(v.linker, "body"),
    health: healthSchema(v),
    radius: p.count(18, { min: 4, max: 400 }),
    speed: figureSchema(v.linker, p.number(undefined, SPEED), SPEED).prefault(100),
    weight: p.choice(WEIGHTS, "normal").describe("`heavy` ignores terrain and knockback; `ghost` touches only walls."),
    contactDamage: figureSchema(v.linker, p.amount(), AMOUNT, ["target"])
      .prefault(0)
      .describe("To a ship that touches it, at most every 0.8 seconds."),
    group: id.optional().describe("A name for selectors, and for `gated` to wait on."),
    behaviour: v.behaviour().prefault("chase"),
    abilities: p.list(v.linker.reference("ability")).prefault([]).describe("Cast on their cooldowns, one at a time."),
    affixes: v.affixes(),
    side: p.choice(SIDES).optional().describe("By default `hostile` or, if a ship has brought it, that ship's."),
    target: formulaSchema<readonly Actor[]>(v.linker, "bodies")
      .optional()
      .describe("A selector for whom it fights. By default, its nearest foe."),
    lifetime: figureSchema(v.linker, p.interval(), INTERVAL).optional().describe("It then goes, with no death."),
    countsAsAdd: p
      .flag(true)
      .describe("Whether `cleared: adds` waits for it, and a closing arena may leave it behind."),
    healthPool: id.optional().describe("Living bodies that name the same one have one health, that of the first."),
    turnRate: p
      .number(undefined, { min: 0, max: 3600 })
      .transform(toRadians)
      .optional()
      .describe("Degrees a second. By default it turns at once."),
    solid: p.flag(false).describe("It never moves, and blocks ships, bullets and sight."),
    usable: p.count(undefined, { max: 2000 }).optional().describe("A ship this near its edge can use it."),
    ...traitFields(v),
    ...scriptedFields(v, "body"),
  };
}
