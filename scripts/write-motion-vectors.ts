import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { VECTORS_FILE } from "../src/conformance/kit.ts";
import * as motion from "../src/motion/index.ts";
import { type AbilityData, abilityWith, linkAbility, PRESS_CASES, playPresses } from "./slot-vectors.ts";
import { CORNER, WALL_CASES, WALL_FORMULAS, wallsOf } from "./wall-vectors.ts";

type DrivenShip = motion.ShipMotion & motion.Driven;
type Aiming = Pick<motion.Controls, "aim" | "aimDistance" | "ally">;
type Ally = motion.Point & { id: number };
type Cooldown = Pick<motion.Slot<unknown, unknown>, "charges" | "cooldownTicks" | "readyTick" | "comboEndTick">;

interface Flight<Ship = motion.ShipMotion> {
  ship: Ship;
  handling: motion.Handling;
  bounds: motion.Bounds;
  obstacles: motion.Obstacle[];
  walls?: motion.Segment[];
  speedFactor: number;
  /** The tick of the first input. Each further one is a tick later. */
  tick: number;
  inputs: Pick<motion.Controls, "moveX" | "moveY" | "aim" | "dash">[];
}

/** Each formula as the file states it: JSON arguments in, JSON out. A miss is `null`, and a range of 0 is any. */
export const FORMULAS = {
  turnBetween: motion.turnBetween,
  firstContact: (...args: Parameters<typeof motion.firstContact>): number | null => {
    const contact = motion.firstContact(...args);
    return contact === motion.MISS ? null : contact;
  },
  courseOf: motion.courseOf,
  extrapolate: motion.extrapolate,
  boundsAt: motion.boundsAt,
  isInside: motion.isInside,
  nearestInside: motion.nearestInside,
  obstacleAt: (obstacle: motion.Obstacle, tick: number): motion.Point => {
    const { x, y } = motion.obstacleAt(obstacle, tick);
    return { x, y };
  },
  flightOffset: motion.flightOffset,
  bulletPosition: motion.bulletPosition,
  isSpent: motion.isSpent,
  fan: motion.fan,
  beamAngleAt: motion.beamAngleAt,
  beamTouches: motion.beamTouches,
  zoneContains: motion.zoneContains,
  zoneTouches: motion.zoneTouches,
  zoneAt: motion.zoneAt,
  lineBetween: motion.lineBetween,
  blocksSight: motion.blocksSight,
  meterAt: motion.meterAt,
  restrict: motion.restrict,
  stackedFactor: motion.stackedFactor,
  stepShip: (flight: Flight): motion.ShipMotion[] => fly(flight, motion.stepShip),
  stepOrDrive: (flight: Flight<DrivenShip>): DrivenShip[] => fly(flight, motion.stepOrDrive),
  startDrive: (ship: DrivenShip, vx: number, vy: number, ticks: number, tick: number): DrivenShip => {
    const driven = { ...ship };
    motion.startDrive(driven, vx, vy, ticks, tick);
    return driven;
  },
  destination: (from: motion.Point, angle: number, reach: number, goal: motion.Point | null): motion.Point =>
    motion.destination(from, angle, reach, goal ?? undefined),
  velocityTo: motion.velocityTo,
  aimedPoint: (ship: motion.Point, input: Aiming, range: number, bounds: motion.Bounds): motion.Point =>
    motion.aimedPoint(ship, { ...motion.NO_CONTROLS, ...input }, range || Number.POSITIVE_INFINITY, bounds),
  aimedAlly: (allies: Ally[], ship: motion.Point, input: Aiming, range: number, bounds: motion.Bounds): Ally | null =>
    motion.aimedAlly(allies, ship, { ...motion.NO_CONTROLS, ...input }, range || Number.POSITIVE_INFINITY, bounds) ??
    null,
  castTimes: (ability: AbilityData, tick: number): motion.CastTimes =>
    motion.castTimes(linkAbility([ability], 0), ability.press, tick),
  chargeAt: (telegraphTicks: number, castTick: number, tick: number): number =>
    motion.chargeAt({ ability: { telegraphTicks }, startTick: castTick }, tick),
  chargesAt: (slot: Cooldown, tick: number): number => motion.chargesAt(asSlot(slot), tick),
  ticksToWait: (slot: Cooldown, tick: number): number => motion.ticksToWait(asSlot(slot), tick),
  canAfford: (costs: motion.Cost[], meters: Record<string, number>): boolean =>
    motion.canAfford(costs, (name) => meters[name] ?? 0),
  pressSlot: playPresses,
  ...WALL_FORMULAS,
};

function fly<Ship extends motion.ShipMotion>(
  { ship, handling, bounds, obstacles, walls, speedFactor, tick, inputs }: Flight<Ship>,
  stepper: (ship: Ship, controls: motion.Controls, handling: motion.Handling, around: motion.Surroundings) => void,
): Ship[] {
  const moving = { ...ship };
  const around = { bounds, terrain: new motion.Terrain(obstacles), walls: walls && wallsOf(walls), speedFactor };
  return inputs.map((input, step) => {
    stepper(moving, { ...motion.NO_CONTROLS, ...input }, handling, { ...around, tick: tick + step });
    return { ...moving };
  });
}

function asSlot(cooldown: Cooldown): motion.Slot<number, unknown> {
  const idle = { repeats: false, isBlocked: false, cast: undefined, isPressUsed: false, isQueued: false };
  return { ability: 0, combo: 1, ...idle, ...cooldown };
}

const RECT: motion.Bounds = { shape: "rect", x: 100, y: -50, halfWidth: 400, halfHeight: 300 };
const CIRCLE: motion.Bounds = { shape: "circle", x: 100, y: -50, halfWidth: 400, halfHeight: 400 };
const ROCK = { x: 160, y: -40, radius: 45, driftX: 0, driftY: 0, driftTicks: 0 };
const FLOATER = { ...ROCK, driftX: -60, driftY: 25, driftTicks: 420 };
const VOLLEY = { x: 40, y: -25, angle: 0.5, stepX: 44, stepY: -10, stepAngle: 0.25, count: 8 };
const BEAM = { x: 10, y: 20, angle: 0, turn: 6, length: 900, width: 30, startTick: 100, endTick: 130 };
const STRAIGHT = {
  radius: 8,
  lifeTicks: 150,
  speed: 300,
  acceleration: 0,
  finalSpeed: 0,
  turn: 0,
  waveAmplitude: 0,
  waveFrequency: 0,
};
const BULLETS: motion.BulletFlight[] = [
  {},
  { acceleration: 400, finalSpeed: 700 },
  { acceleration: -300, finalSpeed: -250 },
  { turn: -0.8 },
  { waveAmplitude: 40, waveFrequency: 1.3 },
  { turn: 0.6, acceleration: -100, finalSpeed: 120, waveAmplitude: 25, waveFrequency: 0.7 },
].map((changes) => ({ ...STRAIGHT, ...changes }));
const ZONES: motion.ZoneArea[] = [
  { shape: "circle", angle: 0, reach: 120, span: 0 },
  { shape: "ring", angle: 0, reach: 200, span: 90 },
  { shape: "cone", angle: 3, reach: 200, span: 1.2 },
  { shape: "line", angle: 0.7, reach: 300, span: 60 },
];
const points = (...pairs: [number, number][]): motion.Point[] => pairs.map(([x, y]) => ({ x, y }));
const AROUND_BOUNDS = points([120, 0], [482, -50], [470, 220], [-900, -700]);
const AROUND_ZONES = points([10, 20], [110, 100], [-130, -10], [-20, 120], [400, 350]);
const AROUND_ZONE_EDGES = points([0, 20], [140, 20], [90, 20], [-90, 125], [-200, 40], [250, 222], [400, 350]);
const FROM = { x: 60, y: -50 };
const ALLIES = points([60, -50], [250, -40], [60, 270], [-340, -50]).map((point, index) => ({
  id: index + 1,
  ...point,
}));
const COOLDOWNS: Cooldown[] = [
  { charges: 1, cooldownTicks: 30, readyTick: 130, comboEndTick: 0 },
  { charges: 3, cooldownTicks: 30, readyTick: 185, comboEndTick: 0 },
  { charges: 1, cooldownTicks: 30, readyTick: 130, comboEndTick: 100 },
];
const EVERY_BUTTON = 2 ** motion.BUTTONS.length - 1;

function flight(
  input: Partial<Flight["inputs"][number]>,
  ship: Partial<motion.ShipMotion>,
  rest: Partial<Flight> = {},
): [Flight] {
  return [
    {
      ship: { x: 60, y: -50, vx: 0, vy: 0, pullX: 0, pullY: 0, dashEndTick: 0, dashReadyTick: 0, ...ship },
      handling: { radius: 18, speed: 320, acceleration: 2400, dashSpeed: 900, dashTicks: 6, dashCooldownTicks: 75 },
      ...{ bounds: RECT, obstacles: [], speedFactor: 1, tick: 10, ...rest },
      inputs: Array.from({ length: 9 }, () => ({ moveX: 0, moveY: 0, aim: 0, dash: false, ...input })),
    },
  ];
}

function drive(
  driveX: number,
  driveY: number,
  ...[input, ship, rest]: Parameters<typeof flight>
): [Flight<DrivenShip>] {
  const [plain] = flight(input, ship, rest);
  return [{ ...plain, ship: { ...plain.ship, driveX, driveY, driveEndTick: 14 } }];
}

function cross<A, B, const Args>(as: readonly A[], bs: readonly B[], toArgs: (a: A, b: B) => Args): Args[] {
  return as.flatMap((a) => bs.map((b) => toArgs(a, b)));
}

const CASES: { [Name in keyof typeof FORMULAS]: Readonly<Parameters<(typeof FORMULAS)[Name]>>[] } = {
  turnBetween: cross([0.2, 3], [1, -3, 20], (from, to) => [from, to]),
  firstContact: cross([-100, 10, 60], [0, 20, 40], (x, y) => [x, y, x + 90, y - 5, 26]),
  courseOf: [200, 201, 439, 1000].map((tick) => [{ x: 250, y: -90, vx: -190, vy: 40, courseTickLow: 200 }, tick]),
  extrapolate: [100, 107.5].map((tick) => [{ x: 250, y: -90, vx: -190, vy: 45, courseTick: 100 }, tick]),
  boundsAt: cross([RECT, CIRCLE], [0, 30, 337.5, 930, 2000], (bounds, tick) => [
    { ...bounds, startScale: 2, startTick: 30, lockTick: 930 },
    tick,
  ]),
  isInside: cross([RECT, CIRCLE], AROUND_BOUNDS, (bounds, { x, y }) => [bounds, x, y, 18]),
  nearestInside: [18, 350].flatMap((inset) =>
    cross([RECT, CIRCLE], AROUND_BOUNDS, (bounds, { x, y }) => [bounds, x, y, inset]),
  ),
  obstacleAt: cross([ROCK, FLOATER], [0, 61.5, 1000], (obstacle, tick) => [obstacle, tick]),
  flightOffset: cross(BULLETS, [0, 7.5, 100], (bullet, ageTicks) => [bullet, ageTicks]),
  bulletPosition: cross([0, 7], points([0, 0], [300, -35]), (index, offset) => [VOLLEY, index, offset]),
  isSpent: cross([5, 0x8000_0000], [0, 1, 31], (spent, index) => [spent, index]),
  fan: [1, 2, 5].map((count) => [{ x: 30, y: 40 }, -1.2, count, 0.4]),
  beamAngleAt: [90, 112.5, 140].map((tick) => [BEAM, tick]),
  beamTouches: cross([100, 101, 102], points([500, 45], [800, 100], [700, 310], [990, 20]), (tick, point) => [
    BEAM,
    tick,
    { ...point, radius: 18 },
  ]),
  zoneContains: cross(ZONES, AROUND_ZONES, (zone, point) => [zone, { x: 10, y: 20 }, point]),
  zoneTouches: cross(ZONES, AROUND_ZONE_EDGES, (zone, point) => [zone, { x: 10, y: 20 }, { ...point, radius: 18 }]),
  zoneAt: [80, -100].flatMap((growth) =>
    cross(ZONES, [90, 112.5, 200], (zone, tick) => [
      { ...zone, x: 10, y: 20 },
      { landTick: 100, growth, vx: 60, vy: -30, turn: 0.5 },
      tick,
    ]),
  ),
  lineBetween: AROUND_ZONES.map((to) => [{ x: 10, y: 20 }, to, 24]),
  blocksSight: cross(
    points([0, -40], [150, -30]),
    points([400, -40], [400, 100], [100, -40], [170, -40]),
    (from, to) => [{ x: 160, y: -40, radius: 45 }, from, to],
  ),
  meterAt: cross([0, 12, -20], [90, 112.5, 1000], (perSecond, tick) => [
    { min: -10, max: 100, value: 40, tick: 100, perSecond },
    tick,
  ]),
  restrict: [0, 1, 2, 4, 8, 15].map((disables) => [
    motion.withButtons({ moveX: 1, moveY: -0.5, aim: 2, aimDistance: 90, ally: 2 }, EVERY_BUTTON),
    disables,
  ]),
  stackedFactor: cross([0.8, 1.5], [1, 2, 6], (factor, stacks) => [factor, stacks]),
  stepShip: [
    flight({ moveX: 1, moveY: -1 }, {}),
    flight({ moveX: 0.25, moveY: 0.5 }, { pullX: -90, pullY: 30 }, { speedFactor: 0.6 }),
    flight({}, { vx: 500, vy: -120 }),
    flight({ moveX: -1, moveY: 0.5, dash: true }, {}),
    flight({ aim: 2, dash: true }, { dashReadyTick: 12 }),
    flight({ moveX: 1, dash: true }, { vx: 200 }, { speedFactor: 0 }),
    flight({ moveX: 1, moveY: 1 }, { x: 460, y: 190, vx: 220, vy: 220 }),
    flight({ moveX: 1 }, { x: 380, y: 180, vx: 320 }, { bounds: CIRCLE }),
    flight({ moveX: 1 }, { vx: 320 }, { obstacles: [ROCK, { ...ROCK, x: 110, y: -140 }] }),
    flight({ moveX: 1 }, { vx: 320 }, { obstacles: [FLOATER] }),
    flight({ moveX: 1, moveY: 0.3, dash: true }, {}, { walls: CORNER }),
  ],
  stepOrDrive: [
    drive(-1200, 300, {}, {}),
    drive(600, 0, { moveY: 1 }, { pullX: -90, pullY: 30 }, { speedFactor: 0.6 }),
    drive(600, 0, { moveX: -1, dash: true }, {}),
    drive(6000, 0, { moveX: 1 }, {}, { obstacles: [ROCK] }),
    drive(3000, 3000, {}, {}, { bounds: CIRCLE }),
    drive(5000, -900, {}, {}, { walls: CORNER }),
  ],
  startDrive: cross([900, 9000], [0, 15], (vx, dashEndTick) => [
    drive(0, 0, {}, { dashEndTick })[0].ship,
    vx,
    -400,
    6,
    10,
  ]),
  destination: [null, ...points([100, 0], [-900, 400])].map((goal) => [FROM, 0.5, 300, goal]),
  velocityTo: [1, 9].map((ticks) => [FROM, { x: 200, y: 30 }, ticks]),
  aimedPoint: cross([0, 120, 5000], [0, 250], (aimDistance, range) => [FROM, { aim: 0.3, aimDistance }, range, RECT]),
  aimedAlly: [
    ...cross(
      [0, 3, 4, 9],
      [0, 300],
      (ally, range): Parameters<typeof FORMULAS.aimedAlly> => [
        ALLIES,
        FROM,
        { aim: 1.5, aimDistance: 280, ally },
        range,
        RECT,
      ],
    ),
    [ALLIES, FROM, { aim: 0, aimDistance: 0, ally: 0 }, 300, RECT],
    [ALLIES.slice(1), FROM, { aim: 0, aimDistance: 0, ally: 0 }, 100, RECT],
  ],
  castTimes: cross(motion.PRESSES, [false, true], (press, endless) => [
    abilityWith({ press, endless, telegraphTicks: 6, sustainTicks: endless ? 0 : 9 }),
    100,
  ]),
  chargeAt: cross([0, 30], [100, 112.5, 200], (telegraphTicks, tick) => [telegraphTicks, 100, tick]),
  chargesAt: cross(COOLDOWNS.slice(0, 2), [100, 125, 130, 200], (slot, tick) => [slot, tick]),
  ticksToWait: cross(COOLDOWNS, [100, 101, 130], (slot, tick) => [slot, tick]),
  canAfford: cross([0, 60], [29.9, 29.9995, 32], (perSecond, mana) => [
    [{ meter: "mana", amount: 30, perSecond }],
    { mana },
  ]),
  pressSlot: PRESS_CASES,
  ...WALL_CASES,
};

/** One vector a line, so that a change shows as one line of a diff. */
export function vectorsText(): string {
  const sections = Object.entries(CASES).map(([name, cases]) => {
    const formula = FORMULAS[name as keyof typeof FORMULAS] as (...args: readonly unknown[]) => unknown;
    const lines = cases.map((args) => `    ${JSON.stringify({ args, result: formula(...args) })}`);
    return `  "${name}": [\n${lines.join(",\n")}\n  ]`;
  });
  return `{\n${sections.join(",\n")}\n}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(VECTORS_FILE, vectorsText());
  console.log(`Wrote ${VECTORS_FILE}.`);
}
