import type { Actor } from "./bodies.ts";
import type { World } from "./world.ts";

const float = new Float64Array(1);
const words = new Uint32Array(float.buffer);

/** A 32-bit digest of the run so far, exact to the last bit of every position. It spots divergence, not forgery. */
export function hashWorld(world: World): string {
  let hash = 0x811c9dc5;
  const mix = (...values: number[]): void => {
    for (const value of values) {
      float[0] = value;
      for (const word of words) {
        hash = Math.imul(hash ^ word, 0x9e3779b1);
        hash ^= hash >>> 15;
      }
    }
  };
  const mixBody = (body: Actor): void => {
    mix(body.id, body.x, body.y, body.vx, body.vy, body.facing, body.hp, body.maxHp, body.casts.length);
    for (const { stacks, endTick, shieldLeft } of body.statuses) mix(stacks, endTick, shieldLeft);
    for (const { readyTick } of body.abilities) mix(readyTick);
  };

  mix(world.tick, world.nextId, world.partySize, world.progress?.number ?? 0, world.bounds.x, world.bounds.y);
  for (const ship of world.ships) {
    mixBody(ship);
    mix(ship.shield, ship.dashReadyTick, ship.fireReadyTick, ship.reviveProgressTicks, ship.record.damageDealt);
  }
  for (const enemy of world.enemies) {
    mixBody(enemy);
    for (const { affix } of enemy.affixes) mix(...Array.from(affix.id, (letter) => letter.charCodeAt(0)));
  }
  for (const { id, x, y, angle, spent } of world.volleys) mix(id, x, y, angle, spent);
  for (const { id, x, y, angle } of [...world.beams, ...world.zones]) mix(id, x, y, angle);
  for (const { id, x, y, hp } of world.terrain.all) mix(id, x, y, hp);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
