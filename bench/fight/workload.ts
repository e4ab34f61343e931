import { type Controls, NO_CONTROLS, SECONDS_PER_TICK } from "../../src/motion/index.ts";

/** What is held constant. The product, the baseline and the floor all take their fight from this file. */
export interface Size {
  name: string;
  enemies: number;
  leaders: number;
  bullets: number;
}

export const REFERENCE: Size = { name: "reference", enemies: 60, leaders: 12, bullets: 300 };
export const TEN_TIMES: Size = { name: "ten times", enemies: 600, leaders: 120, bullets: 3000 };

export const SEATS = [1, 2, 3, 4];
export const SHIP = { radius: 18, speed: 300, hull: 1_000_000, shotTicks: 10 };
export const SHOT = { speed: 600, radius: 6, damage: 20, lifeTicks: 60 };
export const BOSS = { radius: 80, speed: 70, health: 10_000_000, x: 0, y: -450 };
export const HOSTILE = { speed: 300, radius: 10, damage: 10, lifeTicks: 60, volleySize: 20 };
/** How far from the centre replacements appear, as a share of the arena's radius. */
export const SPAWN_RING = 0.9;
export const LEADER = { health: 4.5, speed: 1.15, radius: 1.4 };

/** The built-in archetypes' sizes and speeds, frozen here so that retuning the game does not move the yardstick. */
export const ARCHETYPES = [
  { id: "orb", health: 30, radius: 16, speed: 150 },
  { id: "wisp", health: 10, radius: 10, speed: 270 },
  { id: "charger", health: 60, radius: 20, speed: 130 },
  { id: "brute", health: 150, radius: 30, speed: 85 },
  { id: "racer", health: 35, radius: 15, speed: 430 },
  { id: "mortar", health: 60, radius: 21, speed: 70 },
  { id: "bombardier", health: 110, radius: 26, speed: 55 },
  { id: "sniper", health: 40, radius: 17, speed: 110 },
  { id: "lurker", health: 55, radius: 18, speed: 210 },
  { id: "gunner", health: 40, radius: 17, speed: 140 },
  { id: "field", health: 90, radius: 22, speed: 160 },
] as const;

export type Archetype = (typeof ARCHETYPES)[number];

export function archetypeAt(index: number): Archetype {
  return ARCHETYPES[index % ARCHETYPES.length] as Archetype;
}

/** Each ship flies its own circle, never still and always firing, and sweeps its aim through the crowd behind it. */
export function scriptedControls(seat: number, tick: number): Controls {
  const seconds = tick * SECONDS_PER_TICK;
  const heading = (seat * Math.PI) / 2 + seconds * (0.5 + 0.05 * seat);
  const aim = heading + Math.PI + 0.6 * Math.sin(2 * seconds);
  return { ...NO_CONTROLS, moveX: Math.cos(heading), moveY: Math.sin(heading), aim, fire: true };
}

/** One way to run the fight. */
export interface Contender {
  /** Steps once, and on every second tick encodes a patch. Returns its size in bytes, or 0. */
  tick(): number;
  counts(): { enemies: number; leaders: number; bullets: number };
  dispose(): void;
}
