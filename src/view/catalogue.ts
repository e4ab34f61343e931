import type { Theme } from "../assets/index.ts";
import type { BulletFlight, Handling } from "../motion/index.ts";
import type { Catalogue } from "../schema/index.ts";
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

export function parseCatalogue(data: CatalogueData): Kinds {
  const bullets = data.bullets.map(withMeta);
  const mechanics = data.mechanics.map(
    (entry): MechanicKind => ({
      id: entry.cause.slice(entry.cause.indexOf(":") + 1),
      ...withMeta(entry),
    }),
  );
  const weapons = data.weapons.map((entry) => ({ ...withMeta(entry), bullet: entryAt(bullets, entry.bullet) }));
  const [enemies, statuses] = [data.enemies.map(withMeta), data.statuses.map(withMeta)];
  addAbilities(mechanics, data.abilities ?? [], statuses, bullets);
  const ships = data.ships.map(
    ({ botDistance, botBehind = false, botCollects = [], passives = [], ...entry }): ShipKind => {
      const weaponAbility = mechanics[entry.weaponAbility ?? -1];
      return {
        ...withMeta(entry),
        weapon: weaponAbility ? asWeapon(weaponAbility) : entryAt(weapons, entry.weapon),
        weaponAbility,
        abilities: entry.abilities.map((index) => entryAt(mechanics, index)),
        passives: passives.map((index) => entryAt(statuses, index)),
        bots: {
          distance: botDistance,
          behind: botBehind,
          collects: botCollects.map((index) => entryAt(enemies, index)),
        },
      };
    },
  );
  return {
    hash: data.hash,
    reviveRadius: data.reviveRadius,
    modes: data.modes.map(withMeta),
    bosses: data.bosses.map(withMeta),
    enemies,
    statuses,
    cues: data.cues.map(withMeta),
    // An older server sends none.
    meters: (data.meters ?? []).map(withMeta),
    maps: (data.maps ?? []).map(mapKindOf),
    theme: JSON.parse(data.theme ?? "{}"),
    manifest: data.manifest,
    minWarningTicks: data.minWarningTicks,
    ships,
    weapons,
    bullets,
    mechanics,
  };
}

const NO_BULLET: BulletKind = {
  ...{ radius: 0, lifeTicks: 0, speed: 0, acceleration: 0, finalSpeed: 0, turn: 0, waveAmplitude: 0, waveFrequency: 0 },
  meta: {},
};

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
