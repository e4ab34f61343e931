import { StateEncoder } from "../../src/colyseus/state-encoder.ts";
import { compileContent } from "../../src/content/compile.ts";
import { FULL_TURN, pointAt, SECONDS_PER_TICK } from "../../src/motion/index.ts";
import { Run } from "../../src/run/run.ts";
import { BUSY_CLASSES } from "../../src/schema/busy-classes.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { toControls } from "../../src/schema/input.ts";
import { fire } from "../../src/sim/attacks/volleys.ts";
import type { BulletKind } from "../../src/sim/definitions/combat.ts";
import { spawnPack } from "../../src/sim/enemies/spawn.ts";
import { type Content, MIN_WARNING_TICKS, SEALED_ARENA_HALF_SIZE, type Simulation } from "../../src/sim/index.ts";
import type { World } from "../../src/sim/world.ts";
import {
  ARCHETYPES,
  archetypeAt,
  BOSS,
  type Contender,
  HOSTILE,
  SEATS,
  SHIP,
  SHOT,
  type Size,
  SPAWN_RING,
  scriptedControls,
} from "./workload.ts";

/**
 * Two triggers that each fire once a second, and change nothing about how the fight goes. They count in a variable,
 * since a meter would take an id, and a body's id decides on which ticks it steers.
 */
const SCRIPT = {
  triggers: [
    {
      when: { every: 1 },
      if: "self.healthShare > 0 and fight.time >= 0",
      do: [{ remember: { firings: "self.firings + 1" }, on: "self" }],
    },
    {
      when: { every: 1 },
      do: [
        { let: { prey: { of: "ships", pick: "nearest" } } },
        { remember: { firings: "self.firings + count(prey)" }, on: "self" },
      ],
    },
  ],
};

/** With `isScripted`, every enemy carries triggers, the boss too. */
export function referenceContent(isScripted = false): Content {
  return compileContent({ packs: [[{ file: "reference.yaml", data: referencePack({ isScripted }) }]] });
}

export function referencePack({ isScripted = false, map }: { isScripted?: boolean; map?: string }): object {
  const script = isScripted ? SCRIPT : {};
  const bullet = ({ speed, radius, damage, lifeTicks }: typeof SHOT): object => ({
    speed,
    radius,
    damage,
    life: lifeTicks * SECONDS_PER_TICK,
  });
  return {
    ...(isScripted && { variables: { firings: "number" } }),
    ships: { fighter: { hull: SHIP.hull, radius: SHIP.radius, speed: SHIP.speed, weapon: "rifle" } },
    weapons: { rifle: { cooldown: SHIP.shotTicks * SECONDS_PER_TICK, bullet: bullet(SHOT) } },
    enemies: Object.fromEntries(ARCHETYPES.map(({ id, ...stats }) => [id, { ...stats, contactDamage: 5, ...script }])),
    abilities: { ring: { pattern: "radial_burst", bullet: bullet(HOSTILE) } },
    affixes: { summoner: { minion: "orb" } },
    boss: {
      id: "reference",
      ...(map && { arena: { map } }),
      bodies: { core: { health: BOSS.health, radius: BOSS.radius, speed: BOSS.speed, behaviour: "chase", ...script } },
    },
  };
}

/** Replaces what has died or run out, through the simulation's own functions. Its cost counts as the product's. */
export function holdCounts(world: World, size: Size, moreBullets = 0): void {
  const boss = world.encounter?.bodies[0]?.enemy;
  if (!boss) return;
  let leaders = countLeaders(world);
  while (world.enemies.length - 1 < size.enemies || leaders < size.leaders) {
    const elite = leaders++ < size.leaders;
    const enemy = [`${archetypeAt((world.random.spawns() * 1100) | 0).id}_${elite ? "epic" : "common"}`];
    const at = pointAt(world.bounds, world.random.spawns() * FULL_TURN, SPAWN_RING * SEALED_ARENA_HALF_SIZE);
    spawnPack(world, { enemy, elite, affixes: [], count: { base: 1, perPlayer: 0 }, at: { kind: "edge" } }, at);
  }
  // Bullets that wait out their warning count as live, but not towards the target, which is for those in flight.
  const target = (size.bullets * (HOSTILE.lifeTicks + MIN_WARNING_TICKS)) / HOSTILE.lifeTicks + moreBullets;
  const { bullet } = (world.content.abilities.get("ring") as { params: { bullet: BulletKind } }).params;
  const count = HOSTILE.volleySize;
  for (let volley = 0; volley < Math.ceil(size.bullets / 300) && world.liveBullets < target; volley++) {
    const { x, y } = world.enemies[Math.floor(world.random.spawns() * world.enemies.length)] ?? boss;
    fire(world, boss.contact, { bullet, x, y, angle: world.random.spawns(), stepAngle: FULL_TURN / count, count });
  }
}

/** The real simulation, the real sync and Colyseus's encoder. */
export class ProductFight implements Contender {
  readonly simulation: Simulation;
  readonly encoder: StateEncoder;
  /** Called with each patch, before its buffer is reused. */
  onPatch: ((patch: Uint8Array) => void) | undefined;
  readonly #run: Run;
  readonly #size: Size;
  /** Walls cut bullets' flights short, so more must be on their way for as many to be in flight. */
  #moreBullets = 0;

  constructor(content: Content, size: Size, seed: string) {
    this.#size = size;
    const state = new BossRoomState();
    this.encoder = new StateEncoder(state, BUSY_CLASSES);
    this.#run = new Run({ content, seed, mode: "boss" }, { state });
    this.simulation = this.#run.simulation;
    for (const seat of SEATS) this.#run.join(seat, { id: String(seat), name: "", ship: "fighter" });
    this.#run.step();
  }

  tick(): number {
    const { world, tick } = this.simulation;
    if (world.map && tick % 10 === 0) this.#moreBullets += (this.#size.bullets - this.counts().bullets) / 10;
    holdCounts(world, this.#size, this.#moreBullets);
    for (const seat of SEATS) this.#run.press(seat, toControls(scriptedControls(seat, tick)));
    if (!this.#run.advance()) return 0;
    const patch = this.encoder.encodeChanges();
    this.onPatch?.(patch);
    this.encoder.discardChanges();
    return patch.length;
  }

  counts(): ReturnType<Contender["counts"]> {
    const { world } = this.simulation;
    const flying = world.volleys.filter(({ startTick }) => startTick <= world.tick);
    const bullets = flying.reduce((sum, { liveCount }) => sum + liveCount, 0);
    return { enemies: world.enemies.length - 1, leaders: countLeaders(world), bullets };
  }

  dispose(): void {
    this.#run.dispose();
  }
}

function countLeaders(world: World): number {
  let leaders = 0;
  for (const { affixes } of world.enemies) if (affixes.length > 0) leaders++;
  return leaders;
}
