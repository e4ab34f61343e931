import {
  angleTo,
  type BeamPath,
  beamTouches,
  type Circle,
  distance,
  firstContact,
  flightOffset,
  isInside,
  MISS,
  type Mover,
  magnitude,
  nearestInside,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
  TICKS_PER_SECOND,
  turnBetween,
  zoneContains,
} from "../motion/index.ts";
import type { BeamView, BulletView, Scene, ShipView, ZoneView } from "../view/index.ts";
import type { Skill } from "./skill.ts";

// What each kind of trouble weighs. A bullet that is about to hit is 1.
const BODY_WEIGHT = 0.7;
const TERRAIN_WEIGHT = 0.25;
const BEAM_WEIGHT = 1.6;
const ZONE_WEIGHT = 2;
const AURA_WEIGHT = 0.5;

const BULLET_MARGIN = 10;
const BODY_MARGIN = 45;
const ZONE_MARGIN = 30;
const CONE_MARGIN = 0.2;
/** A zone that has landed is judged by where the ship will be after this long. */
const LIVE_ZONE_SECONDS = 0.35;
/** It does not count on holding one course for longer than this. */
const MAX_PLAN_SECONDS = 1.5;
const BEAM_SAMPLES = 4;

type Shot = Circle & Mover & Pick<BulletView, "ticksToLaunch" | "ticksLeft">;

/** The threats that are near enough to matter to one ship, and what each course would run into. */
export class Dangers {
  readonly #scene: Scene;
  readonly #self: ShipView;
  readonly #foresight: number;
  readonly #bullets: Shot[];
  readonly #bodies: (Circle & Mover)[];
  readonly #terrain: Circle[];
  readonly #zones: ZoneView[];
  readonly #beams: BeamPath[];

  constructor(scene: Scene, self: ShipView, { foresightSeconds, readsCurves }: Skill) {
    const canReach = (thing: Circle, speed: number): boolean =>
      distance(self, thing) < thing.radius + self.radius + BODY_MARGIN + (self.speed + speed) * foresightSeconds;
    this.#scene = scene;
    this.#self = self;
    this.#foresight = foresightSeconds;
    this.#bullets = scene.bullets
      .filter((bullet) => bullet.seat === 0 && canReach(bullet, magnitude(bullet.vx, bullet.vy)))
      .map((bullet) => (readsCurves ? straightened(bullet, foresightSeconds / 2) : bullet));
    this.#bodies = scene.enemies.filter((enemy) => canReach(enemy, magnitude(enemy.vx, enemy.vy)));
    this.#terrain = scene.obstacles.filter((obstacle) => canReach(obstacle, 0));
    this.#beams = scene.beams.filter((beam) => beam.seat === 0).map(pathFromNow);
    this.#zones = scene.zones
      .filter(
        (zone) =>
          zone.advice === "avoid" &&
          zone.follow !== self.id &&
          distance(self, zone) < zone.reach + self.speed * MAX_PLAN_SECONDS,
      )
      .map(widened);
  }

  /** What flying at this velocity risks, of the things that a dash passes through. */
  dashable(velocity: Point): number {
    let danger = 0;
    for (const bullet of this.#bullets) {
      const waitSeconds = bullet.ticksToLaunch * SECONDS_PER_TICK;
      const untilSeconds = Math.min(this.#foresight, bullet.ticksLeft * SECONDS_PER_TICK);
      danger += this.#collision(velocity, bullet, BULLET_MARGIN, waitSeconds, untilSeconds);
    }
    for (const body of this.#bodies)
      danger += BODY_WEIGHT * this.#collision(velocity, body, BODY_MARGIN, 0, this.#foresight);
    for (const beam of this.#beams) danger += BEAM_WEIGHT * this.#burn(velocity, beam);
    return danger;
  }

  /** What it risks from zones and terrain. */
  grounded(velocity: Point): number {
    let danger = 0;
    for (const zone of this.#zones) danger += this.#exposure(velocity, zone);
    const ahead = this.positionAfter(velocity, 0.3);
    for (const obstacle of this.#terrain) {
      if (distance(ahead, obstacle) < obstacle.radius + this.#self.radius) danger += TERRAIN_WEIGHT;
    }
    return danger;
  }

  positionAfter(velocity: Point, seconds: number): Point {
    const { x, y, radius } = this.#self;
    return nearestInside(this.#scene.bounds, x + velocity.x * seconds, y + velocity.y * seconds, radius);
  }

  /** From 0 for a miss to 1 for a hit right now. */
  #collision(velocity: Point, other: Circle & Mover, margin: number, fromSeconds: number, toSeconds: number): number {
    if (toSeconds <= fromSeconds) return 0;
    const start = fromSeconds > 0 ? this.positionAfter(velocity, fromSeconds) : this.#self;
    const end = this.positionAfter(velocity, toSeconds);
    const seconds = toSeconds - fromSeconds;
    const contact = firstContact(
      other.x - start.x,
      other.y - start.y,
      other.x + other.vx * seconds - end.x,
      other.y + other.vy * seconds - end.y,
      other.radius + this.#self.radius + margin,
    );
    return contact === MISS ? 0 : 1 - (0.7 * (fromSeconds + contact * seconds)) / this.#foresight;
  }

  /** The share of a few moments ahead at which the beam would be on it. */
  #burn(velocity: Point, beam: BeamPath): number {
    const span = Math.min(beam.endTick - beam.startTick, this.#foresight * TICKS_PER_SECOND);
    const radius = this.#self.radius + ZONE_MARGIN;
    let burnt = 0;
    for (let sample = 1; sample <= BEAM_SAMPLES; sample++) {
      const tick = beam.startTick + (span * sample) / BEAM_SAMPLES;
      const { x, y } = this.positionAfter(velocity, Math.min(MAX_PLAN_SECONDS, tick * SECONDS_PER_TICK));
      if (beamTouches(beam, tick, { x, y, radius })) burnt++;
    }
    return burnt / BEAM_SAMPLES;
  }

  #exposure(velocity: Point, zone: ZoneView): number {
    const isLive = zone.ticksToLand === 0;
    const seconds = isLive ? LIVE_ZONE_SECONDS : Math.min(MAX_PLAN_SECONDS, zone.ticksToLand * SECONDS_PER_TICK);
    const spot = this.positionAfter(velocity, seconds);
    if (!zoneContains(zone, zone, spot)) return 0;
    // It can stop in the hole of a ring, which the whole course would overshoot.
    if (zone.shape === "ring" && !zoneContains(zone, zone, this.positionAfter(velocity, seconds / 2))) return 0;
    // With no course that gets it out in time, nearer the way out is still better.
    return (isLive && zone.follow !== 0 ? AURA_WEIGHT : ZONE_WEIGHT) * (1 + this.#depth(zone, spot));
  }

  /** How far a spot inside a zone is from safety, as a share of the zone's reach. */
  #depth(zone: ZoneView, spot: Point): number {
    const outward = distance(zone, spot);
    const aside = Math.abs(turnBetween(zone.angle, angleTo(zone, spot)));
    const beyond = pointAt(zone, angleTo(zone, spot), zone.reach);
    // The far edge is no way out if it lies behind a wall.
    const pastEdge = isInside(this.#scene.bounds, beyond.x, beyond.y, 0) ? zone.reach - outward : zone.reach;
    const otherWay = {
      circle: zone.reach,
      ring: outward - zone.span,
      cone: outward * Math.sin(Math.min(Math.PI / 2, zone.span / 2 - aside)),
      line: zone.span / 2 - outward * Math.sin(aside),
    }[zone.shape];
    return Math.min(pastEdge, otherWay) / zone.reach;
  }
}

/** Ticks count from now. */
function pathFromNow({ x, y, angle, turn, length, width, ticksToLand, ticksLeft }: BeamView): BeamPath {
  return { x, y, angle, turn, length, width, startTick: ticksToLand, endTick: ticksLeft };
}

function widened(zone: ZoneView): ZoneView {
  const spanMargin = { circle: 0, ring: -ZONE_MARGIN, cone: CONE_MARGIN, line: 2 * ZONE_MARGIN }[zone.shape];
  return { ...zone, reach: zone.reach + ZONE_MARGIN, span: zone.span + spanMargin };
}

/** Gives a bullet that turns, waves or changes speed the velocity that it will average over the next `seconds`. */
function straightened(bullet: BulletView, seconds: number): Shot {
  const { kind, x, y, radius, ticksToLaunch, ticksLeft } = bullet;
  if (kind.turn === 0 && kind.acceleration === 0 && kind.waveAmplitude === 0) return bullet;
  const age = Math.max(0, kind.lifeTicks - ticksLeft);
  const now = flightOffset(kind, age);
  const later = flightOffset(kind, age + seconds * TICKS_PER_SECOND);
  const launchAngle = Math.atan2(bullet.vy, bullet.vx) - angleTo(now, flightOffset(kind, age + 1));
  const velocity = pointAt({ x: 0, y: 0 }, launchAngle + angleTo(now, later), distance(now, later) / seconds);
  return { x, y, vx: velocity.x, vy: velocity.y, radius, ticksToLaunch, ticksLeft };
}
