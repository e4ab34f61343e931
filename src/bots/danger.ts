import {
  beamTouches,
  type Circle,
  distance,
  firstContact,
  MISS,
  type Mover,
  magnitude,
  nearestInside,
  type Point,
  SECONDS_PER_TICK,
  TICKS_PER_SECOND,
  zoneContains,
} from "../motion/index.ts";
import type { BeamView, BulletView, Scene, ShipView, ZoneView } from "../view/index.ts";

// What each kind of trouble weighs. A bullet that is about to hit is 1.
const BODY_WEIGHT = 0.7;
const TERRAIN_WEIGHT = 0.25;
const BEAM_WEIGHT = 1.6;
const ZONE_WEIGHT = 2;
const AURA_WEIGHT = 0.5;

const BULLET_MARGIN = 10;
const BODY_MARGIN = 45;
const ZONE_MARGIN = 30;
/** It does not count on holding one course for longer than this. */
const MAX_PLAN_SECONDS = 1.5;
const BEAM_SAMPLES = 4;

/** The threats that are near enough to matter to one ship, and what each course would run into. */
export class Dangers {
  readonly #scene: Scene;
  readonly #self: ShipView;
  readonly #foresight: number;
  readonly #bullets: BulletView[];
  readonly #bodies: (Circle & Mover)[];
  readonly #terrain: Circle[];
  readonly #zones: ZoneView[];
  readonly #beams: BeamView[];

  constructor(scene: Scene, self: ShipView, foresightSeconds: number) {
    const canReach = (thing: Circle, speed: number): boolean =>
      distance(self, thing) < thing.radius + self.radius + BODY_MARGIN + (self.speed + speed) * foresightSeconds;
    this.#scene = scene;
    this.#self = self;
    this.#foresight = foresightSeconds;
    this.#bullets = scene.bullets.filter(
      (bullet) => bullet.seat === 0 && canReach(bullet, magnitude(bullet.vx, bullet.vy)),
    );
    this.#bodies = scene.enemies.filter((enemy) => canReach(enemy, magnitude(enemy.vx, enemy.vy)));
    this.#terrain = scene.obstacles.filter((obstacle) => canReach(obstacle, 0));
    this.#beams = scene.beams.filter((beam) => beam.seat === 0);
    this.#zones = scene.zones.filter(
      (zone) =>
        zone.advice === "avoid" &&
        zone.follow !== self.id &&
        distance(self, zone) < zone.reach + self.speed * MAX_PLAN_SECONDS,
    );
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
  #burn(velocity: Point, beam: BeamView): number {
    const path = { ...beam, startTick: beam.ticksToLand, endTick: beam.ticksLeft };
    const span = Math.min(beam.ticksLeft - beam.ticksToLand, this.#foresight * TICKS_PER_SECOND);
    let burnt = 0;
    for (let sample = 1; sample <= BEAM_SAMPLES; sample++) {
      const tick = beam.ticksToLand + (span * sample) / BEAM_SAMPLES;
      const spot = this.positionAfter(velocity, Math.min(MAX_PLAN_SECONDS, tick * SECONDS_PER_TICK));
      if (beamTouches(path, tick, { ...spot, radius: this.#self.radius + ZONE_MARGIN })) burnt++;
    }
    return burnt / BEAM_SAMPLES;
  }

  #exposure(velocity: Point, zone: ZoneView): number {
    const isLive = zone.ticksToLand === 0;
    const seconds = isLive ? this.#foresight / 2 : Math.min(MAX_PLAN_SECONDS, zone.ticksToLand * SECONDS_PER_TICK);
    const spot = this.positionAfter(velocity, seconds);
    const spanMargin = { circle: 0, ring: -ZONE_MARGIN, cone: 0.2, line: 2 * ZONE_MARGIN }[zone.shape];
    const area = {
      shape: zone.shape,
      angle: zone.angle,
      reach: zone.reach + ZONE_MARGIN,
      span: zone.span + spanMargin,
    };
    if (!zoneContains(area, zone, spot)) return 0;
    // With no course that gets it out in time, nearer the way out is still better.
    const outward = distance(zone, spot) / area.reach;
    const depth = zone.shape === "ring" && outward < (1 + zone.span / zone.reach) / 2 ? outward : 1 - outward;
    return (isLive && zone.follow !== 0 ? AURA_WEIGHT : ZONE_WEIGHT) * (1 + depth);
  }
}
