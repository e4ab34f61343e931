import { z } from "zod";
import { DISABLES, NEVER } from "../../motion/index.ts";
import { MAX_SCRIPTED_SPEED_FACTOR } from "../../sim/combat/statuses.ts";
import type { StatusKind } from "../../sim/definitions/combat.ts";
import type { Figure } from "../../sim/definitions/script.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { assetsSchema } from "./assets.ts";
import { described, description, id, basicParams as p, type Written } from "./basic-params.ts";
import { AMOUNT, figureSchema, INTERVAL } from "./live-numbers.ts";
import { traitFields } from "./shared-keys.ts";
import { triggersSchema } from "./triggers.ts";
import type { Vocabulary } from "./vocabulary.ts";

const SPEED = { min: 0, max: MAX_SCRIPTED_SPEED_FACTOR };

export function statusSchema(v: Vocabulary): Param<Written<StatusKind>> {
  const rate = (): Param<Figure> => figureSchema(v.linker, p.amount(), AMOUNT).prefault(0);
  return z
    .strictObject({
      ...described,
      description,
      assets: assetsSchema(v.linker, "status"),
      duration: v
        .wordOr(["cast", "level", "run"], figureSchema(v.linker, p.interval(), INTERVAL))
        .describe("Seconds, the rest of the `level` or the `run`, or the `cast` whose `while` it is."),
      maxStacks: p.count(1, { max: 255 }),
      speed: figureSchema(v.linker, p.number(undefined, SPEED), SPEED)
        .prefault(1)
        .describe("A factor on speed. Each further stack moves it as far again from 1."),
      hull: p
        .number(1, { min: 0.1, max: 100 })
        .describe("A factor on a ship's full hull. It keeps the share that it has."),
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
      lasts: duration === "level" || duration === "run" ? duration : undefined,
      disables: disables.reduce((bits, what) => bits | DISABLES[what], 0),
    }));
}
