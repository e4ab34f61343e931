import {
  angleTo,
  atan2,
  type BeamPath,
  type Circle,
  distance,
  flightOffset,
  lineBetween,
  type Mover,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
  TICKS_PER_SECOND,
  type Walls,
} from "../../motion/index.ts";
import { type BeamView, type BulletView, bodyById, type Scene, type ZoneView, zoneAhead } from "../../view/index.ts";

// Attacks in the form that a bot plans around. Each is worked out once, and then tried against every course.

export const ZONE_MARGIN = 30;
const CONE_MARGIN = 0.2;
const COVER_SHARE = 0.7;
const SAMPLED_TICKS = 36;
const SAMPLE_STEP_TICKS = 2;

export type Shot = Circle & Mover & Pick<BulletView, "ticksToLaunch" | "ticksLeft">;

/** Ticks count from now. */
export function pathFromNow(beam: BeamView): BeamPath {
  const { x, y, angle, turn, width, ticksToLand, ticksLeft, fullLength: length = beam.length } = beam;
  return { x, y, angle, turn, length, width, startTick: ticksToLand, endTick: ticksLeft };
}

export function widened(zone: ZoneView): ZoneView {
  const spanMargin = { circle: 0, ring: -ZONE_MARGIN, cone: CONE_MARGIN, line: 2 * ZONE_MARGIN }[zone.shape];
  return { ...zone, reach: zone.reach + ZONE_MARGIN, span: zone.span + spanMargin };
}

/** An obstacle with a safety margin, so that the edge of its shadow does not count as cover. */
export function shrunk({ x, y, radius }: Circle): Circle {
  return { x, y, radius: radius * COVER_SHARE };
}

/** A zone as it will be in `ticks`. */
export interface ZoneSample {
  ticks: number;
  zone: ZoneView;
}

/** A tether, or a zone that grows, travels or turns, at each of its next live moments. */
export function samplesOf(scene: Scene, zone: ZoneView): ZoneSample[] {
  const near = bodyById(scene, zone.follow);
  const far = zone.to && bodyById(scene, zone.to.id);
  const samples: ZoneSample[] = [];
  const lastTick = Math.min(zone.ticksLeft, zone.ticksToLand + SAMPLED_TICKS);
  for (let ticks = zone.ticksToLand; ticks <= lastTick; ticks += SAMPLE_STEP_TICKS) {
    const seconds = Math.min(ticks, SAMPLED_TICKS) * SECONDS_PER_TICK;
    const moved = ({ x, y, vx, vy }: Mover): Point => ({ x: x + vx * seconds, y: y + vy * seconds });
    const place = near && (far ? lineBetween(moved(near), moved(far), zone.span) : moved(near));
    samples.push({ ticks, zone: widened({ ...zoneAhead(zone, ticks), ...place }) });
  }
  return samples;
}

/** Gives a bullet that turns, waves or changes speed the velocity that it will average over the next `seconds`. */
export function straightened(bullet: BulletView, seconds: number): Shot {
  const { kind, x, y, radius, ticksToLaunch, ticksLeft } = bullet;
  if (kind.turn === 0 && kind.acceleration === 0 && kind.waveAmplitude === 0) return bullet;
  const age = Math.max(0, kind.lifeTicks - ticksLeft);
  const now = flightOffset(kind, age);
  const later = flightOffset(kind, age + seconds * TICKS_PER_SECOND);
  const launchAngle = atan2(bullet.vy, bullet.vx) - angleTo(now, flightOffset(kind, age + 1));
  const velocity = pointAt({ x: 0, y: 0 }, launchAngle + angleTo(now, later), distance(now, later) / seconds);
  return { x, y, vx: velocity.x, vy: velocity.y, radius, ticksToLaunch, ticksLeft };
}

/** With its life cut short at the wall that it will meet, if it meets one this soon. */
export function stoppedByWalls(shot: Shot, seconds: number, walls: Walls): Shot {
  const { x, y, vx, vy, radius, ticksLeft, ticksToLaunch } = shot;
  const met = walls.sweep(x, y, x + vx * seconds, y + vy * seconds, radius, true);
  return met
    ? { ...shot, ticksLeft: Math.min(ticksLeft, ticksToLaunch + (met.contact * seconds) / SECONDS_PER_TICK) }
    : shot;
}
