import type { Point } from "../../motion/index.ts";
import { raiseArena } from "../arena/lifecycle.ts";
import { place } from "../arena/placement.ts";
import { addZone } from "../attacks/zones.ts";
import type { BossBody, Source } from "../bodies.ts";
import type { Boss, Fixture, PhaseExit } from "../definitions/encounter.ts";
import { addAffixes } from "../enemies/affix-chain.ts";
import { levelFactor } from "../enemies/scaling.ts";
import { embody, radiusOf } from "../enemies/spawn.ts";
import { addPillars } from "../terrain.ts";
import type { World } from "../world.ts";
import { advancePhase, enterPhase, type PhaseProgress } from "./phases.ts";
import { spawnTimedWaves } from "./waves.ts";

export interface Encounter {
  readonly boss: Boss;
  readonly startTick: number;
  /** What pads, announcements and wipes come from. */
  readonly source: Source;
  readonly bodies: BossBody[];
  current: PhaseProgress | undefined;
  /** Those that have not fired yet. */
  interrupts: readonly PhaseExit[];
  /** Set by a timeline's `win`. */
  isConceded: boolean;
}

export function startEncounter(world: World, boss: Boss): void {
  raiseArena(world, boss.arena);
  const encounter: Encounter = {
    boss,
    startTick: world.tick,
    source: { cause: `boss:${boss.id}`, side: "hostile", body: undefined, power: levelFactor(world, "damage") },
    bodies: [],
    current: undefined,
    interrupts: boss.interrupts,
    isConceded: false,
  };
  world.encounter = encounter;
  for (const fixture of boss.fixtures) addFixture(world, fixture, encounter.source);
  for (const plan of boss.bodies) {
    const [at] = place(world, plan.at, 1, radiusOf(world, plan.enemy));
    encounter.bodies.push(embody(world, plan, at as Point));
  }
  // After all the bodies, so that an affix can see the others from its first hook.
  for (const { enemy } of encounter.bodies) addAffixes(world, enemy, enemy.kind.affixes);
  const opening = boss.phases.find(({ id }) => id === world.options.startPhase) ?? boss.phases[0];
  if (opening) enterPhase(world, encounter, opening);
}

export function advanceEncounter(world: World, encounter: Encounter): void {
  spawnTimedWaves(world, encounter.boss.waves, world.tick - encounter.startTick);
  advancePhase(world, encounter);
}

export function isWon(encounter: Encounter): boolean {
  return encounter.isConceded || encounter.bodies.every(({ enemy }) => !enemy.alive);
}

function addFixture(world: World, fixture: Fixture, source: Source): void {
  const spots = place(world, fixture.at, fixture.count, fixture.radius);
  if (fixture.kind === "pillar") {
    addPillars(world, spots, fixture.radius, fixture.health);
    return;
  }
  const { radius, hit, pulseTicks } = fixture;
  for (const at of spots)
    addZone(world, source, { at, reach: radius, hit, pulseTicks, lingerTicks: Number.POSITIVE_INFINITY });
}
