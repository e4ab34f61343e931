import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type Bounds,
  distance,
  firstContact,
  flightOffset,
  isInside,
  MISS,
  NO_CONTROLS,
  obstacleAt,
  stepShip,
  TERRAIN_REACH,
  Terrain,
  turnBetween,
} from "../../src/motion/index.ts";

const within = (reach: number) => fc.integer({ min: -reach, max: reach });
const still = { driftX: 0, driftY: 0, driftTicks: 0 };

test("firstContact gives the share of a segment before it touches", () => {
  expect(firstContact(-10, 3, 10, 3, 5)).toBeCloseTo(0.3);
  expect(firstContact(1, 1, 90, 0, 5)).toBe(0);
  const misses = [
    firstContact(-10, 6, 10, 6, 5),
    firstContact(-10, 0, -6, 0, 5),
    firstContact(6, 0, 9, 0, 5),
    firstContact(6, 0, 6, 0, 5),
  ];
  expect(misses).toEqual([MISS, MISS, MISS, MISS]);
});

test("turnBetween takes the short way round", () => {
  expect([turnBetween(3, -3), turnBetween(0, 7), turnBetween(1, 0)]).toEqual([2 * Math.PI - 6, 7 - 2 * Math.PI, -1]);
});

test("a flight's offset follows from its speed, acceleration, turn and wave", () => {
  const straight = {
    radius: 1,
    lifeTicks: 99,
    speed: 100,
    acceleration: 0,
    finalSpeed: 100,
    turn: 0,
    waveAmplitude: 0,
    waveFrequency: 0,
  };
  const afterTwoSeconds = (flight: object) => Object.values(flightOffset({ ...straight, ...flight }, 60));
  expect(afterTwoSeconds({ acceleration: 100, finalSpeed: 200 })).toEqual([350, 0]);
  expect(afterTwoSeconds({ acceleration: -200, finalSpeed: -100 })).toEqual([-100, 0]);
  expect(afterTwoSeconds({ turn: -Math.PI / 4 })).toEqual([
    expect.closeTo(400 / Math.PI),
    expect.closeTo(-400 / Math.PI),
  ]);
  expect(afterTwoSeconds({ waveAmplitude: 30, waveFrequency: 3 / 8 })).toEqual([200, -30]);
});

test("a floater swings out and back once a period", () => {
  const floater = { x: 10, y: 20, radius: 5, driftX: 100, driftY: -50, driftTicks: 40 };
  expect([10, 30].map((tick) => obstacleAt(floater, tick))).toEqual([
    { x: 110, y: -30 },
    { x: -90, y: 70 },
  ]);
});

test("the terrain grid finds every obstacle within its reach", () => {
  const obstacle = fc.record({
    x: within(8000),
    y: within(8000),
    radius: fc.nat(400),
    driftX: within(320),
    driftY: within(320),
    driftTicks: fc.constant(50),
  });
  fc.assert(
    fc.property(obstacle, fc.nat(50), within(180), (piece, tick, degrees) => {
      const { x, y } = obstacleAt(piece, tick);
      const [reach, angle] = [piece.radius + TERRAIN_REACH - 0.01, (degrees * Math.PI) / 180];
      return new Terrain([piece]).near(x + reach * Math.cos(angle), y + reach * Math.sin(angle)).includes(piece);
    }),
  );
});

test("terrain that a sweep meets is never ruled out, at the world's edge and beyond it too", () => {
  const corner = fc.constantFrom(0, -8000, 8000, 9000);
  const rock = fc.record({
    x: within(150),
    y: within(150),
    radius: fc.nat(80),
    driftX: within(90),
    driftY: within(90),
  });
  let met = 0;
  fc.assert(
    fc.property(corner, rock, within(100), within(100), fc.nat(50), (at, piece, dx, dy, tick) => {
      const terrain = new Terrain([{ ...piece, x: at + piece.x, y: at + piece.y, driftTicks: 50 }]);
      const [from, to] = [
        { x: at + dx, y: at + dy },
        { x: at, y: at },
      ];
      if (!terrain.sweep(from, to, 10, tick)) return true;
      met++;
      return terrain.mayReach(to.x, to.y, 10 + distance(from, to));
    }),
    { numRuns: 2000 },
  );
  expect(met).toBeGreaterThan(100);
  expect(new Terrain([{ x: 0, y: 0, radius: 50, ...still }]).mayReach(100, 0, 40)).toBe(false);
});

test("whatever its speed and controls, a ship ends each step inside the bounds and outside a rock", () => {
  const handling = { radius: 20, speed: 300, acceleration: 2400, dashSpeed: 900, dashTicks: 6, dashCooldownTicks: 9 };
  const rock = { x: 100, y: 0, radius: 60, ...still };
  const terrain = new Terrain([rock]);
  const input = fc.record({ moveX: within(1), moveY: within(1), dash: fc.boolean() });
  const shapes = fc.constantFrom("circle", "rect");
  fc.assert(
    fc.property(shapes, within(3000), within(3000), fc.array(input, { minLength: 30 }), (shape, vx, vy, inputs) => {
      const bounds: Bounds = { shape, x: 50, y: -20, halfWidth: 250, halfHeight: 200 };
      const ship = { x: 0, y: 0, vx, vy, pullX: 0, pullY: 0, dashEndTick: 0, dashReadyTick: 0 };
      return inputs.every((controls, tick) => {
        stepShip(ship, { ...NO_CONTROLS, ...controls }, handling, { tick, bounds, terrain, speedFactor: 1 });
        return isInside(bounds, ship.x, ship.y, 19.999) && distance(ship, rock) > 79.999;
      });
    }),
  );
});
