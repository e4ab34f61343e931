import { expect, test } from "vitest";
import { max, ofMeasured, quantile, slope, spreadOf, wilson } from "../src/statistics.ts";

test("Wilson intervals have their textbook values", () => {
  const near = (low: number, high: number) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
  expect([wilson(8, 10), wilson(0, 10), wilson(10, 10)]).toMatchObject([
    near(0.49, 0.943),
    near(0, 0.2775),
    near(0.7225, 1),
  ]);
});

test.each([
  ["interpolated", 2.5],
  ["nearestRank", 2],
  ["nextRank", 3],
] as const)("by the method %s, the median of 1, 2, 3 and 10 is %d", (method, median) => {
  expect(quantile([10, 1, 2, 3], 0.5, method)).toBe(median);
  expect(quantile([1, Number.POSITIVE_INFINITY], 1, method)).toBe(Number.POSITIVE_INFINITY);
  expect(quantile([], 0.5, method)).toBeNaN();
});

test("a spread has the median and both ends", () => {
  expect(spreadOf([10, 1, 2, 3])).toEqual({ median: 2.5, min: 1, max: 10 });
});

test("what was not measured is passed over, and never becomes 0", () => {
  expect([ofMeasured(max, [-2, undefined]), ofMeasured(max, [undefined])]).toEqual([-2, undefined]);
  const points = [1, 2, 4].map((x) => ({ x, y: 7 - 3 * x }));
  expect([slope(points), slope(points.slice(2)), slope([])]).toEqual([expect.closeTo(-3), undefined, undefined]);
});
