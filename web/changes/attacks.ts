import { type BulletView, type Scene, type Telegraph, TICKS_PER_SECOND } from "../../src/client/index.ts";
import { distance } from "../geometry.ts";
import { type Change, matched } from "./change.ts";

/** How far from its course a bullet may turn up and still be the same one. */
const SAME_BULLET_DISTANCE = 40;
/** A bullet this young counts as just fired. On a slow link, another player's is first seen this late. */
const FRESH_TICKS = 15;
/** More than this vanish at once only when an effect clears them. */
const MAX_HITS = 40;

export function attackChanges(before: Scene, after: Scene): Change[] {
  const ticks = after.tick - before.tick;
  return [
    ...landed(before.zones, after.zones, ticks).map((zone): Change => ({ type: "zoneLanded", zone })),
    ...landed(before.beams, after.beams, ticks).map((beam): Change => ({ type: "beamLanded", beam })),
    ...bulletChanges(before, after),
  ];
}

/** One that does not linger can land and vanish between two frames. One that vanishes early was cancelled. */
function landed<T extends Telegraph & { id: string }>(before: readonly T[], after: readonly T[], ticks: number): T[] {
  return matched(before, after).flatMap(([was, now]) => {
    const hasLanded = now ? now.progress >= 1 : was !== undefined && was.ticksToLand <= ticks;
    return hasLanded && (was?.progress ?? 0) < 1 ? (now ?? was ?? []) : [];
  });
}

function bulletChanges(before: Scene, after: Scene): Change[] {
  const ticks = Math.abs(after.tick - before.tick);
  const [old, now] = [flying(before), flying(after)];
  const gone = [...old].flatMap(([key, bullet]) => (now.has(key) ? [] : bullet));
  const come = [...now].flatMap(([key, bullet]) => (old.has(key) ? [] : bullet));
  // A shot that the server confirms, or a homing one on its next course, has a new id.
  const isSame = (a: BulletView, b: BulletView): boolean =>
    a.kind === b.kind &&
    a.seat === b.seat &&
    distance(a, b) < SAME_BULLET_DISTANCE + (Math.hypot(a.vx, a.vy) * ticks) / TICKS_PER_SECOND;
  const stopped = gone.length > MAX_HITS ? [] : gone.filter(({ ticksLeft }) => ticksLeft > ticks + 1);
  const fired = come.filter((bullet) => ageOf(bullet) < FRESH_TICKS && !stopped.some((was) => isSame(was, bullet)));
  const volleys = new Map(fired.toReversed().map((bullet) => [volleyOf(bullet, after), bullet]));
  const hits = stopped.filter((was) => !come.some((bullet) => isSame(was, bullet)));
  return [
    ...Array.from(volleys.values(), (bullet): Change => ({ type: "volleyFired", bullet })),
    ...hits.map((bullet): Change => ({ type: "bulletHit", bullet })),
  ];
}

function flying(scene: Scene): Map<string, BulletView> {
  const launched = scene.bullets.filter(({ ticksToLaunch }) => ticksToLaunch <= 0);
  return new Map(launched.map((bullet) => [`${volleyOf(bullet, scene)} ${bullet.index}`, bullet]));
}

/** A predicted shot has no id, so its seat and launch tick identify it. */
function volleyOf(bullet: BulletView, { tick }: Scene): string {
  return bullet.volley || `${bullet.seat} at ${Math.round(tick - ageOf(bullet))}`;
}

function ageOf({ kind, ticksLeft }: BulletView): number {
  return kind.lifeTicks - ticksLeft;
}
