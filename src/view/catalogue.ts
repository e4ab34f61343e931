import type { Theme } from "../assets/index.ts";
import type { BulletFlight, Handling } from "../motion/index.ts";
import type { Catalogue, CataloguePart } from "../schema/index.ts";
import { type AbilityKind, addAbilities } from "./abilities.ts";
import { type MapKind, mapKindOf } from "./map-kinds.ts";

/** Whatever the content put under `meta`. Nothing checks its shape, so a renderer should. */
export type Meta = Readonly<Record<string, unknown>>;

/** A definition from the content, such as a kind of enemy or cue. */
export interface Kind {
  id: string;
  name: string;
  /** For players to read. An ability, a weapon, a ship or a status may have one. */
  description?: string | undefined;
  meta: Meta;
}

/** Whatever can be behind an attack, a cast or a death. */
export interface MechanicKind extends Kind {
  /** Such as `affix:volatile`, for the id `volatile`. */
  cause: string;
  telegraphTicks: number;
  sustainTicks: number;
  cooldownTicks: number;
  /** 0 means any. */
  range: number;
  /** For an ability: how a ship casts it. */
  ability?: AbilityKind;
}

/** How a kind of bullet flies, and its art. */
export interface BulletKind extends BulletFlight {
  meta: Meta;
  /** How many bodies it passes through. */
  pierce?: number | undefined;
}

/** A ship's gun. It fires `count` bullets, fanned over `spread` radians. */
export interface WeaponKind extends Kind {
  bullet: BulletKind;
  count: number;
  spread: number;
  cooldownTicks: number;
}

/** A ship as it comes, before any loadout. */
export interface ShipKind extends Kind, Handling {
  role: string;
  hull: number;
  shield: number;
  /** With a `weaponAbility`, it has that one's name and fires nothing. */
  weapon: WeaponKind;
  abilities: MechanicKind[];
  /** Set if its weapon is an ability. */
  weaponAbility?: MechanicKind | undefined;
  /** What it never has, such as a dash, as bits of `DISABLES`. */
  disables?: number | undefined;
  passives?: StatusKind[];
  /** How bots fly it: how far from a target's edge, whether behind it, and what they go and pick up. */
  bots?: { distance: number | undefined; behind: boolean; collects: Kind[] };
}

/** A timed effect. `speed` is its speed factor at one stack. */
export interface StatusKind extends Kind {
  speed: number;
  /** What it takes from its bearer, as bits of `DISABLES`. */
  disables?: number | undefined;
}

/** A boss. `thresholds` are the shares of its health at which a phase ends, to mark on its bar. */
export interface BossKind extends Kind {
  minPlayers: number;
  thresholds: number[];
}

/** A run that a player can choose. `levels` gives the kind of each. */
export interface ModeKind extends Kind {
  levels: string[];
  /** Each level's own words for players, or "". */
  levelNames?: string[];
  levelGoals?: string[];
  /** Choosing a boss changes nothing. */
  fixedBoss?: boolean | undefined;
}

/** The catalogue as plain data, with each `meta` parsed and each index followed. */
export interface Kinds {
  hash: string;
  reviveRadius: number;
  modes: ModeKind[];
  bosses: BossKind[];
  enemies: Kind[];
  ships: ShipKind[];
  weapons: WeaponKind[];
  bullets: BulletKind[];
  mechanics: MechanicKind[];
  statuses: StatusKind[];
  cues: Kind[];
  meters?: Kind[];
  maps?: MapKind[];
  theme?: Theme | undefined;
  /** The name of the asset that lists all art and sound. */
  manifest?: string | undefined;
  /** The least warning that a hostile attack gives. Unset if that is `MIN_WARNING_TICKS`. */
  minWarningTicks?: number | undefined;
  /** What to put before the name of an asset to fetch it. Only `client.catalogue()` gives it. */
  assetUrl?: string;
}

/** A catalogue as plain JSON, which is how the server's `/catalogue` route sends it. */
export type CatalogueData = ReturnType<Catalogue["toJSON"]>;

const read = new WeakMap<Catalogue, Kinds>();

export function kindsOf(catalogue: Catalogue): Kinds {
  const known = read.get(catalogue);
  // The hash does not cover the bytes of assets.
  if (known?.hash === catalogue.hash && known.manifest === catalogue.manifest) return known;
  const kinds = parseCatalogue(catalogue.toJSON());
  read.set(catalogue, kinds);
  return kinds;
}

/** For a catalogue whose entries have not come with it. */
export function setKinds(catalogue: Catalogue, kinds: Kinds): void {
  read.set(catalogue, kinds);
}

/** `data` is all of a catalogue, or a part that has its `hash`. */
export function parseCatalogue(data: CataloguePart): Kinds {
  const { hash = "", reviveRadius = 0, minWarningTicks, theme = "{}", manifest } = data;
  const kinds = {
    ...{ hash, reviveRadius, minWarningTicks, theme: JSON.parse(theme), manifest },
    ...{ modes: [], bosses: [], enemies: [], ships: [], weapons: [], bullets: [], mechanics: [] },
    ...{ statuses: [], cues: [], meters: [], maps: [] },
  };
  addEntries(kinds, data);
  return kinds;
}

/** Each goes to its index, with blanks before it where need be. A kind that is there already stays the same object. */
export function addEntries(kinds: Kinds, part: CataloguePart): void {
  const { bullets, mechanics, weapons, enemies, statuses, meters = [], maps = [] } = kinds;
  add(bullets, part.bullets, NO_BULLET, withMeta);
  add(mechanics, part.mechanics, NO_MECHANIC, (entry) => ({
    id: entry.cause.slice(entry.cause.indexOf(":") + 1),
    ...withMeta(entry),
  }));
  add(weapons, part.weapons, NO_WEAPON, (entry) => ({ ...withMeta(entry), bullet: entryAt(bullets, entry.bullet) }));
  add(enemies, part.enemies, NO_KIND, withMeta);
  add(statuses, part.statuses, NO_STATUS, withMeta);
  addAbilities(mechanics, part.abilities ?? {}, statuses, bullets);
  add(kinds.bosses, part.bosses, NO_BOSS, withMeta);
  add(kinds.cues, part.cues, NO_KIND, withMeta);
  add(meters, part.meters, NO_KIND, withMeta);
  add(maps, part.maps, NO_MAP, mapKindOf);
  // A part that has any of these has them all.
  add(kinds.modes, part.modes, undefined, withMeta);
  add(kinds.ships, part.ships, undefined, (entry) => shipKindOf(entry, kinds));
}

function add<Entry, Parsed>(
  list: (Parsed | undefined)[],
  entries: Record<number, Entry> | undefined,
  blank: Parsed | undefined,
  parse: (entry: Entry) => Parsed,
): void {
  for (const [key, entry] of Object.entries(entries ?? {})) {
    const index = Number(key);
    while (list.length <= index) list.push(blank);
    if (list[index] === blank) list[index] = parse(entry);
  }
}

function shipKindOf(data: CatalogueData["ships"][number], { mechanics, weapons, statuses, enemies }: Kinds): ShipKind {
  const { botDistance, botBehind = false, botCollects = [], passives = [], ...entry } = data;
  const weaponAbility = mechanics[entry.weaponAbility ?? -1];
  return {
    ...withMeta(entry),
    weapon: weaponAbility ? asWeapon(weaponAbility) : entryAt(weapons, entry.weapon),
    weaponAbility,
    abilities: entry.abilities.map((index) => entryAt(mechanics, index)),
    passives: passives.map((index) => entryAt(statuses, index)),
    bots: { distance: botDistance, behind: botBehind, collects: botCollects.map((index) => entryAt(enemies, index)) },
  };
}

const NO_BULLET: BulletKind = {
  ...{ radius: 0, lifeTicks: 0, speed: 0, acceleration: 0, finalSpeed: 0, turn: 0, waveAmplitude: 0, waveFrequency: 0 },
  meta: {},
};
// Blanks. Each stands for an entry that has not been fetched, so that a list has no holes to trip over.
const NO_KIND: Kind = { id: "", name: "", meta: {} };
const NO_MECHANIC: MechanicKind = {
  ...NO_KIND,
  cause: "",
  telegraphTicks: 0,
  sustainTicks: 0,
  cooldownTicks: 0,
  range: 0,
};
const NO_WEAPON = asWeapon(NO_MECHANIC);
const NO_STATUS: StatusKind = { ...NO_KIND, speed: 1 };
const NO_BOSS: BossKind = { ...NO_KIND, minPlayers: 1, thresholds: [] };
const NO_MAP: MapKind = { id: "", art: undefined, halfWidth: 0, halfHeight: 0, outlines: [], doors: [] };

/** For code that expects every ship to have a gun. */
export function asWeapon({ id, name, description, meta, cooldownTicks }: MechanicKind): WeaponKind {
  return { id, name, description, meta, bullet: NO_BULLET, count: 0, spread: 0, cooldownTicks };
}

export function entryAt<T>(list: readonly T[], index: number): T {
  const entry = list[index];
  if (entry === undefined) throw new RangeError(`The state points at entry ${index} of a list of ${list.length}.`);
  return entry;
}

function withMeta<Entry extends { meta: string }>(entry: Entry): Omit<Entry, "meta"> & { meta: Meta } {
  return { ...entry, meta: JSON.parse(entry.meta) };
}
