import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, exp, log, magnitude, sin } from "../../src/sim/index.ts";
import { MATHS, sampleArguments } from "../support/maths.ts";

const OURS = { sin, cos, atan2, exp, log };
const MANY = { numRuns: 20_000 };

/** `fc.double` favours tiny values, so half of these are spread evenly. */
const within = (reach: number) =>
  fc.oneof(
    fc.double({ min: -reach, max: reach, noNaN: true }),
    fc.noBias(fc.maxSafeInteger()).map((whole) => (whole / Number.MAX_SAFE_INTEGER) * reach),
  );

/** At most two floats apart, and of the same sign even at zero. */
function isNear(actual: number, expected: number): boolean {
  if (expected === 0 || !Number.isFinite(expected)) return Object.is(actual, expected);
  const [a, b] = new BigInt64Array(Float64Array.of(actual, expected).buffer);
  return Math.abs(Number(a - b)) <= 2;
}

test.each([
  ["sin", 7],
  ["sin", 1e6],
  ["cos", 7],
  ["cos", 1e6],
  ["exp", 2],
  ["exp", 750],
  ["log", 3],
  ["log", Number.MAX_VALUE],
] as const)("%s is within two floats of Math's, up to %d", (name, reach) => {
  fc.assert(
    fc.property(within(reach), (x) => isNear(OURS[name](x), Math[name](x))),
    MANY,
  );
});

test.each([5000, Number.MAX_VALUE])("atan2 is within two floats of Math's, up to %d", (reach) => {
  fc.assert(
    fc.property(within(reach), within(reach), (y, x) => isNear(atan2(y, x), Math.atan2(y, x))),
    MANY,
  );
});

test("sin and cos keep their precision at quarter turns, where one of them is all but 0", () => {
  const angles = Array.from({ length: 2001 }, (_, index) => ((index - 1000) * Math.PI) / 2);
  expect(angles.filter((x) => !isNear(sin(x), Math.sin(x)) || !isNear(cos(x), Math.cos(x)))).toEqual([]);
});

test("a huge angle gives a point on the unit circle, as exact as the angle is", () => {
  fc.assert(
    fc.property(fc.oneof(within(1e12), within(Number.MAX_VALUE)), (x) => {
      const error = magnitude(sin(x) - Math.sin(x), cos(x) - Math.cos(x));
      return Math.abs(magnitude(sin(x), cos(x)) - 1) < 1e-15 && error <= (2 + Math.abs(x)) * Number.EPSILON;
    }),
    MANY,
  );
});

test("zeros, infinities, NaN, axes and diagonals give exactly what Math gives", () => {
  const edges = [0, -0, Infinity, -Infinity, NaN];
  for (const name of ["sin", "cos", "exp", "log"] as const)
    expect(edges.map(OURS[name]), name).toEqual(edges.map(Math[name]));
  for (const y of [...edges, 1, -1])
    for (const x of [...edges, 1, -1]) expect(atan2(y, x), `atan2(${y}, ${x})`).toBe(Math.atan2(y, x));
  expect([sin(Math.PI / 2), cos(Math.PI), log(1), log(-1)]).toEqual([1, -1, 0, NaN]);
});

test("exp and log reach both ends of the floats", () => {
  expect([exp(-745.2), exp(-745), exp(709.79)]).toEqual([0, Number.MIN_VALUE, Infinity]);
  expect(isNear(exp(709.78), Math.exp(709.78))).toBe(true);
  expect([Number.MIN_VALUE, Number.MAX_VALUE].filter((x) => !isNear(log(x), Math.log(x)))).toEqual([]);
});

test("no bit of any result changes, since replays depend on them", () => {
  const sample = sampleArguments();
  const digests = MATHS.map((name) => {
    const results = sample.map(([a, b]) => OURS[name](a, b));
    return `${name} ${createHash("sha256").update(results.join()).digest("hex").slice(0, 16)}`;
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "sin 4699318c39ca161e",
      "cos 24785cff29d53098",
      "atan2 bcc8c19dcbd6bc58",
      "exp 6a643980bd10c10e",
      "log c4b052af29ca1e02",
    ]
  `);
});
