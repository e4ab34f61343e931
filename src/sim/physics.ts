import RAPIER from "@dimforge/rapier2d-compat";
import { type Circle, type Obstacle, type Point, SECONDS_PER_TICK } from "../motion/index.ts";
import type { Wall } from "./arena/sealed-walls.ts";
import type { Weight } from "./definitions/bodies.ts";
import { beforePhysics } from "./mechanics/hook-calls.ts";

let loading: Promise<void> | undefined;
let isLoaded = false;
let liveWorlds = 0;
let isInRapier = false;

/** Compiles Rapier's WebAssembly. Await it once before making a `Simulation`; further calls cost nothing. */
export function loadPhysics(): Promise<void> {
  loading ??= RAPIER.init().then(() => {
    isLoaded = true;
    stopRapiersClock();
  });
  return loading;
}

/** Rapier reads the time 36 times a step, even with its profiler off. It keeps the clock that it finds in its first. */
function stopRapiersClock(): void {
  const { performance } = globalThis;
  const world = createRapierWorld();
  Object.assign(globalThis, { performance: { now: () => 0 } });
  try {
    stepRapierWorld(world);
  } finally {
    Object.assign(globalThis, { performance });
    world.free();
  }
}

/** How many Rapier worlds this process has made and not freed. */
export function countLiveWorlds(): number {
  return liveWorlds;
}

/** Whether a fight was broken off inside Rapier. All worlds share its memory, so none can be trusted or even freed. */
export function isPhysicsLost(): boolean {
  return isInRapier;
}

/** For every call that may change Rapier's memory. No `finally` runs when the thread is broken off, so the mark stays. */
function inRapier<T>(work: () => T): T {
  if (isInRapier) throw new Error("Another fight was broken off inside Rapier, so this process must be restarted.");
  beforePhysics();
  isInRapier = true;
  try {
    return work();
  } finally {
    isInRapier = false;
  }
}

/** Rapier silently caps speed at 400 length units a second, so this allows 40,000. */
const LENGTH_UNIT = 100;

const WALL = 1;
const TERRAIN = 2;
const SHIP = 4;
const NORMAL = 8;
const HEAVY = 16;
const GHOST = 32;

const groups = (member: number, touches: number): number => (member << 16) | touches;
const WALL_GROUPS = groups(WALL, SHIP | NORMAL | HEAVY | GHOST);
const TERRAIN_GROUPS = groups(TERRAIN, NORMAL);

/** A `loose` body touches nothing, and costs Rapier nothing however many share its spot. The bounds still hold it. */
export type BodyClass = Weight | "ship" | "loose";

// Only walls may move a ship, or its client could not predict it. `motion` already steers it around terrain.
const BODY_CLASSES: Record<BodyClass, { groups: number; dominance: number }> = {
  ship: { groups: groups(SHIP, WALL | NORMAL), dominance: 1 },
  heavy: { groups: groups(HEAVY, WALL | NORMAL), dominance: 1 },
  normal: { groups: groups(NORMAL, WALL | TERRAIN | SHIP | NORMAL | HEAVY), dominance: 0 },
  ghost: { groups: groups(GHOST, WALL), dominance: 0 },
  loose: { groups: 0, dominance: 0 },
};

/** Rapier writes a body's position into it. */
const translation = new Float32Array(2);

/** Makes an empty top-down world with the settings that every room uses. */
export function createRapierWorld(): RAPIER.World {
  if (!isLoaded) throw new Error("Rapier is not loaded yet: await loadPhysics() first.");
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = SECONDS_PER_TICK;
  world.lengthUnit = LENGTH_UNIT;
  // Crowds only need to spread out; nothing is stacked or jointed.
  world.numSolverIterations = 1;
  return world;
}

/** `World.step`, less its walk over every body and collider in search of ones that a soft body made. There are none. */
export function stepRapierWorld(world: RAPIER.World, events?: RAPIER.EventQueue): void {
  const { gravity, integrationParameters, islands, broadPhase, narrowPhase, bodies, colliders } = world;
  const rest = [world.softBodies, world.impulseJoints, world.multibodyJoints, world.ccdSolver, events] as const;
  world.physicsPipeline.step(
    gravity,
    integrationParameters,
    islands,
    broadPhase,
    narrowPhase,
    bodies,
    colliders,
    ...rest,
  );
}

/**
 * The only holder of Rapier handles. One call on a removed body would poison the whole world, so callers name a body
 * by their own object, and a call for one that is gone does nothing.
 */
export class Physics {
  readonly #world = inRapier(createRapierWorld);
  readonly #bodies = new Map<Point, RAPIER.RigidBody>();
  /** The same, packed for reading back. Unset after a change. */
  #packed: { bodies: Point[]; handles: Float64Array } | undefined;
  readonly #obstacles = new Map<Obstacle, RAPIER.RigidBody>();
  readonly #vector = { x: 0, y: 0 };
  /** In Rapier's own memory. `setLinvel` would make one, register it for finalization and free it on every call. */
  readonly #velocity = inRapier(() => RAPIER.VectorOps.intoRaw(this.#vector));
  #walls: RAPIER.Collider[] = [];
  #isFreed = false;

  constructor() {
    liveWorlds++;
  }

  get colliderCount(): number {
    return this.#world.colliders.len();
  }

  get obstacles(): Iterable<Obstacle> {
    return this.#obstacles.keys();
  }

  /** The cuboids that the Rapier world really holds. */
  get walls(): Wall[] {
    return this.#world.colliders
      .getAll()
      .filter((collider) => collider.shapeType() === RAPIER.ShapeType.Cuboid)
      .map((collider) => {
        const half = collider.halfExtents() ?? { x: 0, y: 0 };
        const { x, y } = collider.translation();
        return { x, y, halfWidth: half.x, halfHeight: half.y };
      });
  }

  /** From now on, `step` writes the body's position into `body`. */
  addBody(body: Circle, bodyClass: BodyClass): void {
    const { groups, dominance } = BODY_CLASSES[bodyClass];
    const description = RAPIER.RigidBodyDesc.dynamic().lockRotations().setCanSleep(false).setDominanceGroup(dominance);
    this.#bodies.set(body, this.#createBall(description, body, body.radius, groups));
    this.#packed = undefined;
  }

  removeBody(body: Point): void {
    this.#remove(this.#bodies, body);
    this.#packed = undefined;
  }

  setVelocity(body: Point, vx: number, vy: number): void {
    // Rapier would silently disable the body.
    if (!Number.isFinite(vx + vy)) throw new RangeError(`A body was given the velocity (${vx}, ${vy}).`);
    const rigidBody = this.#bodies.get(body);
    if (!rigidBody) return;
    inRapier(() => {
      this.#velocity.x = vx;
      this.#velocity.y = vy;
      this.#world.bodies.raw.rbSetLinvel(rigidBody.handle, this.#velocity, false);
    });
  }

  /** Moves a body at once, through anything. */
  teleport(body: Point, to: Point): void {
    body.x = to.x;
    body.y = to.y;
    const vector = this.#toVector(to.x, to.y);
    inRapier(() => this.#bodies.get(body)?.setTranslation(vector, false));
  }

  hasObstacle(obstacle: Obstacle): boolean {
    return this.#obstacles.has(obstacle);
  }

  addObstacle(obstacle: Obstacle, at: Point): void {
    const drifts = obstacle.driftTicks > 0;
    const description = drifts ? RAPIER.RigidBodyDesc.kinematicPositionBased() : RAPIER.RigidBodyDesc.fixed();
    this.#obstacles.set(obstacle, this.#createBall(description, at, obstacle.radius, TERRAIN_GROUPS));
  }

  driftObstacle(obstacle: Obstacle, to: Point): void {
    const vector = this.#toVector(to.x, to.y);
    inRapier(() => this.#obstacles.get(obstacle)?.setNextKinematicTranslation(vector));
  }

  removeObstacle(obstacle: Obstacle): void {
    this.#remove(this.#obstacles, obstacle);
  }

  /** Replaces the arena's walls. An empty list takes them down. */
  setWalls(walls: readonly Wall[]): void {
    const cuboids = walls.map(({ x, y, halfWidth, halfHeight }) =>
      RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight)
        .setTranslation(x, y)
        .setFriction(0)
        .setCollisionGroups(WALL_GROUPS),
    );
    inRapier(() => {
      for (const collider of this.#walls) this.#world.removeCollider(collider, false);
      this.#walls = cuboids.map((cuboid) => this.#world.createCollider(cuboid));
    });
  }

  step(): void {
    this.#packed ??= {
      bodies: [...this.#bodies.keys()],
      handles: Float64Array.from(this.#bodies.values(), ({ handle }) => handle),
    };
    const { bodies, handles } = this.#packed;
    inRapier(() => {
      stepRapierWorld(this.#world);
      const { raw } = this.#world.bodies;
      for (let index = 0; index < bodies.length; index++) {
        const body = bodies[index] as Point;
        raw.rbTranslation(handles[index] as number, translation);
        body.x = translation[0] as number;
        body.y = translation[1] as number;
      }
    });
  }

  /** Safe to call twice. Throws if Rapier has panicked in this world. */
  free(): void {
    if (this.#isFreed || isPhysicsLost()) return;
    this.#isFreed = true;
    this.#bodies.clear();
    this.#packed = undefined;
    this.#obstacles.clear();
    inRapier(() => {
      this.#velocity.free();
      this.#world.free();
    });
    liveWorlds--;
  }

  #createBall(description: RAPIER.RigidBodyDesc, { x, y }: Point, radius: number, groups: number): RAPIER.RigidBody {
    const ball = RAPIER.ColliderDesc.ball(radius).setFriction(0).setCollisionGroups(groups);
    return inRapier(() => {
      const rigidBody = this.#world.createRigidBody(description.setTranslation(x, y));
      this.#world.createCollider(ball.setEnabled(groups !== 0), rigidBody);
      return rigidBody;
    });
  }

  #remove<Key>(handles: Map<Key, RAPIER.RigidBody>, key: Key): void {
    const rigidBody = handles.get(key);
    if (!rigidBody) return;
    handles.delete(key);
    inRapier(() => this.#world.removeRigidBody(rigidBody));
  }

  #toVector(x: number, y: number): Point {
    this.#vector.x = x;
    this.#vector.y = y;
    return this.#vector;
  }
}
