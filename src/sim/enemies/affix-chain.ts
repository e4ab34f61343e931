import { withdrawAttacks } from "../attacks/withdraw.ts";
import type { AffixInstance, Enemy } from "../bodies.ts";
import type { AffixUse } from "../definitions/combat.ts";
import { endCarrier } from "../script/listeners.ts";
import { isLive, resolve } from "../script/live.ts";
import { bodyScope } from "../script/scope.ts";
import type { World } from "../world.ts";
import { levelFactor } from "./scaling.ts";

/** Gives an enemy the affixes that it does not have yet, then runs their `onSpawn` hooks by priority. */
export function addAffixes(world: World, enemy: Enemy, uses: readonly AffixUse[], isGiven = false): void {
  const before = enemy.affixes;
  for (const { mechanic: affix, params: written } of uses) {
    if (enemy.affixes.some((held) => held.affix.id === affix.id)) continue;
    // An affix's damage is flat: it grows with the level, but not with its carrier's rarity.
    const source = {
      cause: `affix:${affix.id}`,
      side: enemy.side,
      body: enemy,
      power: levelFactor(world, "damage", enemy),
    };
    const params = isLive(written) ? resolve(written, bodyScope(world, enemy)) : written;
    const context = { self: enemy, params, state: affix.state?.(), fight: world.fightFor(source) };
    attachAffix(enemy, { affix, source, context, isGiven });
  }
  for (const instance of enemy.affixes) {
    if (!before.includes(instance)) instance.affix.onSpawn?.(instance.context);
  }
}

/** The sort is stable, so affixes of one priority run in the order they were added. */
export function attachAffix(enemy: Enemy, instance: AffixInstance): void {
  instance.source.body = enemy;
  instance.context.self = enemy;
  enemy.affixes = [...enemy.affixes, instance].sort((a, b) => b.affix.priority - a.affix.priority);
}

export function dropAffix(world: World, enemy: Enemy, id: string): void {
  const instance = enemy.affixes.find(({ affix }) => affix.id === id);
  if (!instance) return;
  withdrawAttacks(world, (source) => source === instance.source);
  endCarrier(world, instance.source.carrier);
  enemy.affixes = enemy.affixes.filter((other) => other !== instance);
}

export function updateAffixes(enemy: Enemy): void {
  for (const { affix, context } of enemy.affixes) {
    if (enemy.alive) affix.onUpdate?.(context);
  }
}

export function runDeathHooks(enemy: Enemy): void {
  for (const { affix, context } of enemy.affixes) affix.onDeath?.(context);
}

/** Passes a hit down the chain and returns what comes out. */
export function filterDamage(enemy: Enemy, incoming: number): number {
  let damage = incoming;
  for (const { affix, context } of enemy.affixes) {
    if (affix.isImmune?.(context)) return 0;
    if (affix.filterIncomingDamage) damage = affix.filterIncomingDamage(context, damage);
    if (damage === 0) return 0;
    if (!(damage > 0)) throw new RangeError(`affix:${affix.id} filtered a hit to ${damage}. It must be zero or more.`);
  }
  return damage;
}
