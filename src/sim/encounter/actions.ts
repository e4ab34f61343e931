import { type Point, TICKS_PER_SECOND, toTicks } from "../../motion/index.ts";
import { place } from "../arena/placement.ts";
import { ANNOUNCE_CUE, addCue } from "../attacks/cues.ts";
import type { Cast, Enemy } from "../bodies.ts";
import { startCast } from "../combat/casts.ts";
import { downShip } from "../combat/damage.ts";
import { applyStatus } from "../combat/statuses.ts";
import { lookUp } from "../definitions/content.ts";
import type { Action } from "../definitions/encounter.ts";
import { addAffixes, dropAffix } from "../enemies/affix-chain.ts";
import { drive } from "../enemies/drive.ts";
import { embody, spawnGroup } from "../enemies/spawn.ts";
import type { World } from "../world.ts";
import type { Encounter } from "./encounter.ts";

const ANNOUNCE_TICKS = toTicks(3);

type BodyAction = Extract<Action, { kind: "cast" | "move" | "addAffix" | "dropAffix" | "status" }>;

/** The named body if it is alive; with no name, the first that is. */
export function actingBody(encounter: Encounter, id: string | undefined): Enemy | undefined {
  return encounter.bodies.find(({ plan, enemy }) => enemy.alive && (id === undefined || plan.id === id))?.enemy;
}

/** Performs one action of a timeline and returns how many ticks pass before the next. */
export function perform(world: World, encounter: Encounter, action: Action, onCast: (cast: Cast) => void): number {
  switch (action.kind) {
    case "wait":
      return action.ticks;
    case "spawn":
      spawnGroup(world, action.spawn);
      return 0;
    case "announce":
      addCue(world, encounter.source, ANNOUNCE_CUE, { text: action.text, durationTicks: ANNOUNCE_TICKS });
      return 0;
    case "revive":
      revive(world, encounter, action.body, action.health);
      return 0;
    case "win":
      encounter.isConceded = true;
      return 0;
    case "wipe":
      for (const ship of world.ships) {
        if (ship.alive && !world.options.invulnerable) downShip(world, ship, encounter.source.cause);
      }
      return 0;
    default: {
      // A dead body's actions are skipped, and take no time.
      const enemy = actingBody(encounter, action.body);
      return enemy ? performWith(world, enemy, action, onCast) : 0;
    }
  }
}

function performWith(world: World, enemy: Enemy, action: BodyAction, onCast: (cast: Cast) => void): number {
  switch (action.kind) {
    case "cast": {
      const cast = startCast(world, enemy, lookUp(world.content.abilities, action.ability, "ability"));
      onCast(cast);
      return action.wait ? cast.endTick - world.tick : 0;
    }
    case "move": {
      const to = place(world, action.to, 1, enemy.radius)[0] as Point;
      const perSecond = TICKS_PER_SECOND / action.ticks;
      drive(world, enemy, (to.x - enemy.x) * perSecond, (to.y - enemy.y) * perSecond, action.ticks);
      return action.ticks;
    }
    case "addAffix":
      addAffixes(world, enemy, [action.affix]);
      return 0;
    case "dropAffix":
      dropAffix(world, enemy, action.affix);
      return 0;
    case "status":
      applyStatus(world, enemy, action.status, action.stacks, enemy.contact);
      return 0;
  }
}

function revive(world: World, encounter: Encounter, id: string, health: number): void {
  const body = encounter.bodies.find(({ plan }) => plan.id === id);
  if (!body || body.enemy.alive) return;
  const { enemy } = embody(world, body.plan, body.enemy, body);
  enemy.hp = enemy.maxHp * health;
  addAffixes(world, enemy, enemy.kind.affixes);
}
