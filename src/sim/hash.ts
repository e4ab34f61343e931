import { packButtons } from "../motion/index.ts";
import type { Actor } from "./bodies.ts";
import type { World } from "./world.ts";

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/**
 * A 32-bit digest of a run at this tick, exact to the last bit of every position. It spots divergence, not forgery.
 * Replays store one for each tick, so it is kept cheap, and changing what goes in needs a new rules version.
 */
export function hashWorld(world: World): string {
  let hash = mixPair(0x811c9dc5, world.tick, world.nextId);
  hash = mixPair(hash, world.partySize, world.terrain.all.length);
  hash = mixPair(hash, world.bounds.x, world.bounds.y);
  for (const { open, changeTick } of world.map?.doors ?? []) hash = mixPair(hash, Number(open), changeTick);
  for (const ship of world.ships) {
    const { moveX, moveY, aim, aimDistance = 0, ally = 0 } = ship.controls;
    hash = mixPair(mixBody(hash, ship), ship.shield, ship.record.damageDealt);
    hash = mixPair(hash, ship.dashReadyTick + ship.fireReadyTick, ship.reviveProgressTicks);
    hash = mixPair(mixPair(hash, moveX, moveY), aim, packButtons(ship.controls));
    hash = mixPair(hash, aimDistance + ally, ship.record.upgrades.length);
  }
  for (const enemy of world.enemies) {
    hash = mixBody(hash, enemy);
    for (const { affix } of enemy.affixes) hash = mixPair(hash, affix.priority, affix.id.length);
  }
  for (const volley of world.volleys) {
    hash = mix(hash, volley.spent);
    // Its shape never changes, so once it is in flight that has been counted.
    if (world.tick <= volley.startTick) hash = mix(mixPair(hash, volley.x, volley.y), volley.angle);
  }
  for (const beam of world.beams) hash = mixPair(mixPair(hash, beam.x, beam.y), beam.angle, beam.startTick);
  for (const zone of world.zones) hash = mixPair(mixPair(hash, zone.x, zone.y), zone.angle, zone.landTick);
  const { sequences, meters } = world.script;
  for (const { resumeTick, frames } of sequences) hash = mixPair(hash, resumeTick, frames.length);
  for (const { value, tick } of meters) hash = mixPair(hash, value, tick);
  return hexOf(hash >>> 24) + hexOf(hash >>> 16) + hexOf(hash >>> 8) + hexOf(hash);
}

/** `toString(16)` would take as long as all the rest. */
function hexOf(byte: number): string {
  return HEX[byte & 0xff] as string;
}

function mixBody(before: number, body: Actor): number {
  let hash = mixPair(mixPair(before, body.x, body.y), body.hp, body.facing);
  for (const { stacks, endTick, shieldLeft } of body.statuses) hash = mixPair(hash, stacks + endTick, shieldLeft);
  for (const { readyTick } of body.abilities) hash = mix(hash, readyTick);
  for (const { value, tick } of body.meters) hash = mixPair(hash, value, tick);
  return hash;
}

function mixPair(hash: number, first: number, second: number): number {
  return mix(mix(hash, first), second);
}

function mix(before: number, value: number): number {
  float[0] = value;
  const low = Math.imul(before ^ (words[0] as number), 0x9e3779b1);
  const high = Math.imul(low ^ (low >>> 15) ^ (words[1] as number), 0x85ebca6b);
  return high ^ (high >>> 13);
}
