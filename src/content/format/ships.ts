import { z } from "zod";
import { ABILITY_BUTTONS, DISABLES, MAX_VOLLEY_SIZE } from "../../motion/index.ts";
import type { ShipKind, Weapon } from "../../sim/definitions/bodies.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { misspelt, quote } from "../suggest.ts";
import { assetsSchema } from "./assets.ts";
import { described, description, id, optionalGroup, basicParams as p, type Written } from "./basic-params.ts";
import { isFields } from "./fields.ts";
import { scriptedFields, traitFields } from "./shared-keys.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const DEFAULT_ROLE = "damage";

export function weaponSchema(v: Vocabulary): Param<Written<Weapon>> {
  return z
    .strictObject({
      ...described,
      description,
      assets: assetsSchema(v.linker, "weapon"),
      bullet: v.bullet(),
      count: p.count(1, { max: MAX_VOLLEY_SIZE }),
      spread: p.angle(0).describe("From the first bullet to the last."),
      cooldown: p.interval(),
    })
    .transform(({ cooldown, ...rest }) => ({ ...rest, cooldownTicks: cooldown }));
}

export function shipSchema(v: Vocabulary): Param<Written<ShipKind>> {
  return z
    .strictObject({
      ...described,
      description,
      assets: assetsSchema(v.linker, "body"),
      role: id.prefault(DEFAULT_ROLE).describe("What `target: { role }` selects by."),
      hull: p.number(100, { min: 1 }),
      shield: p.amount(50),
      shieldDelay: p.duration(4).describe("From the last hit until the shield recharges."),
      shieldPerSecond: p.amount(25),
      radius: p.number(18, { min: 4, max: 60 }),
      speed: p.number(300, { min: 1, max: 1000 }),
      acceleration: p.number(2400, { min: 1, max: 100_000 }),
      dash: dashSchema(v).prefault({}),
      weapon: weaponReference(v).describe("One of the `weapons`, or any ability."),
      abilities: z
        .array(v.linker.reference("ability"))
        .max(ABILITY_BUTTONS.length)
        .prefault([])
        .describe("What the ability buttons cast."),
      passives: p.list(v.status()).prefault([]).describe("Statuses that it has for the whole run."),
      upgrades: p.list(v.status()).prefault([]).describe("Those that it may be offered, besides the run's."),
      bots: optionalGroup({
        distance: p
          .distance()
          .optional()
          .describe("How far from its target's edge a bot keeps. By default, by the weapon."),
        behind: p.flag(false).describe("A bot works its way behind its target."),
        collects: p
          .list(v.linker.reference("type"))
          .prefault([])
          .describe("Bodies that a bot goes to touch, or to use."),
      }),
      ...traitFields(v),
      ...scriptedFields(v, "body"),
    })
    .transform(({ shieldDelay, dash, ...rest }) => {
      const { speed, duration, cooldown } = dash === "none" ? { speed: 0, duration: 0, cooldown: 1 } : dash;
      const handling = { dashSpeed: speed, dashTicks: duration, dashCooldownTicks: cooldown };
      return { ...rest, ...handling, shieldDelayTicks: shieldDelay, disables: dash === "none" ? DISABLES.dash : 0 };
    });
}

/** A gun's id wins over an ability's. A misspelt one is taken for whichever it is near to. */
function weaponReference({ linker }: Vocabulary): Param<string> {
  const [gun, ability] = [linker.reference("weapon"), linker.reference("ability")];
  const mayBe = (kind: "weapon" | "ability", written: unknown): boolean =>
    misspelt(written, linker.visible(kind)) !== undefined;
  return linker.either([gun], (written) => {
    if (typeof written !== "string" || linker.has("weapon", written)) return gun;
    return linker.has("ability", written) || (mayBe("ability", written) && !mayBe("weapon", written)) ? ability : gun;
  });
}

function dashSchema({ linker }: Vocabulary): Param<"none" | Record<"speed" | "duration" | "cooldown", number>> {
  const none = z.enum(["none"]);
  const dash = p.group({
    speed: p.number(900, { min: 0, max: 3000 }),
    duration: p.duration(0.2),
    cooldown: p.interval(2.5),
  });
  return linker.either<z.output<typeof none | typeof dash>>([none, dash], (written) => {
    if (isFields(written)) return dash;
    return written === "none"
      ? none
      : { misfit: `${quote(written)} is not a dash. Write \`none\`, or { speed, duration, cooldown }.` };
  });
}
