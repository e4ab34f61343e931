import type { Assets, Theme } from "../../assets/index.ts";
import type { GameMap } from "../../map/index.ts";
import type { EnemyKind, Rarity, RarityFactors, ShipKind, Weapon } from "./bodies.ts";
import type { Ability, AffixKind, BulletKind, Described, Scaled, StatusKind } from "./combat.ts";
import type { Boss, MapPlan, Wave } from "./encounter.ts";
import type { Message } from "./messages.ts";
import type { MeterKind, Origin, Scripted, Trigger } from "./script.ts";

export const LEVEL_KINDS = ["normal", "hard", "mini_boss", "boss"] as const;
export type LevelKind = (typeof LEVEL_KINDS)[number];

export interface FieldPlan {
  rocks: number;
  floaters: number;
}

/** What each player is offered once a level is won. */
export interface UpgradePlan {
  /** Statuses that last the run. A ship adds its own. */
  from: readonly string[];
  choices: number;
  choiceTicks: number;
}

export interface Level extends Scripted {
  kind: LevelKind;
  /** For players. */
  name?: string | undefined;
  goal?: string | undefined;
  assets?: Assets | undefined;
  /** How long a `normal` or `hard` level lasts. `Infinity` leaves it to a `win` effect. */
  durationTicks: number;
  /** From its win to the next level, in place of the rules'. */
  victoryTicks?: number | undefined;
  /** It takes the place of a boss's arena, unless that is a map too. */
  map?: MapPlan | undefined;
  /** Which bosses a `mini_boss` or `boss` level draws from. Empty means all of them. */
  bosses: readonly string[];
  /** A party's choice of boss does not take their place. */
  fixed?: boolean | undefined;
  /** Factors on every enemy's health and damage. */
  health: number;
  damage: number;
  /** Left out, the level keeps the terrain of the one before. */
  terrain?: FieldPlan | undefined;
  waves: readonly Wave[];
  /** In place of the run's. */
  upgrades?: UpgradePlan | "none" | undefined;
}

export interface Run extends Described, Scripted {
  levels: readonly Level[];
  upgrades?: UpgradePlan | undefined;
}

export interface Rules {
  reviveRadius: number;
  reviveTicks: number;
  /** The share of its hull that a ship is revived with. */
  reviveHull: number;
  /** How long ships fly freely after a level is won. */
  victoryTicks: number;
  /** No hostile attack starts sooner after it is made. At least `MIN_WARNING_TICKS`. */
  minWarningTicks: number;
  eliteAffixes: readonly string[];
  rarities: Readonly<Record<Rarity, RarityFactors>>;
}

/** Something in a pack that is probably a mistake, though the pack loads. `formatProblem` prints one. */
export interface ContentWarning {
  file: string;
  line?: number;
  column?: number;
  field?: string;
  message: string;
}

/** Something that a protocol 1 client cannot draw, predict or press, and where it is written. */
export interface Need extends Origin {
  /** Such as "a meter that is shown". */
  readonly reason: string;
}

export const PROTOCOL_1_ABILITIES = 2;
export const MORE_ABILITIES = "more than two abilities";
export const ABILITY_AS_WEAPON = "an ability as its weapon";

/**
 * The definitions that need protocol 2, by id. A run's are without those of its bosses, and those of a weapon, an
 * ability or a status are those that it has on a ship.
 */
export type Needs = Readonly<
  Record<"bosses" | "runs" | "ships" | "weapons" | "abilities" | "statuses", ReadonlyMap<string, readonly Need[]>>
>;

/** Validated content: every id in it resolves. Get one from `loadContent` in `bossroom/content`. */
export interface Content {
  /** Changes with any definition or mechanic's code, but not with a content file's comments or with how a file is encoded. */
  hash: string;
  /** What it was compiled from, for a replay to carry: each pack's files as data, maps, and the custom mechanics' names. */
  source: { packs: unknown[][]; maps?: GameMap[]; mechanics: { kind: string; id: string; fingerprint: string }[] };
  /** Every file that clients may fetch, by the name that `/assets/` serves it under. */
  assets: ReadonlyMap<string, Uint8Array>;
  /** The name of the one that lists the others, if there are any. */
  manifest: string | undefined;
  theme: Theme;
  /** By file, and in each by line. */
  warnings: readonly ContentWarning[];
  /** @internal */
  needs: Needs;
  rules: Rules;
  runs: ReadonlyMap<string, Run>;
  bosses: ReadonlyMap<string, Boss>;
  maps: ReadonlyMap<string, GameMap>;
  enemies: ReadonlyMap<string, EnemyKind>;
  ships: ReadonlyMap<string, ShipKind>;
  weapons: ReadonlyMap<string, Weapon>;
  abilities: ReadonlyMap<string, Ability>;
  affixes: ReadonlyMap<string, AffixKind>;
  statuses: ReadonlyMap<string, StatusKind>;
  cues: ReadonlyMap<string, Described>;
  /** What players can send, `ping` among them. */
  messages: ReadonlyMap<string, Message>;
  /** What a backend can send: every signal and message, a boss's own under their full ids. */
  signals: ReadonlyMap<string, Message>;
  bullets: readonly BulletKind[];
  /** Those that are shown. @internal */
  meters: readonly MeterKind[];
  /** Every one, whatever carries it. @internal */
  triggers: readonly Trigger[];
}

/** For ids that validation has passed, or that a hook has made up: the error names what there is. */
export function lookUp<T>(definitions: ReadonlyMap<string, T>, id: string, what: string): T {
  const definition = definitions.get(id);
  if (definition !== undefined) return definition;
  throw new RangeError(`Unknown ${what} ${JSON.stringify(id)}. Known: ${[...definitions.keys()].join(", ")}.`);
}

/** What a ship's `weapon` can name. A gun wins over an ability with the same id. */
export function weaponsOf({ weapons, abilities }: Content): ReadonlyMap<string, Described> {
  return new Map<string, Described>([...abilities, ...weapons]);
}

export function forParty(figure: Scaled, partySize: number): number {
  return figure.base + figure.perPlayer * (Math.max(1, partySize) - 1);
}

/** A count rounds down, so `{ base: 1, perPlayer: 0.5 }` gives 1, 1, 2, 2. */
export function countForParty(figure: Scaled, partySize: number): number {
  return Math.floor(forParty(figure, partySize) + 1e-9);
}

export function isBossLevel(level: Pick<Level, "kind">): boolean {
  return level.kind === "mini_boss" || level.kind === "boss";
}
