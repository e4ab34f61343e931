import {
  BossEntry,
  BulletEntry,
  Catalogue,
  CueEntry,
  EnemyEntry,
  MechanicEntry,
  MeterEntry,
  ModeEntry,
  ShipEntry,
  StatusEntry,
  WeaponEntry,
} from "../schema/index.ts";
import type { Ability, Described } from "../sim/definitions/combat.ts";
import type { Content } from "../sim/definitions/content.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import { MIN_WARNING_TICKS } from "../sim/limits.ts";

/** Where each definition stands in the catalogue. */
export interface CatalogueIndex {
  of(definition: object): number;
  ofCause(cause: string): number;
}

const indexes = new WeakMap<Content, CatalogueIndex>();

/** Made once for each content, and shared by all the rooms that run it. */
export function indexCatalogue(content: Content): CatalogueIndex {
  const known = indexes.get(content);
  if (known) return known;
  const positions = new Map<object | string, number>();
  const { bosses, enemies, ships, weapons, bullets, statuses, cues, meters } = content;
  for (const list of [bosses, enemies, ships, weapons, bullets, statuses, cues, meters]) {
    for (const [position, definition] of [...list.values()].entries()) positions.set(definition, position);
  }
  for (const [position, { cause }] of causesOf(content).entries()) positions.set(cause, position);
  const find = (key: object | string): number => {
    const position = positions.get(key);
    if (position === undefined) throw new RangeError(`${JSON.stringify(key)} is not in the catalogue.`);
    return position;
  };
  const index = { of: find, ofCause: find };
  indexes.set(content, index);
  return index;
}

export function buildCatalogue(content: Content): Catalogue {
  const index = indexCatalogue(content);
  const catalogue = new Catalogue({ hash: content.hash, reviveRadius: Math.fround(content.rules.reviveRadius) });
  for (const run of content.runs.values()) {
    catalogue.modes.push(new ModeEntry({ ...describe(run), levels: run.levels.map(({ kind }) => kind) }));
  }
  for (const boss of content.bosses.values()) {
    catalogue.bosses.push(
      new BossEntry({ ...describe(boss), minPlayers: boss.minPlayers, thresholds: thresholdsOf(boss) }),
    );
  }
  for (const enemy of content.enemies.values()) catalogue.enemies.push(new EnemyEntry(describe(enemy)));
  for (const cue of content.cues.values()) catalogue.cues.push(new CueEntry(describe(cue)));
  for (const meter of content.meters) catalogue.meters.push(new MeterEntry(describe(meter)));
  for (const status of content.statuses.values()) {
    catalogue.statuses.push(
      new StatusEntry({
        ...describe(status),
        speed: typeof status.speed === "number" ? status.speed : 1,
        ...(status.disables > 0 && { disables: status.disables }),
      }),
    );
  }
  for (const bullet of content.bullets) {
    const { radius, lifeTicks, speed, acceleration, finalSpeed, turn, waveAmplitude, waveFrequency, pierce } = bullet;
    const flight = { radius, lifeTicks, speed, acceleration, finalSpeed, turn, waveAmplitude, waveFrequency };
    catalogue.bullets.push(
      new BulletEntry({ ...flight, meta: JSON.stringify(bullet.meta), ...(pierce ? { pierce } : {}) }),
    );
  }
  for (const weapon of content.weapons.values()) {
    const { count, spread, cooldownTicks } = weapon;
    catalogue.weapons.push(
      new WeaponEntry({ ...describe(weapon), bullet: index.of(weapon.bullet), count, spread, cooldownTicks }),
    );
  }
  for (const ship of content.ships.values()) {
    const { role, radius, speed, acceleration, dashSpeed, dashTicks, dashCooldownTicks } = ship;
    const handling = { radius, speed, acceleration, dashSpeed, dashTicks, dashCooldownTicks };
    const weapon = [...content.weapons.keys()].indexOf(ship.weapon);
    const abilities = ship.abilities.map((id) => index.ofCause(`ability:${id}`));
    const strength = { hull: Math.ceil(ship.hull), shield: Math.ceil(ship.shield) };
    catalogue.ships.push(new ShipEntry({ ...describe(ship), ...handling, ...strength, role, weapon, abilities }));
  }
  for (const { cause, definition, ability } of causesOf(content)) {
    const { name, meta } = describe(definition);
    catalogue.mechanics.push(new MechanicEntry({ cause, name, meta, ...timingOf(ability) }));
  }
  return catalogue;
}

function describe({ id, name, meta }: Described): { id: string; name: string; meta: string } {
  return { id, name, meta: JSON.stringify(meta) };
}

function causesOf(content: Content): { cause: string; definition: Described; ability?: Ability }[] {
  const { affixes, weapons, statuses, enemies, bosses } = content;
  // Only triggers, and a status that steers a ship, act in the name of a ship or a run.
  const isScripted = content.triggers.length > 0 || [...statuses.values()].some(({ behaviour }) => behaviour);
  const scripted = isScripted && { ship: content.ships, run: content.runs };
  const others = Object.entries<ReadonlyMap<string, Described>>({
    affix: affixes,
    weapon: weapons,
    status: statuses,
    enemy: enemies,
    boss: bosses,
    ...scripted,
  });
  return [
    ...[...content.abilities.values()].map((ability) => ({
      cause: `ability:${ability.id}`,
      definition: ability,
      ability,
    })),
    ...others.flatMap(([kind, list]) =>
      [...list.values()].map((definition) => ({ cause: `${kind}:${definition.id}`, definition })),
    ),
  ];
}

/** The telegraph is as an enemy casts it, since only enemies' casts are in state. */
function timingOf(
  ability: Ability | undefined,
): Record<"telegraphTicks" | "sustainTicks" | "cooldownTicks" | "range", number> {
  if (!ability) return { telegraphTicks: 0, sustainTicks: 0, cooldownTicks: 0, range: 0 };
  const { sustainTicks } = ability;
  const cooldownTicks = typeof ability.cooldownTicks === "number" ? ability.cooldownTicks : 0;
  const range = Number.isFinite(ability.range) ? Math.fround(ability.range) : 0;
  return { telegraphTicks: Math.max(ability.telegraphTicks, MIN_WARNING_TICKS), sustainTicks, cooldownTicks, range };
}

function thresholdsOf(boss: Boss): number[] {
  const exits = [...boss.interrupts, ...boss.phases.flatMap((phase) => phase.until)];
  const fractions = exits.flatMap(({ when }) =>
    when.kind === "health" && !when.body ? Math.fround(when.fraction) : [],
  );
  return [...new Set(fractions)].sort((a, b) => b - a);
}
