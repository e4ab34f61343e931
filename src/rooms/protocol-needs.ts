import { quote } from "../content/suggest.ts";
import { bossesInReach, needsOfFight } from "../sim/boss-choice.ts";
import {
  ABILITY_AS_WEAPON,
  type Content,
  MORE_ABILITIES,
  type Need,
  PROTOCOL_1_ABILITIES,
} from "../sim/definitions/content.ts";
import type { TunedOptions } from "../sim/run.ts";
import type { Loadout } from "../sim/ships/loadout.ts";
import type { World } from "../sim/world.ts";
import { Refused } from "./refusal.ts";

// What keeps a protocol 1 client out. Each `…Need` is a phrase for players, such as `the boss "hydra" has an ally`.

/** A ship that is not named is one that the room can take. */
export function shipNeed(
  { needs, weapons }: Content,
  { ship = "", loadout = {} }: { ship?: string | undefined; loadout?: Loadout | undefined },
): string | undefined {
  const { weapon = "", abilities = [], upgrades = [] } = loadout;
  if (abilities.length > PROTOCOL_1_ABILITIES) return `a loadout has ${MORE_ABILITIES}`;
  if (weapon !== "" && !weapons.has(weapon)) return `a loadout has ${ABILITY_AS_WEAPON}`;
  return (
    describe("ship", ship, needs.ships.get(ship)) ??
    describe("weapon", weapon, needs.weapons.get(weapon)) ??
    abilities.map((id) => describe("ability", id, needs.abilities.get(id))).find(Boolean) ??
    upgrades.map((id) => describe("upgrade", id, needs.statuses.get(id))).find(Boolean)
  );
}

/** Of a fight that has yet to start, and so can still be narrowed. */
export function fightNeed(
  content: Content,
  mode: string,
  boss: string | undefined,
  startLevel?: number,
): string | undefined {
  const [first = ""] = content.ships.keys();
  if (content.needs.ships.size === content.ships.size) return shipNeed(content, { ship: first });
  const needs = needsOfFight(content, mode, boss, startLevel);
  const isOfBoss = boss !== undefined && content.needs.bosses.get(boss)?.some((need) => need === needs[0]);
  return isOfBoss ? describe("boss", boss, needs) : describe("mode", mode, needs);
}

export function bossNeed({ needs }: Content, boss = ""): string | undefined {
  return describe("boss", boss, needs.bosses.get(boss));
}

/** Of a run that is under way. The ships of those who have left count too, since they may come back in them. */
export function runNeed(world: World, participants: Iterable<Parameters<typeof shipNeed>[1]>): string | undefined {
  const { content, run } = world;
  const { levelBosses = {} }: TunedOptions = world.options;
  const boss = [...bossesInReach(world), ...Object.values(levelBosses)].find((id) => content.needs.bosses.has(id));
  return (
    describe("mode", run.id, content.needs.runs.get(run.id)) ??
    bossNeed(content, boss) ??
    Array.from(participants, (participant) => shipNeed(content, participant)).find(Boolean)
  );
}

export function tooOldFor(need: string): Refused {
  return new Refused("forbidden", `Your game is too old for this fight: ${need}, which needs protocol 2. Update it.`);
}

export function othersTooOldFor(need: string): Refused {
  return new Refused("forbidden", `Someone in this room has a game that is too old: ${need}, which needs protocol 2.`);
}

function describe(what: string, id: string, [first]: readonly Need[] = []): string | undefined {
  return first && `the ${what} ${quote(id)} has ${first.reason}`;
}
