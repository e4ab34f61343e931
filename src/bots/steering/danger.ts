import {
  angleTo,
  atan2,
  type BeamPath,
  beamReaches,
  type Circle,
  distance,
  firstContact,
  isInside,
  MISS,
  type Mover,
  magnitude,
  nearestInside,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
  sin,
  TICKS_PER_SECOND,
  turnBetween,
  type Walls,
} from "../../motion/index.ts";
import { ALLY_SEAT } from "../../schema/index.ts";
import { type Scene, type ShipView, wallsIn, type ZoneView, zoneCovers } from "../../view/index.ts";
import { isMelee } from "../queries/kit.ts";
import { adviceFor } from "../queries/party.ts";
import type { Skill } from "../skill.ts";
import { riskToleranceOf } from "./risk-tolerance.ts";
import {
  pathFromNow,
  type Shot,
  samplesOf,
  shrunk,
  stoppedByWalls,
  straightened,
  widened,
  ZONE_MARGIN,
  type ZoneSample,
} from "./threats.ts";

// The weight of each kind of danger. A bullet that is about to hit is 1.
const BODY_WEIGHT = 0.7;
const TERRAIN_WEIGHT = 0.25;
const BEAM_WEIGHT = 1.6;
const ZONE_WEIGHT = 2;
const AURA_WEIGHT = 0.5;

const BULLET_MARGIN = 10;
const BODY_MARGIN = 45;
/** With a short weapon it only keeps from touching a body, and counts on stopping short of one. */
const MELEE_BODY_MARGIN = 10;
const MELEE_BODY_SECONDS = 0.25;
/** A zone that has landed is judged by where the ship will be after this long. */
const LIVE_ZONE_SECONDS = 0.35;
/** It does not count on holding one course for longer than this. */
const MAX_PLAN_SECONDS = 1.5;
const BEAM_SAMPLES = 4;

const NEVER_SECONDS = Number.POSITIVE_INFINITY;

/** A straight course that a ship might take. Only zones can hit it for the first `safeSeconds`. */
export interface Flight extends Mover {
  safeSeconds: number;
}

/** When something will hit a ship, and the way to face it. */
export interface ComingHit {
  tick: number;
  bearing: number;
}

/** The threats that are near enough to matter to one ship, and what each course would run into. */
export class Dangers {
  readonly #scene: Scene;
  readonly #self: ShipView;
  readonly #foresight: number;
  readonly #riskTolerance: number;
  readonly #bodyMargin: number;
  readonly #bodySeconds: number;
  readonly #bullets: Shot[];
  readonly #bodies: (Circle & Mover)[];
  readonly #terrain: Circle[];
  readonly #zones: ZoneView[];
  readonly #movingZones: ZoneSample[][];
  readonly #cover: Circle[];
  readonly #beams: BeamPath[];
  readonly #walls: Walls | undefined;

  /** `leap` is how far from the ship a flight may start. */
  constructor(scene: Scene, self: ShipView, { foresightSeconds, readsCurves }: Skill, leap = 0) {
    const canReach = (thing: Circle, speed: number): boolean =>
      distance(self, thing) - leap < thing.radius + self.radius + BODY_MARGIN + (self.speed + speed) * foresightSeconds;
    this.#scene = scene;
    this.#self = self;
    this.#walls = wallsIn(scene);
    this.#foresight = foresightSeconds;
    this.#riskTolerance = riskToleranceOf(self);
    [this.#bodyMargin, this.#bodySeconds] = isMelee(self)
      ? [MELEE_BODY_MARGIN, MELEE_BODY_SECONDS]
      : [BODY_MARGIN, foresightSeconds];
    this.#bullets = scene.bullets
      .filter((bullet) => bullet.seat === 0 && canReach(bullet, magnitude(bullet.vx, bullet.vy)))
      .map((bullet) => (readsCurves ? straightened(bullet, foresightSeconds / 2) : bullet))
      .map((bullet) => (this.#walls ? stoppedByWalls(bullet, foresightSeconds, this.#walls) : bullet));
    const sought = [...adviceFor(scene, self, "go"), ...adviceFor(scene, self, "use")].map(({ on }) => on);
    this.#bodies = scene.enemies.filter(
      (enemy) =>
        canReach(enemy, magnitude(enemy.vx, enemy.vy)) &&
        !sought.includes(enemy.id) &&
        !this.#walls?.blocksSight(self, enemy),
    );
    this.#terrain = scene.obstacles.filter((obstacle) => canReach(obstacle, 0));
    this.#beams = scene.beams.filter((beam) => beam.seat === 0).map(pathFromNow);
    const zones = scene.zones.filter(
      ({ advice, seat, follow, to }) =>
        advice === "avoid" && seat !== ALLY_SEAT && follow !== self.id && to?.id !== self.id,
    );
    const isNear = (zone: ZoneView): boolean =>
      distance(self, zone) - leap < zone.reach + self.speed * MAX_PLAN_SECONDS;
    this.#zones = zones.filter((zone) => !zone.rates && !zone.to && isNear(zone)).map(widened);
    this.#movingZones = zones
      .filter(({ rates, to }) => rates || to)
      .map((zone) => samplesOf(scene, zone))
      .filter((samples) => samples.some(({ zone }) => isNear(zone)));
    this.#cover = zones.some(({ needsSight }) => needsSight) ? scene.obstacles.map(shrunk) : [];
  }

  /** The total danger along a flight. Sooner hits weigh more. */
  along(flight: Flight): number {
    let danger = 0;
    for (const bullet of this.#bullets)
      danger += this.#urgency(this.#secondsToBullet(flight, bullet)) / this.#riskTolerance;
    for (const body of this.#bodies) {
      danger +=
        BODY_WEIGHT * this.#urgency(this.#secondsToContact(flight, body, this.#bodyMargin, 0, this.#bodySeconds));
    }
    for (const beam of this.#beams) danger += BEAM_WEIGHT * this.#beamExposure(flight, beam);
    for (const zone of this.#zones) danger += this.#exposure(flight, zone);
    for (const samples of this.#movingZones) danger += this.#movingExposure(flight, samples);
    const ahead = this.positionAfter(flight, 0.3);
    for (const obstacle of this.#terrain) {
      if (distance(ahead, obstacle) < obstacle.radius + this.#self.radius) danger += TERRAIN_WEIGHT;
    }
    return danger;
  }

  /** Whether a bullet, a beam or a zone that has yet to land would get it this soon. */
  isHitWithin(flight: Flight, seconds: number): boolean {
    const ticks = seconds * TICKS_PER_SECOND;
    const body = { radius: this.#self.radius, ...this.positionAfter(flight, seconds) };
    return (
      this.#bullets.some((bullet) => this.#secondsToBullet(flight, bullet) <= seconds) ||
      this.#beams.some((beam) => beam.startTick <= ticks && beamReaches(beam, ticks, body, this.#walls)) ||
      this.#zones.some(
        (zone) => zone.ticksToLand > 0 && zone.ticksToLand <= ticks && this.#exposure(flight, zone) > 0,
      ) ||
      this.#movingZones.some((samples) =>
        samples.some((moment) => moment.ticks <= ticks && this.#covers(moment.zone, body)),
      )
    );
  }

  /** The first hit that the flight would take. What lingers on the ground has no moment to be blocked at. */
  firstHit(flight: Flight): ComingHit | undefined {
    let [soonest, bearing] = [this.#foresight, Number.NaN];
    const consider = (seconds: number, from: () => number): void => {
      if (seconds < soonest) [soonest, bearing] = [seconds, from()];
    };
    for (const bullet of this.#bullets)
      consider(this.#secondsToBullet(flight, bullet, 0), () => atan2(-bullet.vy, -bullet.vx));
    for (const body of this.#bodies)
      consider(this.#secondsToContact(flight, body, 0, 0, this.#bodySeconds), () => angleTo(flight, body));
    for (const beam of this.#beams) {
      const seconds = beam.startTick * SECONDS_PER_TICK;
      const body = { radius: this.#self.radius, ...this.positionAfter(flight, seconds) };
      if (beamReaches(beam, beam.startTick, body, this.#walls)) consider(seconds, () => angleTo(body, beam));
    }
    const landing = this.#zones.filter(({ ticksToLand, ticksLeft }) => ticksToLand > 0 || ticksLeft === 0);
    for (const { ticks, zone } of [
      ...landing.map((one) => ({ ticks: one.ticksToLand, zone: one })),
      ...this.#movingZones.flat(),
    ]) {
      const spot = this.positionAfter(flight, ticks * SECONDS_PER_TICK);
      if (this.#covers(zone, spot)) consider(ticks * SECONDS_PER_TICK, () => angleTo(spot, zone));
    }
    return soonest < this.#foresight ? { tick: this.#scene.tick + soonest * TICKS_PER_SECOND, bearing } : undefined;
  }

  positionAfter({ x, y, vx, vy }: Flight, seconds: number): Point {
    const end = nearestInside(this.#scene.bounds, x + vx * seconds, y + vy * seconds, this.#self.radius);
    return this.#walls ? this.afterStep({ x, y }, end) : end;
  }

  /** Where it gets on its way between two points, sliding along walls. */
  afterStep(from: Point, to: Point): Point {
    return this.#walls?.slideTo(from, to, this.#self.radius, false) ?? to;
  }

  /** From 0 for a miss to 1 for a hit right now. */
  #urgency(seconds: number): number {
    return seconds === NEVER_SECONDS ? 0 : 1 - (0.7 * seconds) / this.#foresight;
  }

  #secondsToBullet(flight: Flight, bullet: Shot, margin = BULLET_MARGIN): number {
    const untilSeconds = Math.min(this.#foresight, bullet.ticksLeft * SECONDS_PER_TICK);
    return this.#secondsToContact(flight, bullet, margin, bullet.ticksToLaunch * SECONDS_PER_TICK, untilSeconds);
  }

  /** `other` sets off after `waitSeconds`. */
  #secondsToContact(
    flight: Flight,
    other: Circle & Mover,
    margin: number,
    waitSeconds: number,
    toSeconds: number,
  ): number {
    const fromSeconds = Math.max(waitSeconds, flight.safeSeconds);
    if (toSeconds <= fromSeconds) return NEVER_SECONDS;
    const start = fromSeconds > 0 ? this.positionAfter(flight, fromSeconds) : flight;
    const end = this.positionAfter(flight, toSeconds);
    const contact = firstContact(
      other.x + other.vx * (fromSeconds - waitSeconds) - start.x,
      other.y + other.vy * (fromSeconds - waitSeconds) - start.y,
      other.x + other.vx * (toSeconds - waitSeconds) - end.x,
      other.y + other.vy * (toSeconds - waitSeconds) - end.y,
      other.radius + this.#self.radius + margin,
    );
    return contact === MISS ? NEVER_SECONDS : fromSeconds + contact * (toSeconds - fromSeconds);
  }

  /** The share of a few moments ahead at which the beam would be on it. */
  #beamExposure(flight: Flight, beam: BeamPath): number {
    const span = Math.min(beam.endTick - beam.startTick, this.#foresight * TICKS_PER_SECOND);
    const radius = this.#self.radius + ZONE_MARGIN;
    let hits = 0;
    for (let sample = 1; sample <= BEAM_SAMPLES; sample++) {
      const tick = beam.startTick + (span * sample) / BEAM_SAMPLES;
      if (tick * SECONDS_PER_TICK < flight.safeSeconds) continue;
      const { x, y } = this.positionAfter(flight, Math.min(MAX_PLAN_SECONDS, tick * SECONDS_PER_TICK));
      if (beamReaches(beam, tick, { x, y, radius }, this.#walls)) hits++;
    }
    return hits / BEAM_SAMPLES;
  }

  #exposure(flight: Flight, zone: ZoneView): number {
    const isLive = zone.ticksToLand === 0;
    const seconds = isLive ? LIVE_ZONE_SECONDS : Math.min(MAX_PLAN_SECONDS, zone.ticksToLand * SECONDS_PER_TICK);
    const spot = this.positionAfter(flight, seconds);
    if (!this.#covers(zone, spot)) return 0;
    // It can stop in the hole of a ring, which the whole course would overshoot.
    if (zone.shape === "ring" && !this.#covers(zone, this.positionAfter(flight, seconds / 2))) return 0;
    // With no course that gets it out in time, nearer the way out is still better.
    return (
      (isLive && zone.follow !== 0 ? AURA_WEIGHT / this.#riskTolerance : ZONE_WEIGHT) * (1 + this.#depth(zone, spot))
    );
  }

  /** Being caught at all counts, and more so if it is soon, for long or deep inside. */
  #movingExposure(flight: Flight, samples: readonly ZoneSample[]): number {
    let caught = 0;
    let soonest = 0;
    samples.forEach(({ ticks, zone }, index) => {
      const spot = this.positionAfter(flight, Math.min(MAX_PLAN_SECONDS, ticks * SECONDS_PER_TICK));
      if (!this.#covers(zone, spot)) return;
      caught += (1 + this.#depth(zone, spot)) / samples.length;
      soonest = Math.max(soonest, 1 - (0.7 * index) / samples.length);
    });
    return ZONE_WEIGHT * (soonest + caught);
  }

  #covers(zone: ZoneView, { x, y }: Point): boolean {
    return zoneCovers(zone, { x, y, radius: this.#self.radius }, this.#cover, this.#walls);
  }

  /** How far a spot inside a zone is from safety, as a share of the zone's reach. */
  #depth(zone: ZoneView, spot: Point): number {
    const outward = distance(zone, spot);
    const aside = Math.abs(turnBetween(zone.angle, angleTo(zone, spot)));
    const beyond = pointAt(zone, angleTo(zone, spot), zone.reach);
    // The far edge is no way out if it lies behind a wall.
    const isOpen = isInside(this.#scene.bounds, beyond.x, beyond.y, 0) && !this.#walls?.blocksSight(spot, beyond);
    const pastEdge = isOpen ? zone.reach - outward : zone.reach;
    const otherWay = {
      circle: zone.reach,
      ring: outward - zone.span,
      cone: outward * sin(Math.min(Math.PI / 2, zone.span / 2 - aside)),
      line: zone.span / 2 - outward * sin(aside),
    }[zone.shape];
    return (Math.min(pastEdge, otherWay) + (zone.byEdge ? this.#self.radius : 0)) / zone.reach;
  }
}
