import { expect, test } from "vitest";
import { FAULT_KINDS, isCrash, MOMENTS, planFaults } from "../../chaos/faults/plan.ts";

const LEASE_MS = 2000;

test("a seed decides the faults", () => {
  expect(planFaults("a", 50, LEASE_MS)).toEqual(planFaults("a", 50, LEASE_MS));
  expect(planFaults("a", 50, LEASE_MS)).not.toEqual(planFaults("b", 50, LEASE_MS));
});

test("a plan has every kind and moment, and overlaps that stop short of a third crash", () => {
  const bursts = planFaults("a", 100, LEASE_MS);
  const faults = bursts.flat();
  expect(faults).toHaveLength(100);
  expect(new Set(faults.map(({ kind }) => kind))).toEqual(new Set(FAULT_KINDS));
  expect(new Set(faults.map(({ moment }) => moment))).toEqual(new Set(MOMENTS));
  expect(Math.max(...bursts.map((burst) => burst.filter(({ kind }) => isCrash(kind)).length))).toBe(2);
  for (const { kind, stallMs } of faults) expect(stallMs > LEASE_MS).toBe(kind === "long stall");
});
