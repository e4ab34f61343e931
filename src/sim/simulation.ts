import { OPEN_WORLD, Terrain } from "../motion/index.ts";
import { lookUp } from "./definitions/content.ts";
import { FIRST_ENEMY_ID } from "./enemies/spawn.ts";
import { centreOf } from "./expressions/names.ts";
import { hashWorld } from "./hash.ts";
import { findViolations } from "./invariants.ts";
import { type LevelStart, restoreLevelStart } from "./level-start.ts";
import { BoundFight } from "./mechanics/bound-fight.ts";
import { Physics } from "./physics.ts";
import { createRandomStreams } from "./random.ts";
import { createScriptState } from "./script/state.ts";
import type { Cut, TraceEntry } from "./script/trace.ts";
import { type Command, step } from "./step.ts";
import type { Outcome, SimulationOptions, World } from "./world.ts";

/**
 * One run, as a pure function of its options and of the commands given at each tick. It holds a Rapier world:
 * await `loadPhysics()` before making one, and `dispose()` of it afterwards.
 */
export class Simulation {
  /** For reading. Its shape is not part of the compatibility promise. */
  readonly world: World;
  #isDisposed = false;

  /** With another simulation's `levelStart`, and the same options, it takes that run up at that level. */
  constructor(options: SimulationOptions, levelStart?: LevelStart) {
    this.world = createWorld(options);
    try {
      if (levelStart) restoreLevelStart(this.world, levelStart);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** What the level in play started from, as JSON. The first level needs none. */
  get levelStart(): LevelStart | undefined {
    return this.world.levelStart;
  }

  /** Each place in the content at which a script has been stopped for passing a limit. */
  get cuts(): Cut[] {
    return [...this.world.script.cuts.values()];
  }

  /** Tells `observer` of every event, trigger, effect and phase from now on. It changes nothing about the run. */
  trace(observer: (entry: TraceEntry) => void): void {
    const { script } = this.world;
    const earlier = script.observer;
    script.isHeard = true;
    script.observer = (occurrence) => {
      earlier?.(occurrence);
      observer({ centre: centreOf(this.world), ...occurrence });
    };
  }

  get tick(): number {
    return this.world.tick;
  }

  /** Set on the tick that decides the run. */
  get outcome(): Outcome | undefined {
    return this.world.outcome;
  }

  /** Whether the run is decided and the victory period after it is over. */
  get isFinished(): boolean {
    const { outcome, endTick = 0, tick, content } = this.world;
    return outcome !== undefined && tick >= endTick + (outcome === "victory" ? content.rules.victoryTicks : 0);
  }

  /** Advances one tick, a thirtieth of a second. The run starts with the first `join`. */
  step(commands: readonly Command[] = []): void {
    if (this.#isDisposed) throw new Error("This simulation has been disposed of.");
    step(this.world, commands);
  }

  /** Equal for two simulations that have gone the same way. */
  hash(): string {
    return hashWorld(this.world);
  }

  /** Describes each broken invariant. Meant for tests and tools: it is too slow to run in a live room. */
  violations(): string[] {
    return findViolations(this.world);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.world.physics.free();
  }
}

function createWorld(options: SimulationOptions): World {
  const { content, seed, mode, boss } = options;
  const run = lookUp(content.runs, mode, "mode");
  if (boss !== undefined) lookUp(content.bosses, boss, "boss");
  const world: World = {
    options,
    content,
    run,
    random: createRandomStreams(seed),
    physics: new Physics(),
    fightFor: (source, scope, origin) => new BoundFight(world, source, scope, origin),
    script: createScriptState(),
    tick: 0,
    nextId: FIRST_ENEMY_ID,
    outcome: undefined,
    endTick: undefined,
    progress: undefined,
    encounter: undefined,
    levelStart: undefined,
    partySize: 0,
    settledSize: 0,
    bosses: [],
    awards: new Map(),
    players: new Map(),
    arena: undefined,
    map: undefined,
    bounds: OPEN_WORLD,
    terrain: new Terrain([]),
    ships: [],
    enemies: [],
    volleys: [],
    beams: [],
    zones: [],
    cues: [],
    advice: [],
    pings: [],
    meters: [],
    liveBullets: 0,
    casts: [],
    attached: [],
    drags: [],
    mixedSides: undefined,
    skipped: { enemies: 0, bullets: 0, markings: 0 },
  };
  return world;
}
