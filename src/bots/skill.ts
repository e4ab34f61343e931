import type { BotSkill } from "../schema/index.ts";

export interface Skill {
  /** How often it changes its course. This is its reaction time. */
  thinkTicks: number;
  /** How far ahead it sees a bullet coming. */
  foresightSeconds: number;
  /** Whether it allows for bullets that turn, wave or change speed. */
  readsCurves: boolean;
  /** The most that its aim is off, in radians. */
  aimError: number;
  /** How much of a target's movement it allows for. */
  lead: number;
  /** The chance that it dashes, when there is no other way out. */
  dashChance: number;
}

export const SKILLS: Readonly<Record<BotSkill, Skill>> = {
  novice: { thinkTicks: 12, foresightSeconds: 0.4, readsCurves: false, aimError: 0.16, lead: 0.3, dashChance: 0.15 },
  competent: { thinkTicks: 6, foresightSeconds: 0.7, readsCurves: true, aimError: 0.05, lead: 0.9, dashChance: 0.5 },
  expert: { thinkTicks: 2, foresightSeconds: 0.9, readsCurves: true, aimError: 0.01, lead: 1, dashChance: 1 },
};
