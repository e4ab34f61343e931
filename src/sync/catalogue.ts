import type { GameMap, MapGeometry } from "../map/index.ts";
import {
  BossEntry,
  BulletEntry,
  Catalogue,
  CueEntry,
  EnemyEntry,
  MapEntry,
  MechanicEntry,
  MeterEntry,
  ModeEntry,
  ShipEntry,
  StatusEntry,
  WeaponEntry,
} from "../schema/index.ts";
import type { ShipKind } from "../sim/definitions/bodies.ts";
import type { Ability, Described } from "../sim/definitions/combat.ts";
import { type Content, isBossLevel, lookUp, type Run } from "../sim/definitions/content.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import { MIN_WARNING_TICKS } from "../sim/limits.ts";
import { abilityEntry } from "./kit.ts";

/** Where each definition stands in the catalogue. */
export interface CatalogueIndex {
  of(definition: object): number;
  ofCause(cause: string): number;
}

type CatalogueData = ReturnType<Catalogue["toJSON"]>;

/** A place in one of the catalogue's lists. */
export interface Entry {
  list: { [Key in keyof CatalogueData]-?: CatalogueData[Key] extends unknown[] ? Key : never }[keyof CatalogueData];
  position: number;
}

/** The index of a whole content, which also leads back from a cause, and on to every entry of a definition. */
export interface ContentIndex extends CatalogueIndex {
  definitionOf(cause: string): object | undefined;
  entriesOf(definition: object): readonly Entry[];
}

const indexes = new WeakMap<Content, ContentIndex>();

/** Made once for each content, and shared by all the rooms that run it. */
export function indexCatalogue(content: Content): ContentIndex {
  const known = indexes.get(content);
  if (known) return known;
  const entries = new Map<object, Entry[]>();
  const causes = new Map<string, { definition: object; position: number }>();
  const { runs: modes, bosses, enemies, ships, weapons, bullets, statuses, cues, meters, abilities, maps } = content;
  const lists = { modes, bosses, enemies, ships, weapons, bullets, statuses, cues, meters, abilities, maps };
  for (const list of Object.keys(lists) as (keyof typeof lists)[]) {
    for (const [position, definition] of [...lists[list].values()].entries())
      entries.set(definition, [{ list, position }]);
  }
  for (const [position, { cause, definition }] of causesOf(content).entries()) {
    causes.set(cause, { definition, position });
    entries.set(definition, [...(entries.get(definition) ?? []), { list: "mechanics", position }]);
  }
  const missing = (key: object | string): never => {
    throw new RangeError(`${JSON.stringify(key)} is not in the catalogue.`);
  };
  const index: ContentIndex = {
    of: (definition) => entries.get(definition)?.[0]?.position ?? missing(definition),
    ofCause: (cause) => causes.get(cause)?.position ?? missing(cause),
    definitionOf: (cause) => causes.get(cause)?.definition,
    entriesOf: (definition) => entries.get(definition) ?? missing(definition),
  };
  indexes.set(content, index);
  return index;
}

/** An index for one run, which adds each definition to `shown` when it is first asked where that stands. */
export function watchIndex(content: Content, shown: object[]): CatalogueIndex {
  const whole = indexCatalogue(content);
  const positions = new Map<object | string, number>();
  const add = (key: object | string): number => {
    const position = typeof key === "string" ? whole.ofCause(key) : whole.of(key);
    positions.set(key, position);
    shown.push(typeof key === "string" ? (whole.definitionOf(key) as object) : key);
    return position;
  };
  const find = (key: object | string): number => positions.get(key) ?? add(key);
  return { of: find, ofCause: find };
}

const data = new WeakMap<Content, CatalogueData>();

/** The catalogue as plain JSON, made once for each content. */
export function catalogueData(content: Content): CatalogueData {
  const known = data.get(content) ?? buildCatalogue(content).toJSON();
  data.set(content, known);
  return known;
}

/** A catalogue whose lists are empty. */
export function buildHeader(content: Content): Catalogue {
  const { reviveRadius, minWarningTicks } = content.rules;
  const catalogue = new Catalogue({ hash: content.hash, reviveRadius: Math.fround(reviveRadius) });
  if (minWarningTicks !== MIN_WARNING_TICKS) catalogue.minWarningTicks = minWarningTicks;
  if (Object.keys(content.theme).length > 0) catalogue.theme = JSON.stringify(content.theme);
  if (content.manifest) catalogue.manifest = content.manifest;
  return catalogue;
}

export function buildCatalogue(content: Content): Catalogue {
  const index = indexCatalogue(content);
  const catalogue = buildHeader(content);
  const { minWarningTicks } = content.rules;
  for (const run of content.runs.values()) catalogue.modes.push(modeEntry(run));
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
  // A protocol 1 client looks up every ship's `weapon` as it reads the catalogue.
  if (content.weapons.size === 0) addEmptyWeapon(catalogue);
  for (const ship of content.ships.values()) catalogue.ships.push(shipEntry(ship, content, index));
  for (const { cause, definition, ability } of causesOf(content)) {
    const { id: _id, ...described } = describe(definition);
    catalogue.mechanics.push(new MechanicEntry({ cause, ...described, ...timingOf(ability, minWarningTicks) }));
    if (ability) catalogue.abilities.push(abilityEntry(ability, content, index));
  }
  for (const map of content.maps.values()) {
    const { id, art } = map;
    catalogue.maps.push(new MapEntry({ id, geometry: geometryOf(map), ...(art && { art }) }));
  }
  return catalogue;
}

function modeEntry(run: Run): ModeEntry {
  const each = (key: "kind" | "name" | "goal"): string[] => run.levels.map((level) => level[key] ?? "");
  const last = run.levels.findLast(isBossLevel);
  return new ModeEntry({
    ...{ ...describe(run), levels: each("kind"), levelNames: each("name"), levelGoals: each("goal") },
    ...((!last || last.fixed) && { fixedBoss: true }),
  });
}

const geometries = new WeakMap<GameMap, string>();

/** One string for all rooms. Places stay on the server. */
function geometryOf(map: GameMap): string {
  const { halfWidth, halfHeight, outlines, doors } = map;
  const json = geometries.get(map) ?? JSON.stringify({ halfWidth, halfHeight, outlines, doors } satisfies MapGeometry);
  geometries.set(map, json);
  return json;
}

function shipEntry(ship: ShipKind, content: Content, index: CatalogueIndex): ShipEntry {
  const { role, radius, speed, acceleration, dashSpeed, dashTicks, dashCooldownTicks, disables, bots } = ship;
  const indexes = <T extends object>(all: ReadonlyMap<string, T>, ids: readonly string[]): number[] =>
    ids.flatMap((id) => (all.has(id) ? index.of(all.get(id) as T) : []));
  const [weapon] = indexes(content.weapons, [ship.weapon]);
  return new ShipEntry({
    ...describe(ship),
    ...{ role, radius, speed, acceleration, dashSpeed, dashTicks, dashCooldownTicks },
    hull: Math.ceil(ship.hull),
    shield: Math.ceil(ship.shield),
    weapon: weapon ?? 0,
    abilities: indexes(content.abilities, ship.abilities),
    ...(weapon === undefined && { weaponAbility: index.of(lookUp(content.abilities, ship.weapon, "ability")) }),
    ...(disables > 0 && { disables }),
    passives: indexes(content.statuses, ship.passives),
    ...(bots.distance !== undefined && { botDistance: Math.fround(bots.distance) }),
    ...(bots.behind && { botBehind: true }),
    botCollects: indexes(content.enemies, bots.collects),
  });
}

function addEmptyWeapon({ bullets, weapons }: Catalogue): void {
  const still = { speed: 0, acceleration: 0, finalSpeed: 0, turn: 0, waveAmplitude: 0, waveFrequency: 0 };
  bullets.push(new BulletEntry({ meta: "{}", radius: 0, lifeTicks: 0, ...still }));
  weapons.push(
    new WeaponEntry({
      id: "",
      name: "",
      meta: "{}",
      bullet: bullets.length - 1,
      count: 0,
      spread: 0,
      cooldownTicks: 1,
    }),
  );
}

function describe({ id, name, description, meta }: Described): Omit<Described, "meta"> & { meta: string } {
  return { id, name, ...(description !== undefined && { description }), meta: JSON.stringify(meta) };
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
  minWarningTicks: number,
): Record<"telegraphTicks" | "sustainTicks" | "cooldownTicks" | "range", number> {
  if (!ability) return { telegraphTicks: 0, sustainTicks: 0, cooldownTicks: 0, range: 0 };
  const { sustainTicks } = ability;
  const cooldownTicks = typeof ability.cooldownTicks === "number" ? ability.cooldownTicks : 0;
  const range = Number.isFinite(ability.range) ? Math.fround(ability.range) : 0;
  return { telegraphTicks: Math.max(ability.telegraphTicks, minWarningTicks), sustainTicks, cooldownTicks, range };
}

function thresholdsOf(boss: Boss): number[] {
  const exits = [...boss.interrupts, ...boss.phases.flatMap((phase) => phase.until)];
  const fractions = exits.flatMap(({ when }) =>
    when.kind === "health" && !when.body ? Math.fround(when.fraction) : [],
  );
  return [...new Set(fractions)].sort((a, b) => b - a);
}
