import { expect, onTestFinished } from "vitest";
import { compileContent } from "../../src/content/compile.ts";
import type { GameMap } from "../../src/map/index.ts";
import { type Controls, NO_CONTROLS, type Point, toTicks } from "../../src/motion/index.ts";
import type { Actor, Enemy, Ship } from "../../src/sim/bodies.ts";
import { startCast } from "../../src/sim/combat/casts.ts";
import { landHit } from "../../src/sim/combat/damage.ts";
import { lookUp } from "../../src/sim/definitions/content.ts";
import { spawnEnemy } from "../../src/sim/enemies/spawn.ts";
import {
  type Command,
  type Content,
  type Hit,
  loadPhysics,
  type Mechanic,
  Simulation,
  type SimulationOptions,
} from "../../src/sim/index.ts";
import { type JoinCommand, join } from "../../src/sim/ships/seats.ts";
import type { World } from "../../src/sim/world.ts";

await loadPhysics();

type Fields = Record<string, unknown>;
type Section = "enemies" | "abilities" | "ships" | "weapons" | "statuses" | "runs" | "affixes" | "rules" | "cues";

/** Content as a file would hold it, on top of the test pack. `boss` and `core` add to the test boss and its body. */
export type TestPack = Partial<Record<Section | "boss" | "core", Fields>> & {
  mechanics?: Mechanic[];
  maps?: GameMap[];
};

export interface FightSetup extends TestPack {
  /** One for each seat: where it stands after the first tick, and its kind. By default one `scout` at the centre. */
  party?: (Partial<Point> & { ship?: string })[];
  options?: Partial<SimulationOptions>;
}

/** Round figures, so that tests can work results out by hand. It gains 100 of speed a tick, and has no shield. */
export const SCOUT = { hull: 1000, shield: 0, radius: 20, speed: 300, acceleration: 3000, weapon: "gun" };

const BASE_PACK = {
  ships: { scout: SCOUT },
  weapons: { gun: { cooldown: 0.5, bullet: { speed: 900, life: 5, radius: 5, damage: 10 } } },
  enemies: { dummy: { health: 100, radius: 20, behaviour: "hold" } },
  affixes: { summoner: { minion: "dummy" } },
};

/** The boss, `target`, is one body, `core`, that stands 600 north of the centre and does nothing. */
export function compileTestPack({ boss, core, mechanics = [], maps = [], ...sections }: TestPack = {}): Content {
  const bodies = { core: { health: 1000, radius: 50, at: { y: -600 }, ...core } };
  return compileContent({
    packs: [
      [{ file: "base", data: BASE_PACK }],
      [{ file: "test", data: { ...sections, boss: { id: "target", bodies, ...boss } } }],
    ],
    mechanics: mechanics.map((mechanic) => ({ file: "mechanics", mechanic })),
    maps: maps.map((map) => ({ file: map.id, map })),
  });
}

const compiled = new Map<string, Content>();

/** Compiling costs more than most fights do, so a pack that is plain data is compiled once. */
function contentFor(pack: TestPack): Content {
  if (pack.mechanics) return compileTestPack(pack);
  const key = JSON.stringify(pack);
  const content = compiled.get(key) ?? compileTestPack(pack);
  compiled.set(key, content);
  return content;
}

/** Starts a run and plays its first tick. The simulation is disposed of when the test ends. */
export function startFight({ party = [{}], options, ...pack }: FightSetup = {}): TestFight {
  const fight = new TestFight({
    seed: "test",
    mode: "boss",
    content: options?.content ?? contentFor(pack),
    ...options,
  });
  // All on one spot, so that the arena is centred on the origin.
  party.forEach(({ ship }, index) => {
    join(fight.world, joining(index + 1, ship));
    fight.place(fight.ship(index + 1), { x: 0, y: 0 });
  });
  fight.step();
  party.forEach(({ x, y }, index) => {
    if (x !== undefined || y !== undefined) fight.place(fight.ship(index + 1), { x: x ?? 0, y: y ?? 0 });
  });
  return fight;
}

export function joining(seat: number, ship = "scout", player = `player ${seat}`): JoinCommand {
  return { type: "join", seat, player, ship };
}

/** The health that a ship's hull or an enemy is missing. */
export function lost(body: Actor): number {
  return body.maxHp - body.hp;
}

/** A real simulation, whose invariants are checked on every tick. */
export class TestFight {
  readonly sim: Simulation;
  readonly world: World;
  /** Each is called after every tick. */
  readonly watchers: (() => void)[] = [];
  readonly #held = new Map<number, Controls | "silent">();

  constructor(options: SimulationOptions) {
    this.sim = new Simulation(options);
    this.world = this.sim.world;
    onTestFinished(() => this.sim.dispose());
  }

  get boss(): Enemy {
    return this.body();
  }

  get phase(): string | undefined {
    return this.world.encounter?.current?.phase.id;
  }

  /** Living enemies that are not the boss's bodies. */
  get adds(): Enemy[] {
    return this.world.enemies.filter((enemy) => enemy.alive && !enemy.bossBody);
  }

  ship(seat = 1): Ship {
    return found(
      this.world.ships.find(({ id }) => id === seat),
      `ship in seat ${seat}`,
    );
  }

  body(id?: string): Enemy {
    return found(
      this.world.encounter?.bodies.find(({ plan }) => (id ?? plan.id) === plan.id),
      "boss body",
    ).enemy;
  }

  /** The seat sends these controls on every tick from now on. Until then, it sends idle ones. */
  hold(controls: Partial<Controls> | "silent", seat = 1): void {
    this.#held.set(seat, controls === "silent" ? controls : { ...NO_CONTROLS, ...controls });
  }

  step(...commands: Command[]): void {
    const inputs = this.world.ships.flatMap(({ id }): Command[] => {
      const controls = this.#held.get(id) ?? NO_CONTROLS;
      return controls === "silent" ? [] : [{ type: "input", seat: id, controls }];
    });
    this.sim.step([...inputs, ...commands]);
    const violations = this.sim.violations();
    if (violations.length > 0) throw new Error(`At tick ${this.sim.tick}: ${violations.join("; ")}`);
    for (const watch of this.watchers) watch();
  }

  ticks(count: number): void {
    for (let tick = 0; tick < count; tick++) this.step();
  }

  seconds(seconds: number): void {
    this.ticks(toTicks(seconds));
  }

  /** Plays until the condition holds, and returns how many ticks that took. */
  until(isDone: () => unknown, limitSeconds = 60): number {
    for (let ticks = 0; ticks <= toTicks(limitSeconds); ticks++) {
      if (isDone()) return ticks;
      this.step();
    }
    throw new Error(`Still false after ${limitSeconds} seconds: ${isDone}`);
  }

  place(body: Actor, at: Point): void {
    this.world.physics.teleport(body, at);
  }

  spawn(typeId: string, at: Point): Enemy {
    return found(spawnEnemy(this.world, typeId, at), "room for another enemy");
  }

  /** Starts an ability now, whatever its cooldown. This is between ticks, so only one with a telegraph is released. */
  cast(abilityId: string, caster: Actor = this.boss): void {
    startCast(this.world, caster, lookUp(this.world.content.abilities, abilityId, "ability"));
  }

  /** Lands a hit from the other side, through every status and affix, and returns the health that it took. */
  hit(target: Actor, hit: Hit | number, from: Point = target): number {
    const before = target.hp;
    const side = target.side === "party" ? "hostile" : "party";
    const source = { cause: "test", side, body: undefined, power: 1 } as const;
    landHit(this.world, target, typeof hit === "number" ? { damage: hit } : hit, source, from);
    return before - target.hp;
  }

  /** Deals each a hit that no health survives, then plays one tick. */
  kill(...targets: Actor[]): void {
    for (const target of targets) this.hit(target, 1e9);
    this.step();
  }
}

export function found<T>(value: T | undefined, what = "such thing"): T {
  if (value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}

/** For `toEqual` and `toMatchObject`: a point, to within half of the last of `digits` decimals. */
export function near(x: number, y: number, digits = 1): Point {
  return { x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) };
}
