import { raiseArena } from "../arena/lifecycle.ts";
import { place, placePillars } from "../arena/placement.ts";
import { addZone } from "../attacks/zones.ts";
import type { BossBody, Source } from "../bodies.ts";
import type { Boss, Fixture, PhaseExit } from "../definitions/encounter.ts";
import { levelFactor } from "../enemies/scaling.ts";
import { createEnemy, radiusOf, startEnemy } from "../enemies/spawn.ts";
import { placementOf } from "../maps/boss-room.ts";
import { resolve } from "../script/live.ts";
import { type Carrier, newCarrier, scopeOf } from "../script/scope.ts";
import { startStage } from "../script/stages.ts";
import { handleEvents } from "../script/triggers.ts";
import { addPillars } from "../terrain.ts";
import type { World } from "../world.ts";
import { changePhase, enterPhase, type PhaseProgress, playPhase } from "./phases.ts";
import { spawnTimedWaves } from "./waves.ts";

export interface Encounter {
  readonly boss: Boss;
  readonly startTick: number;
  /** What pads, announcements and wipes come from. */
  readonly source: Source;
  readonly carrier: Carrier;
  readonly bodies: BossBody[];
  current: PhaseProgress | undefined;
  /** Those that have not fired yet. */
  interrupts: readonly PhaseExit[];
  /** Those sent since the exits were last looked at. */
  readonly signals: Set<string>;
}

export function startEncounter(world: World, boss: Boss): void {
  raiseArena(world, boss);
  const source: Source = {
    cause: `boss:${boss.id}`,
    side: "hostile",
    body: undefined,
    power: levelFactor(world, "damage"),
  };
  const encounter: Encounter = {
    boss,
    startTick: world.tick,
    source,
    carrier: newCarrier("boss", source),
    bodies: [],
    current: undefined,
    interrupts: boss.interrupts,
    signals: new Set(),
  };
  world.encounter = encounter;
  world.bosses.push({ boss: boss.id, startTick: world.tick });
  const scope = scopeOf(world, encounter.carrier);
  for (const fixture of boss.fixtures) addFixture(world, resolve(fixture, scope), source);
  for (const plan of boss.bodies) {
    const [at = world.bounds] = place(
      world,
      resolve(placementOf(world.map?.kind, plan), scope),
      1,
      radiusOf(world, plan.enemy),
    );
    const enemy = createEnemy(world, plan.enemy, at);
    enemy.bossBody = { plan, enemy };
    encounter.bodies.push(enemy.bossBody);
  }
  startStage(world, encounter.carrier, boss);
  // After all the bodies, so that an affix can see the others from its first hook.
  for (const { enemy } of encounter.bodies) startEnemy(world, enemy);
  const opening = boss.phases.find(({ id }) => id === world.options.startPhase) ?? boss.phases[0];
  if (opening) enterPhase(world, encounter, opening);
}

export function advanceEncounter(world: World, encounter: Encounter): void {
  spawnTimedWaves(world, encounter.boss.waves, world.tick - encounter.startTick, encounter.carrier);
  // What the old phase does as it ends, and the new one as it starts, comes before the new timeline.
  if (changePhase(world, encounter)) handleEvents(world);
  if (encounter.current) playPhase(world, encounter, encounter.current);
}

export function isWon(world: World, { boss, bodies, carrier }: Encounter): boolean {
  return boss.win ? boss.win.evaluate(scopeOf(world, carrier)) : bodies.every(({ enemy }) => !enemy.alive);
}

/** Ships that take no damage cannot lose this way either, as they cannot by a wipe. */
export function isLost(world: World, { boss, carrier }: Encounter): boolean {
  return !world.options.invulnerable && boss.lose?.evaluate(scopeOf(world, carrier)) === true;
}

function addFixture(world: World, fixture: Fixture, source: Source): void {
  if (fixture.kind === "pillar") {
    addPillars(world, placePillars(world, fixture.at, fixture.count, fixture.radius), fixture.radius, fixture.health);
    return;
  }
  const { radius, hit, pulseTicks } = fixture;
  for (const at of place(world, fixture.at, fixture.count, radius))
    addZone(world, source, { at, reach: radius, hit, pulseTicks, lingerTicks: Number.POSITIVE_INFINITY });
}
