import { angleTo, type Point } from "../../motion/index.ts";
import { arenaPositions, place, ringAround } from "../arena/placement.ts";
import type { AffixInstance, BossBody, Enemy, Source } from "../bodies.ts";
import { createSlots } from "../combat/casts.ts";
import type { AffixUse } from "../definitions/combat.ts";
import { countForParty, lookUp } from "../definitions/content.ts";
import type { Spawn } from "../definitions/encounter.ts";
import { MAX_ENEMIES, MAX_SHIPS } from "../limits.ts";
import { pick } from "../random.ts";
import { partyCentre } from "../ships/party.ts";
import type { World } from "../world.ts";
import { addAffixes, attachAffix } from "./affix-chain.ts";
import { rollEliteAffixes } from "./elite-roll.ts";
import { removeEnemy } from "./remove.ts";
import { levelFactor, maxHealth } from "./scaling.ts";
import { parseTypeId } from "./type-id.ts";

/** Ships and enemies share one range of ids, so a zone or a cue can name either. */
export const FIRST_ENEMY_ID = MAX_SHIPS + 1;

/** An enemy that appears on top of a ship does not hurt it by touch for this long. */
const CONTACT_GRACE_TICKS = 20;
const FOLLOWER_GAP = 50;

export interface SpawnOptions {
  anchor?: boolean;
  affixes?: readonly AffixUse[];
}

export function spawnEnemy(world: World, typeId: string, at: Point, options: SpawnOptions = {}): Enemy | undefined {
  // Ships can still cast after the teardown.
  if (world.outcome || world.progress?.nextLevelTick !== undefined) return undefined;
  if (countAdds(world) >= MAX_ENEMIES - (world.encounter?.boss.bodies.length ?? 0)) {
    world.skipped.enemies++;
    return undefined;
  }
  const enemy = createEnemy(world, typeId, at, options.anchor);
  addAffixes(world, enemy, [...(options.affixes ?? []), ...enemy.kind.affixes]);
  return enemy;
}

export function spawnGroup(world: World, spawn: Spawn): void {
  const radius = Math.max(...spawn.enemy.map((typeId) => radiusOf(world, typeId)));
  for (const at of place(world, spawn.at, countForParty(spawn.count, world.partySize), radius))
    spawnPack(world, spawn, at);
}

/** One leader and its followers. Only the leader gets the group's affixes, rolled or given. */
export function spawnPack(world: World, spawn: Spawn, at: Point): void {
  const typeId = pick(world.random.spawns, spawn.enemy);
  const affixes = [...spawn.affixes, ...(spawn.elite ? rollFor(world, typeId) : [])];
  const leader = spawnEnemy(world, typeId, at, { affixes });
  if (!leader || !spawn.followers) return;
  const count = countForParty(spawn.followers.count, world.partySize);
  // One more spot than is used, since a ring of one would be the leader's own place.
  for (const spot of ringAround(leader, count + 1, leader.radius + FOLLOWER_GAP).slice(0, count)) {
    spawnEnemy(world, spawn.followers.enemy, spot);
  }
}

/** Gives a boss's body a new enemy. The limit keeps room for these, so it never fails. */
export function embody(world: World, plan: BossBody["plan"], at: Point, body?: BossBody): BossBody {
  const enemy = createEnemy(world, plan.enemy, at, false);
  enemy.bossBody = Object.assign(body ?? { plan }, { enemy });
  return enemy.bossBody;
}

/** Swaps an enemy for another type. The affix that asked for it, if one did, moves to the new body. */
export function replaceEnemy(world: World, old: Enemy, typeId: string, askedBy: Source): void {
  if (!old.alive) return;
  removeEnemy(world, old);
  const enemy = createEnemy(world, typeId, old, old.isAnchor);
  Object.assign(enemy, { hp: old.hp, maxHp: old.maxHp, facing: old.facing, bossBody: old.bossBody });
  enemy.statuses = old.statuses;
  if (enemy.bossBody) enemy.bossBody.enemy = enemy;
  const asking: AffixInstance | undefined = old.affixes.find(({ source }) => source === askedBy);
  if (asking) attachAffix(enemy, asking);
  addAffixes(world, enemy, enemy.kind.affixes);
}

export function radiusOf(world: World, typeId: string): number {
  const { kindId, rarity } = parseTypeId(typeId);
  return Math.round(
    lookUp(world.content.enemies, kindId, "enemy").radius * world.content.rules.rarities[rarity].radius,
  );
}

function countAdds(world: World): number {
  let count = 0;
  for (const enemy of world.enemies) if (enemy.alive && !enemy.bossBody) count++;
  return count;
}

function rollFor(world: World, typeId: string): AffixUse[] {
  const { rarity, archetype } = parseTypeId(typeId);
  const rolled = rollEliteAffixes(rarity, world.random.affixes, world.content.rules.eliteAffixes, archetype);
  return rolled.flatMap(({ id }) => lookUp(world.content.affixes, id, "affix").defaults ?? []);
}

function createEnemy(world: World, typeId: string, at: Point, isAnchor = false): Enemy {
  if (!Number.isFinite(at.x + at.y)) throw new RangeError(`Cannot spawn ${typeId} at (${at.x}, ${at.y}).`);
  const { kindId, rarity } = parseTypeId(typeId);
  const kind = lookUp(world.content.enemies, kindId, "enemy");
  const factors = world.content.rules.rarities[rarity];
  const radius = radiusOf(world, typeId);
  const { x, y } = world.arena ? arenaPositions(world).clampPoint(at.x, at.y, radius) : at;
  const hp = maxHealth(world, kind, rarity);
  const power = factors.damage * levelFactor(world, "damage");
  const enemy: Enemy = {
    id: world.nextId++,
    side: "hostile",
    typeId,
    group: kind.group,
    kind,
    rarity,
    isAnchor,
    bossBody: undefined,
    alive: true,
    x,
    y,
    fromX: x,
    fromY: y,
    vx: 0,
    vy: 0,
    radius,
    facing: angleTo(at, partyCentre(world)),
    speed: kind.speed * factors.speed,
    hp,
    maxHp: hp,
    contact: { cause: `enemy:${kind.id}`, side: "hostile", body: undefined, power },
    contactReadyTick: world.tick + CONTACT_GRACE_TICKS,
    driveX: 0,
    driveY: 0,
    driveEndTick: 0,
    steering: undefined,
    steeredSpeed: 0,
    statuses: [],
    casts: [],
    abilities: createSlots(world, kind.abilities),
    affixes: [],
  };
  enemy.contact.body = enemy;
  world.enemies.push(enemy);
  world.physics.addBody(enemy, kind.weight);
  return enemy;
}
