import type { BulletView, Scene } from "../../src/client/index.ts";
import {
  bulletPosition,
  distance,
  firstContact,
  isSpent,
  MISS,
  magnitude,
  type Point,
} from "../../src/motion/index.ts";
import type { Volley } from "../../src/sim/attacks/volleys.ts";
import type { World } from "../../src/sim/world.ts";
import type { Driver } from "./rig.ts";

/** A player's scene is corrected within this long of what made it wrong. */
const CORRECTION_TICKS = 20;
/** Frames are about half a tick apart. */
const JUMP_TICKS = 1.25;
const NEAR_UNITS = 100;

/** The tick at which each bullet first met each ship, by `seat volley index`. */
type Meetings = Map<string, number>;

/** Where a bullet is drawn from the ship, in one frame. */
type Offset = Point & Pick<BulletView, "ticksToLaunch"> & { tick: number };

/** Whether the server and the player agree on a hit, or else why not. */
export type Verdict = "agreed" | "stopped by an ally" | "not drawn" | "near a late input or frame" | "grazed";

/** Compares the bullets that hit each ship of a room with those that its player saw touch it. */
export class HitJudge {
  /** Call it after each step. */
  readonly keepScore: () => void;
  readonly #world: World;
  readonly #scored: Meetings = new Map();
  readonly #seen: Meetings = new Map();
  /** Only to explain a verdict: `seat volley index tick` of each bullet drawn near a ship, and where a scene jumped. */
  readonly #drawn = new Set<string>();
  readonly #jumps: { seat: number; tick: number }[] = [];

  constructor(world: World) {
    this.#world = world;
    this.keepScore = scoreKeeper(world, this.#scored);
  }

  /** The same driver, with someone looking over its shoulder. */
  watching(driver: Driver): Driver {
    const look = eyewitness(this.#seen, this.#drawn);
    let lastTick = 0;
    return (scene, seat) => {
      if (scene.tick < lastTick || scene.tick > lastTick + JUMP_TICKS) this.#jumps.push({ seat, tick: scene.tick });
      lastTick = scene.tick;
      look(scene, seat);
      return driver(scene, seat);
    };
  }

  /** On each hit that was scored, and each that was seen, after one tick and up to another. */
  verdicts(firstTick: number, lastTick: number): { scored: Verdict[]; seen: Verdict[] } {
    const judge = (meetings: Meetings, others: Meetings): Verdict[] =>
      [...meetings]
        .filter(([, tick]) => tick > firstTick && tick <= lastTick)
        .map(([key, tick]) => (others.has(key) ? "agreed" : this.#causeOf(key, Math.ceil(tick))));
    return { scored: judge(this.#scored, this.#seen), seen: judge(this.#seen, this.#scored) };
  }

  #causeOf(key: string, tick: number): Verdict {
    const [seat, volley, index] = key.split(" ");
    const isTakenBy = ({ id }: { id: number }): boolean =>
      String(id) !== seat && (this.#scored.get(`${id} ${volley} ${index}`) ?? Number.POSITIVE_INFINITY) <= tick + 1;
    if (this.#world.ships.some(isTakenBy)) return "stopped by an ally";
    if (!this.#drawn.has(`${key} ${tick}`)) return "not drawn";
    const jumps = this.#jumps.filter((jump) => String(jump.seat) === seat);
    return jumps.some((jump) => Math.abs(jump.tick - tick) <= CORRECTION_TICKS)
      ? "near a late input or frame"
      : "grazed";
  }
}

/** Reads hits off the world. A ship that lost n hull in a tick was hit by the n nearest bullets spent in that tick. */
function scoreKeeper(world: World, scored: Meetings): () => void {
  let spentBefore = new Map<Volley, number>();
  const hullBefore = new Map<number, number>();
  let lastTick = world.tick;
  return () => {
    if (world.tick === lastTick) return;
    lastTick = world.tick;
    const spent: (Point & { key: string })[] = [];
    for (const [volley, bits] of spentBefore) {
      for (let index = 0; index < volley.count; index++) {
        if (!isSpent(volley.spent ^ bits, index)) continue;
        spent.push({ key: `${volley.id} ${index}`, ...bulletPosition(volley, index, volley.offset) });
      }
    }
    spentBefore = new Map(world.volleys.map((volley) => [volley, volley.spent]));
    for (const ship of world.ships) {
      const hits = Math.round((hullBefore.get(ship.id) ?? ship.hp) - ship.hp);
      hullBefore.set(ship.id, ship.hp);
      if (hits > spent.length) throw new Error("Something other than a bullet has hurt a ship.");
      const nearest = spent.toSorted((a, b) => distance(a, ship) - distance(b, ship));
      for (const { key } of nearest.slice(0, hits)) scored.set(`${ship.id} ${key}`, world.tick);
    }
  };
}

/** Knows only what is drawn. As the eye does, it joins each frame to the one before with a straight line. */
function eyewitness(seen: Meetings, drawn: Set<string>): (scene: Scene, seat: number) => void {
  const isNear = (bullet: BulletView, ship: Point): boolean => magnitude(bullet.x - ship.x, bullet.y - ship.y) < 300;
  let offsetsBefore = new Map<string, Offset>();
  return (scene, seat) => {
    const self = scene.ships.find(({ id }) => id === seat);
    if (!self) return;
    const offsets = new Map<string, Offset>();
    for (const bullet of scene.bullets) {
      if (bullet.seat !== 0 || !isNear(bullet, self)) continue;
      const key = `${seat} ${bullet.volley} ${bullet.index}`;
      const to = { x: bullet.x - self.x, y: bullet.y - self.y, tick: scene.tick, ticksToLaunch: bullet.ticksToLaunch };
      const from = fromLaunch(offsetsBefore.get(key) ?? to, to);
      offsets.set(key, to);
      if (magnitude(to.x, to.y) < NEAR_UNITS) drawn.add(`${key} ${Math.ceil(scene.tick)}`);
      const touches = firstContact(from.x, from.y, to.x, to.y, bullet.radius + self.radius) !== MISS;
      const canHit = bullet.ticksToLaunch === 0 && !self.dashing;
      if (touches && canHit && !seen.has(key)) seen.set(key, scene.tick);
    }
    offsetsBefore = offsets;
  };
}

/** A waiting bullet is drawn as harmless, so the line between two frames counts only from its launch. */
function fromLaunch(from: Offset, to: Offset): Point {
  const share = from.ticksToLaunch > 0 ? Math.min(1, from.ticksToLaunch / Math.abs(to.tick - from.tick)) : 0;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
