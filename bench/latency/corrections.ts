import { type Scene, type ShipView, wallsIn } from "../../src/client/index.ts";
import { isInside, normalAt } from "../../src/motion/index.ts";
import { quantile } from "../../src/statistics.ts";
import { casting, gap, roam, scrapeTerrain, scrapeWalls, shuttle } from "./drivers.ts";
import type { Figure } from "./figure.ts";
import { type Driver, type FightOrder, pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const SECONDS = 24;
/** Within this, a ship counts as being at a wall or an obstacle. */
const CONTACT_UNITS = 10;

interface Course {
  name: string;
  fights: Omit<FightOrder, "seed">[];
  driver(seed: string, seat: number): Driver;
  /** Only patches that find the ship in this situation are samples, so easy ones cannot water down the rest. */
  counts(scene: Scene, self: ShipView): boolean;
  /** So are those that follow, up to the one that confirms it. */
  untilConfirmed?: boolean;
  seconds?: number;
}

const isAtWall = ({ bounds }: Scene, { x, y, radius }: ShipView): boolean =>
  !isInside(bounds, x, y, radius + CONTACT_UNITS);

const COURSES: readonly Course[] = [
  {
    name: "in free flight",
    fights: [{ mode: "arena", boss: "square", players: 4 }],
    driver: (seed) => roam(seed, 900),
    counts: (scene, self) => !isAtWall(scene, self),
  },
  {
    name: "along walls",
    fights: ["square", "round"].map((boss) => ({ mode: "arena", boss, players: 2 })),
    driver: scrapeWalls,
    counts: isAtWall,
  },
  {
    name: "around terrain",
    fights: [{ mode: "field", players: 4 }],
    driver: (seed, seat) => scrapeTerrain(seed, seat % 2 === 0 ? "rock" : "floater"),
    counts: ({ obstacles }, self) => obstacles.some((obstacle) => gap(self, obstacle) < CONTACT_UNITS),
  },
];

/** Within this of a door's middle, a ship counts as going through it. */
const DOORWAY_UNITS = 80;

const MAP_COURSES: readonly Course[] = [
  {
    name: "along map walls",
    fights: [{ mode: "maze", players: 4 }],
    driver: (seed) => roam(seed, Number.POSITIVE_INFINITY),
    counts: (scene, { x, y, radius }) =>
      (wallsIn(scene)?.near(x, y, radius + CONTACT_UNITS) ?? []).some(
        (wall) => normalAt(wall, x, y).gap < radius + CONTACT_UNITS,
      ),
    untilConfirmed: true,
    seconds: 40,
  },
  {
    name: "through doors",
    fights: [{ mode: "doors", players: 4 }],
    driver: shuttle,
    counts: (_, { x, y }) => Math.hypot(x, y) < DOORWAY_UNITS,
    untilConfirmed: true,
    seconds: 40,
  },
];

const KIT_COURSES: readonly Course[] = Object.entries({
  "of a lunge": "lunger",
  "of a blink": "blinker",
  "of a charging walk": "archer",
}).map(([name, ship]) => ({
  name,
  fights: [{ mode: "arena", boss: "square", players: 4, ship }],
  driver: casting,
  // A blink is over within its tick, and shows only as a cooldown that has just begun.
  counts: (_, { slots: [slot] = [] }) =>
    slot !== undefined && (slot.cast !== undefined || slot.ticksLeft >= slot.cooldownTicks - 1),
  untilConfirmed: true,
  seconds: 40,
}));

export function measureMapCorrections(rig: Rig): Promise<Figure[]> {
  return Promise.all(MAP_COURSES.map((course) => measure(rig, course)));
}

export function measureKitCorrections(rig: Rig): Promise<Figure[]> {
  return Promise.all(KIT_COURSES.map((course) => measure(rig, course)));
}

/** How far each patch moves the own ship from where it had been predicted. */
export function measureCorrections(rig: Rig): Promise<Figure[]> {
  return Promise.all(COURSES.map((course) => measure(rig, course)));
}

async function measure(
  rig: Rig,
  { name, fights, driver, counts, untilConfirmed = false, seconds = SECONDS }: Course,
): Promise<Figure> {
  const corrections: number[] = [];
  const started = await Promise.all(fights.map((order, index) => rig.startFight({ ...order, seed: `field${index}` })));
  for (const [index, session] of started.flatMap(({ sessions }) => sessions).entries()) {
    const steer = driver(`${name} ${index}`, index);
    let isCounting = false;
    let lastTick = Number.NEGATIVE_INFINITY;
    rig.drive(session, (scene, seat) => {
      if (scene.ships.some((ship) => ship.id === seat && counts(scene, ship))) lastTick = scene.tick;
      isCounting = scene.tick === lastTick || (untilConfirmed && session.state.tick <= lastTick);
      return steer(scene, seat);
    });
    session.on("change", () => {
      if (isCounting) corrections.push(session.stats.predictionError);
    });
  }
  await pass(WARM_UP_SECONDS);
  corrections.length = 0;
  await pass(seconds);
  return {
    name: `Own-ship correction ${name}, p99`,
    value: quantile(corrections, 0.99, "nearestRank"),
    unit: "units",
    target: { under: 2 },
    samples: corrections.length,
    sampleName: "patches",
    minSamples: 500,
    detail: `${corrections.filter((units) => units >= 2).length} of 2 or more, largest ${quantile(corrections, 1, "nearestRank").toFixed(1)}`,
  };
}
