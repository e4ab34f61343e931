import type { Command } from "../../src/sim/index.ts";
import { joining, SCOUT, type TestPack } from "../support/fight.ts";

const bullet = { speed: 333.3, life: 2.5, damage: 3 };

/** Open field and then a boss, with one of nearly everything and figures that no float holds exactly. */
export const BUSY_PACK = {
  ships: {
    scout: { ...SCOUT, shield: 33.3, abilities: ["rail", "snare"] },
    tank: { ...SCOUT, speed: 250.1, radius: 22.2 },
  },
  weapons: { gun: { cooldown: 0.2, count: 2, spread: 7, bullet: { speed: 900, life: 1, damage: 13.3 } } },
  statuses: {
    chilled: { duration: 0.7, maxStacks: 2, speed: 0.7 },
    burning: { duration: 0.3, damagePerSecond: 3 },
  },
  enemies: {
    orb: { health: 6, speed: 170, contactDamage: 2, behaviour: { behaviour: "chase", weave: 40 } },
    gunner: { health: 9, behaviour: { behaviour: "kite", strafe: 1 }, abilities: ["shot"] },
  },
  abilities: {
    rail: { pattern: "beam", damage: 20, sustain: 0.2, cooldown: 1, length: 777.7, knockback: 300 },
    snare: { pattern: "zone", status: "chilled", cooldown: 1, radius: 123.4 },
    shot: {
      pattern: "aimed_volley",
      range: 999.9,
      cooldown: 1,
      bullet: { ...bullet, status: "burning", knockback: 500 },
    },
    nova: { pattern: "radial_burst", count: 40, bullet: { ...bullet, turn: 40, wave: { amplitude: 30.3 } } },
    wall: { pattern: "wall", bullet },
    ray: { pattern: "beam", sustain: 1, sweep: 100, damage: 2, status: "chilled" },
    marks: { pattern: "zone", target: "everyone", follow: true, telegraph: 0.7, damage: 2, status: "chilled" },
  },
  runs: {
    boss: {
      levels: [
        { kind: "normal", duration: 1.5, terrain: { rocks: 30, floaters: 10 }, waves: [{ enemy: "orb", count: 5 }] },
        { kind: "boss" },
      ],
    },
  },
  rules: { victoryPause: 0.5, revive: { radius: 140.1 } },
  boss: {
    bodies: {
      sun: { health: 5000.5, behaviour: "patrol", affixes: [{ affix: "shielded", anchor: "dummy", count: 2 }] },
      moon: { health: { base: 4000, perPlayer: 333.3 }, behaviour: "orbit", bar: "moon" },
    },
    terrain: [
      { pillars: 6, at: { ring: 0.2 }, health: 40 },
      { pads: 2, damage: 1 },
    ],
    waves: [
      {
        enemy: ["orb_legendary", "gunner_epic"],
        elite: true,
        every: 1.5,
        count: 2,
        at: { ring: 0.3 },
        followers: { enemy: "orb" },
      },
    ],
    phases: {
      first: {
        timeline: [
          { cast: "nova" },
          { cast: "marks" },
          { addAffix: "armored" },
          { cast: "wall" },
          { dropAffix: "armored" },
        ],
        until: [
          { after: 3, next: "second" },
          { health: 0.1, next: "second" },
        ],
      },
      second: {
        timeline: [{ announce: "Eclipse" }, { cast: "ray", body: "moon" }, { move: "random" }],
        until: [{ finished: "timeline", next: "first" }],
      },
    },
  },
} satisfies TestPack;

/** Three players who weave and fire. A fourth comes late, and one leaves and returns in another ship. */
export function busyCommands(tick: number): Command[] {
  const seating: Record<number, Command[]> = {
    1: [joining(1), joining(2), joining(3)],
    100: [joining(4, "tank")],
    150: [{ type: "leave", seat: 2 }],
    171: [joining(2, "tank")],
  };
  const inputs = [1, 2, 3, 4].map((seat): Command => {
    const turn = tick / 25 + 2 * seat;
    const buttons = { fire: true, dash: tick % 50 === seat, ability1: true, ability2: true };
    return {
      type: "input",
      seat,
      controls: { moveX: Math.cos(turn), moveY: Math.sin(turn), aim: tick / 9 + seat, ...buttons },
    };
  });
  return [...(seating[tick] ?? []), ...inputs];
}
