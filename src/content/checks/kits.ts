import { isHeld, MAX_SHIP_DRIVE_SPEED, TICKS_PER_SECOND } from "../../motion/index.ts";
import { blink } from "../../sim/abilities/blink.ts";
import { lunge } from "../../sim/abilities/lunge.ts";
import { strike } from "../../sim/abilities/strike.ts";
import { zone } from "../../sim/abilities/zone.ts";
import type { ShipKind } from "../../sim/definitions/bodies.ts";
import type { Ability, BulletKind, Hit } from "../../sim/definitions/combat.ts";
import type { Content, UpgradePlan } from "../../sim/definitions/content.ts";
import { PER_HIT, type PerHit } from "../../sim/script/live.ts";
import { abilitiesOf, findUnpaidMeter } from "../../sim/ships/loadout.ts";
import type { FieldPath } from "../document.ts";
import type { Entry } from "../entries.ts";
import type { EntryParser, Parsed } from "../parser.ts";
import { quote } from "../suggest.ts";
import { checkEffectsOnShips } from "./effects-on-ships.ts";

type Definitions = Pick<Content, "abilities" | "weapons" | "ships" | "statuses" | "runs" | "bosses">;

const HEALS_NOBODY =
  "This `heal` does nothing on a ship, since it can only reach opponents. To heal allies, use a `zone`, or a `strike` with `aim: ally`.";

const OVER_AT_ONCE = "This does nothing, since the cast is over as soon as it starts.";
const PROTECTS_FOR_FREE =
  "Letting go before it lands costs no cooldown, so a player can keep this protection up. Give it a `cost` or a `drain`.";

/** What is valid as a definition, and makes no sense for whoever has it. */
export function checkKits(parser: EntryParser, abilities: readonly Parsed<Ability>[], all: Definitions): void {
  const onShips = new Set([...all.ships.values()].flatMap((ship) => abilitiesOf(all, ship)));
  const onEnemies = checkEnemyAbilities(parser, all);
  for (const { entry, value } of abilities) {
    checkAbility(parser, entry, value, all, onEnemies.has(value.id));
    if (onShips.has(value)) checkOnShip(parser, entry, value);
  }
  for (const entry of parser.entriesOf("weapons")) {
    if (hasHeal(all.weapons.get(entry.id)?.bullet.hit)) parser.warn(entry, ["bullet", "heal"], HEALS_NOBODY);
  }
  for (const entry of parser.entriesOf("ships")) {
    const ship = all.ships.get(entry.id);
    if (ship) checkShip(parser, entry, ship, all);
  }
  for (const entry of parser.entriesOf("runs")) {
    const { upgrades, levels = [] } = all.runs.get(entry.id) ?? {};
    const check = (path: FieldPath, plan: UpgradePlan | "none" | undefined): void => {
      if (typeof plan === "object") requireLasting(parser, entry, [...path, "upgrades", "from"], plan.from, all);
    };
    check([], upgrades);
    for (const [index, level] of levels.entries()) check(["levels", index], level.upgrades);
  }
  checkEffectsOnShips(
    parser,
    [...all.ships.values()],
    [...onShips].filter(({ id }) => !onEnemies.has(id)),
  );
}

function checkAbility(
  parser: EntryParser,
  entry: Entry,
  ability: Ability,
  { statuses }: Definitions,
  isOnEnemy: boolean,
): void {
  const { mechanic, aim, params } = ability;
  if (aim === "point" && (mechanic === strike || (mechanic === zone && Object(params).shape === "tether"))) {
    const message = "This lands on a body, and a point has none. Use a `zone`, or aim it at an `ally`.";
    parser.complain(entry, ["aim"], message);
  }
  const warn = (holds: unknown, key: string, message: string): void => {
    if (holds) parser.warn(entry, [key], message);
  };
  const held = statuses.get(ability.while ?? "");
  const isInstant = ability.telegraphTicks + ability.sustainTicks === 0 && !ability.endless;
  const protects = held && (held.guard || held.untargetable || held.damageTaken !== 1 || held.floor !== 0);
  warn(isInstant && held && !isOnEnemy, "while", `${OVER_AT_ONCE} Give it a \`sustain\`, or \`press: hold\`.`);
  warn(isInstant && ability.costs.some(({ perSecond }) => perSecond), "drain", `${OVER_AT_ONCE} Write \`cost\`.`);
  warn(
    aim === "downed" && mechanic === strike,
    "aim",
    "A hit does nothing to a ship that is down. Use a `stance` with a trigger that has `revive`.",
  );
  warn(
    protects && isHeld(ability.press) && ability.telegraphTicks > 0 && ability.costs.length === 0,
    "while",
    PROTECTS_FOR_FREE,
  );
  if (held?.lasts) {
    const message = `${quote(ability.while)} would end with the cast. Give it \`duration: cast\`, or apply it in a trigger.`;
    parser.complain(entry, ["while"], message);
  }
}

function checkOnShip(parser: EntryParser, entry: Entry, ability: Ability): void {
  const { mechanic, preview, sustainTicks, healsOnlyAllies } = ability;
  const params = ability.params as Hit & { bullet?: BulletKind };
  if (healsOnlyAllies === "for the party" && hasHeal(params.bullet?.hit ?? params))
    parser.warn(entry, params.bullet ? ["bullet", "heal"] : ["heal"], HEALS_NOBODY);
  const isPointed = preview?.kind === "zone" && (preview.shape === "cone" || preview.shape === "line");
  if (isPointed && preview.on === "target" && ability.aim === "direction" && !("on" in Object(entry.data))) {
    parser.warn(
      entry,
      ["shape"],
      "This starts on the nearest foe, however far off that is. For a swing, write `on: self`.",
    );
  }
  if ((mechanic === lunge || mechanic === blink) && !preview) {
    const message =
      "A client cannot know this before the cast, so its player will see the ship move a round trip late.";
    parser.warn(entry, ["distance"], message);
  }
  const distance = preview?.kind === "lunge" && typeof preview.reach === "number" ? preview.reach : 0;
  if (distance * TICKS_PER_SECOND > MAX_SHIP_DRIVE_SPEED * sustainTicks) {
    const message = `A ship lunges at up to ${MAX_SHIP_DRIVE_SPEED} units a second, so this falls short. Lengthen the \`sustain\`, or use \`blink\`.`;
    parser.warn(entry, ["distance"], message);
  }
}

function checkShip(parser: EntryParser, entry: Entry, ship: ShipKind, all: Definitions): void {
  requireLasting(parser, entry, ["passives"], ship.passives, all);
  requireLasting(parser, entry, ["upgrades"], ship.upgrades, all);
  const unpaid = findUnpaidMeter(all, ship);
  if (unpaid) parser.complain(entry, [], `${unpaid}. Add it under the ship's \`meters\`.`);
  for (const { id, costs } of abilitiesOf(all, ship)) {
    for (const { meter, amount } of costs) {
      const { max } = ship.meters.find((kind) => kind.id === meter) ?? {};
      if (typeof max === "number" && amount > max)
        parser.warn(
          entry,
          ["meters", meter],
          `The ability ${quote(id)} costs ${amount}, and this holds at most ${max}.`,
        );
    }
  }
}

/** Returns the ids of the abilities that enemies and phases cast on their cooldowns. */
function checkEnemyAbilities(parser: EntryParser, { abilities }: Definitions): Set<string> {
  const ids = new Set<string>();
  for (const entry of parser.entriesOf("enemies", "bodies", "boss")) {
    for (const { kind, id, isScripted } of parser.referencesOf(entry)) {
      if (kind !== "ability" || isScripted) continue;
      ids.add(id);
      if (!abilities.get(id)?.endless) continue;
      parser.complain(
        entry,
        [],
        `${quote(id)} lasts until a player ends it, and this has none. Give it a \`sustain\`.`,
      );
    }
  }
  return ids;
}

function requireLasting(
  parser: EntryParser,
  entry: Entry,
  path: FieldPath,
  ids: readonly string[],
  all: Definitions,
): void {
  for (const [index, id] of ids.entries()) {
    const status = all.statuses.get(id);
    if (status && status.lasts !== "run")
      parser.complain(entry, [...path, index], `${quote(id)} must last the run. Give it \`duration: run\`.`);
  }
}

function hasHeal(hit: PerHit | undefined): boolean {
  return Boolean(hit?.heal || hit?.[PER_HIT]?.heal);
}
