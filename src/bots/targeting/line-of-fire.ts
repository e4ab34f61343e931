import {
  angleTo,
  type Circle,
  distance,
  FULL_TURN,
  firstContact,
  isInside,
  MISS,
  type Mover,
  type Point,
  pointAt,
} from "../../motion/index.ts";
import { type AdviceView, bodyById, type Scene, type ShipView, wallsIn } from "../../view/index.ts";
import { shotsOf, weaponRange } from "../queries/kit.ts";
import { adviceFor } from "../queries/party.ts";
import { beforeWall } from "../queries/walls.ts";

/** A body, or a spot that advice names. */
export type Target = Circle &
  Mover & { id: number; facing?: number; immune?: boolean; untargetable?: boolean | undefined };

const SPARE_MARGIN = 20;
/** In radians. Allows for a bot's aim being off. */
const SPARE_ANGLE = 0.06;
const SIDESTEPS = 12;

export function subjectOf(scene: Scene, { on, x, y, radius }: AdviceView): Target {
  return bodyById(scene, on) ?? { id: 0, x, y, radius, vx: 0, vy: 0 };
}

/** What a ship's shots should not run into. */
export class LineOfFire {
  readonly spared: Target[];
  /** Only in a fight with solid bodies or advice. In any other, circling clears a pillar soon enough. */
  readonly obstacles: Scene["obstacles"];
  readonly #scene: Scene;
  readonly #self: ShipView;

  constructor(scene: Scene, self: ShipView) {
    this.#scene = scene;
    this.#self = self;
    this.spared = adviceFor(scene, self, "spare")
      .filter(({ on }) => on !== self.id)
      .map((advice) => subjectOf(scene, advice));
    this.obstacles = scene.advice?.length || scene.obstacles.some(({ body }) => body) ? scene.obstacles : [];
  }

  isClear(from: Point, target: Target): boolean {
    if (this.spared.length > 0 && this.endangers(from, angleTo(from, target))) return false;
    if (this.isWalledOff(from, target)) return false;
    if (this.obstacles.length === 0) return true;
    const edge = pointAt(target, angleTo(target, from), target.radius);
    const { radius } = shotsOf(this.#self).bullet;
    return !this.obstacles.some(
      (obstacle) => obstacle.body !== target.id && crosses(from, edge, obstacle, obstacle.radius + radius),
    );
  }

  /** Whether a map's wall would stop a shot. */
  isWalledOff(from: Point, target: Target): boolean {
    const walls = wallsIn(this.#scene);
    if (!walls) return false;
    const edge = pointAt(target, angleTo(target, from), Math.min(target.radius, distance(from, target)));
    return !walls.isClear(from, edge, shotsOf(this.#self).bullet.radius + 1, true) || walls.blocksSight(from, target);
  }

  /** Whether a shot could hit something that is to be spared, on its way or after a miss. */
  endangers(from: Point, aim: number): boolean {
    if (this.spared.length === 0) return false;
    const { bullet, count, spread } = shotsOf(this.#self);
    const range = weaponRange(this.#self);
    return this.spared.some((body) => {
      const gap = distance(from, body);
      const isInstant = bullet.lifeTicks === 0;
      if (isInstant && gap > range + body.radius + SPARE_MARGIN) return false;
      const seconds = isInstant ? 0 : gap / Math.max(1, bullet.speed);
      const scatter = gap * (SPARE_ANGLE + (count > 1 ? spread / 2 : 0)) + bullet.waveAmplitude;
      const reach = body.radius + bullet.radius + SPARE_MARGIN + scatter;
      const end = pointAt(from, aim, range);
      const later = { x: body.x + body.vx * seconds, y: body.y + body.vy * seconds };
      return crosses(from, end, body, reach) || crosses(from, end, later, reach);
    });
  }

  /** The spot with a clear shot that is the least way round the target, at this range or nearer. */
  clearSpot(target: Target, range: number): Point | undefined {
    const bearing = angleTo(target, this.#self);
    const { radius } = this.#self;
    for (const reach of [range, (range + target.radius) / 2]) {
      for (let step = 0; step <= 2 * SIDESTEPS; step++) {
        const turn = (Math.ceil(step / 2) * (step % 2 === 0 ? 1 : -1) * FULL_TURN) / (2 * SIDESTEPS);
        const spot = beforeWall(this.#scene, target, pointAt(target, bearing + turn, reach), radius);
        if (isInside(this.#scene.bounds, spot.x, spot.y, radius) && this.isClear(spot, target)) return spot;
      }
    }
    return undefined;
  }
}

export function crosses(from: Point, to: Point, { x, y }: Point, reach: number): boolean {
  return firstContact(from.x - x, from.y - y, to.x - x, to.y - y, reach) !== MISS;
}
