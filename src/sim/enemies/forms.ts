import type { Enemy, Source } from "../bodies.ts";
import { healthPoolOf } from "../combat/health.ts";
import { setSide } from "../combat/sides.ts";
import { setStatuses } from "../combat/statuses.ts";
import { attach } from "../moving/attach.ts";
import { emit } from "../script/listeners.ts";
import type { World } from "../world.ts";
import { attachAffix } from "./affix-chain.ts";
import { removeEnemy } from "./remove.ts";
import { createEnemy, hasRoomForEnemy, startEnemy } from "./spawn.ts";

// A body's next form is a new enemy, which is its `successor`: scripts that name the old one mean the new.

/**
 * Swaps an enemy for another type. What belongs to the old type goes with it. What others gave it or had it do stays:
 * its health, statuses and meters, a script's affixes and casts, and the affix that asked for the swap.
 */
export function replaceEnemy(world: World, old: Enemy, typeId: string, askedBy: Source): void {
  if (!old.alive) return;
  const { statuses, attachment } = old;
  const affixes = old.affixes.filter(({ source, isGiven }) => isGiven || source === askedBy);
  const casts = old.casts.filter(({ source }) => source.script !== undefined);
  old.alive = false;
  const enemy = createEnemy(world, typeId, old, { anchor: old.isAnchor, owner: old.owner });
  const { hp, maxHp, facing, heading, bossBody, driveX, driveY, driveEndTick, orderedTarget } = old;
  // One that joins a pool has the pool's health.
  if (healthPoolOf(world, enemy).length === 1) Object.assign(enemy, { hp, maxHp });
  Object.assign(enemy, { facing, heading, bossBody, driveX, driveY, driveEndTick, orderedTarget });
  Object.assign(enemy, { meters: old.meters, variables: old.variables, listeners: old.listeners, casts });
  if (bossBody) bossBody.enemy = enemy;
  old.successor = enemy;

  setStatuses(enemy, statuses);
  for (const meter of enemy.meters) meter.on = enemy;
  for (const instance of affixes) attachAffix(enemy, instance);
  for (const { source, context } of casts) {
    source.body = enemy;
    Object.assign(context, { self: enemy, origin: enemy });
  }
  handOverMarkings(world, old, enemy);
  if (old.side !== (old.kind.side ?? "hostile")) setSide(world, enemy, old.side);
  if (attachment) attach(world, enemy, attachment);

  setStatuses(old, []);
  old.attachment = undefined;
  world.attached = world.attached.filter((body) => body !== old);
  old.affixes = old.affixes.filter((instance) => !affixes.includes(instance));
  old.casts = old.casts.filter((cast) => !casts.includes(cast));
  removeEnemy(world, old);
  startEnemy(world, enemy);
}

/** Brings a dead enemy back where it fell, as new but for its health and what it remembers. */
export function reviveEnemy(world: World, dead: Enemy, share: number, by: Source): void {
  const { bossBody } = dead;
  if (dead.alive || dead.id === 0 || !(bossBody || hasRoomForEnemy(world))) return;
  const enemy = createEnemy(world, bossBody?.plan.enemy ?? dead.typeId, dead, {
    anchor: dead.isAnchor,
    owner: dead.owner,
  });
  const isAlone = healthPoolOf(world, enemy).length === 1;
  Object.assign(enemy, { bossBody, variables: dead.variables }, isAlone && { hp: enemy.maxHp * share });
  if (bossBody) bossBody.enemy = enemy;
  dead.successor = enemy;
  startEnemy(world, enemy);
  emit(world, { name: "revived", source: by.body, target: enemy });
}

/** All but those of the old form's own affixes and casts. */
function handOverMarkings(world: World, old: Enemy, enemy: Enemy): void {
  const stays = ({ body, cause }: Source): boolean => body !== old || !/^(affix|ability):/.test(cause);
  world.script.steps += (world.zones.length + world.cues.length) / 40;
  for (const marking of [...world.zones, ...world.cues]) {
    if (!stays(marking.source)) continue;
    if (marking.to === old) marking.to = enemy;
    if ("follow" in marking && marking.follow === old) marking.follow = enemy;
    if ("on" in marking && marking.on === old) marking.on = enemy;
  }
}
