import { toTicks } from "../../motion/index.ts";
import type { PlayerRecord, Ship } from "../bodies.ts";
import { applyStatus, removeStacks } from "../combat/statuses.ts";
import { lookUp, type UpgradePlan } from "../definitions/content.ts";
import { sample } from "../random.ts";
import type { LevelProgress, World } from "../world.ts";
import { presentShips } from "./party.ts";

// An upgrade is a status that lasts the run. It belongs to a player, and is on whichever ship they fly.

/** Takes one of the upgrades that the seat's player is offered. Any other id does nothing. */
export interface UpgradeCommand {
  type: "upgrade";
  seat: number;
  upgrade: string;
}

/** The choice between two levels. */
export interface UpgradeOffers {
  readonly plan: UpgradePlan;
  /** By player. It is empty once they have chosen. */
  readonly byPlayer: Map<string, readonly string[]>;
  /** The usual end of the pause, which choosing quickly does not shorten. */
  readonly earliestTick: number;
}

/** Between the last choice and the next level. */
const SETTLE_TICKS = toTicks(1);

/** As a level is won that is not the last. */
export function offerUpgrades(world: World, progress: LevelProgress): void {
  const plan = progress.level.upgrades ?? world.run.upgrades;
  if (!plan || plan === "none") return;
  const earliestTick = progress.nextLevelTick ?? world.tick;
  progress.offers = { plan, byPlayer: new Map(), earliestTick };
  for (const ship of presentShips(world)) offerUpgradesTo(world, ship);
  if (isAnyoneChoosing(world)) progress.nextLevelTick = Math.max(earliestTick, world.tick + plan.choiceTicks);
}

/** Once in each pause, also to a player who comes during it. */
export function offerUpgradesTo(world: World, ship: Ship): void {
  const offers = world.progress?.offers;
  if (offers && !offers.byPlayer.has(ship.record.player))
    offers.byPlayer.set(ship.record.player, drawOffer(world, ship, offers.plan));
}

export function offerTo({ progress, outcome }: World, { record }: Ship): readonly string[] | undefined {
  const offer = outcome ? undefined : progress?.offers?.byPlayer.get(record.player);
  return offer?.length ? offer : undefined;
}

export function chooseUpgrade(world: World, { seat, upgrade }: UpgradeCommand): void {
  const ship = world.ships.find(({ id, present }) => id === seat && present);
  if (!ship || !offerTo(world, ship)?.includes(upgrade)) return;
  ship.record.upgrades.push(upgrade);
  world.progress?.offers?.byPlayer.set(ship.record.player, []);
}

/** Ends the pause once all who are here have chosen. Whoever has not by its end gets the first of their offer. */
export function closeOffers(world: World): void {
  const { progress, tick } = world;
  if (!progress?.offers || progress.nextLevelTick === undefined || world.outcome) return;
  const { byPlayer, earliestTick } = progress.offers;
  if (!isAnyoneChoosing(world))
    progress.nextLevelTick = Math.min(progress.nextLevelTick, Math.max(earliestTick, tick + SETTLE_TICKS));
  if (progress.nextLevelTick !== tick + 1) return;
  for (const [player, [first]] of byPlayer) if (first) lookUp(world.players, player, "player").upgrades.push(first);
  byPlayer.clear();
}

/**
 * Gives a ship those of its passives and of its player's upgrades that it has not had, and returns whether there were
 * any. It waits for a level, since between two nothing hears that they are `applied`.
 */
export function grantUpgrades(world: World, ship: Ship): boolean {
  const due = [...ship.kind.passives, ...ship.record.upgrades].slice(ship.granted.length);
  for (const id of due) applyStatus(world, ship, id, 1, ship.contact);
  ship.granted = [...ship.granted, ...due];
  return due.length > 0;
}

/** For a ship that changes hands or kind. */
export function revokeUpgrades(world: World, ship: Ship): void {
  for (const id of ship.granted) removeStacks(world, ship, id, 1);
  ship.granted = [];
}

function isAnyoneChoosing(world: World): boolean {
  return presentShips(world).some((ship) => offerTo(world, ship));
}

function drawOffer(world: World, { kind, record }: Ship, { from, choices }: UpgradePlan): string[] {
  const pool = [...new Set([...from, ...kind.upgrades])].filter((id) => canTake(world, kind.passives, record, id));
  return sample(world.random.upgrades, pool, choices);
}

/** Not one that they have all the stacks of, nor one that would put out another. */
function canTake({ content }: World, passives: readonly string[], { upgrades }: PlayerRecord, id: string): boolean {
  const kind = lookUp(content.statuses, id, "status");
  const held = [...passives, ...upgrades].map((other) => lookUp(content.statuses, other, "status"));
  const isShutOut = kind.exclusive && held.some((other) => other !== kind && other.group === kind.group);
  return !isShutOut && held.filter((other) => other === kind).length < kind.maxStacks;
}
