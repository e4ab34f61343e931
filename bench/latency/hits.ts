import type { BulletView, Scene } from "../../src/client/index.ts";
import { bulletPosition, distance, firstContact, isSpent, MISS, type Point } from "../../src/motion/index.ts";
import type { Volley } from "../../src/sim/attacks/volleys.ts";
import type { World } from "../../src/sim/world.ts";
import { roam } from "./drivers.ts";
import { type Figure, shareOf } from "./figure.ts";
import { pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const SECONDS = 50;
const ROOMS = 2;
/** Both sides go on recording for this long, so that a hit at the very end can find its twin. */
const RUN_OUT_SECONDS = 1;

/** The tick at which each bullet first met each ship, by `seat volley index`. */
type Meetings = Map<string, number>;

/** Where a bullet is drawn from the ship, in one frame. */
type Offset = Point & Pick<BulletView, "ticksToLaunch"> & { tick: number };

/** Whether the bullets that hit a ship are the very ones that its player saw touch it. */
export async function measureHits(rig: Rig): Promise<Figure[]> {
  const rooms = await Promise.all(Array.from({ length: ROOMS }, (_, room) => watchRoom(rig, `hits${room}`)));
  const figure = (name: string, sampleName: string, agreements: boolean[]): Figure =>
    shareOf(name, sampleName, agreements, 99, 500);
  return [
    figure(
      "Hits scored that the player saw",
      "hits",
      rooms.flatMap(({ wasSeen }) => wasSeen),
    ),
    figure(
      "Hits seen that the server scored",
      "overlaps",
      rooms.flatMap(({ wasScored }) => wasScored),
    ),
  ];
}

async function watchRoom(rig: Rig, seed: string): Promise<{ wasSeen: boolean[]; wasScored: boolean[] }> {
  const { sessions, world } = await rig.startFight({ mode: "arena", boss: "gunner", players: 4, seed });
  const scored: Meetings = new Map();
  const seen: Meetings = new Map();
  rig.afterEachStep(scoreKeeper(world, scored));
  for (const session of sessions) {
    const [steer, look] = [roam(`${seed} ${session.seat}`, 900), eyewitness(seen)];
    rig.drive(session, (scene, seat) => {
      look(scene, seat);
      return steer(scene, seat);
    });
  }
  await pass(WARM_UP_SECONDS);
  const firstTick = world.tick;
  await pass(SECONDS);
  const lastTick = world.tick;
  await pass(RUN_OUT_SECONDS);
  const findIn = (meetings: Meetings, others: Meetings): boolean[] =>
    [...meetings].filter(([, tick]) => tick > firstTick && tick <= lastTick).map(([key]) => others.has(key));
  return { wasSeen: findIn(scored, seen), wasScored: findIn(seen, scored) };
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
function eyewitness(seen: Meetings): (scene: Scene, seat: number) => void {
  const isNear = (bullet: BulletView, ship: Point): boolean => distance(bullet, ship) < 300;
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
