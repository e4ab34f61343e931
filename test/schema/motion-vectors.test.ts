import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FORMULAS, vectorsText } from "../../scripts/write-motion-vectors.ts";
import { VECTORS_FILE } from "../../src/conformance/kit.ts";
import * as motion from "../../src/motion/index.ts";

type Vectors = Record<string, { args: unknown[]; result: unknown }[]>;
const published: Vectors = JSON.parse(readFileSync(VECTORS_FILE, "utf8"));

/** As near as the protocol asks of a client, whose own `sin` may differ in the last bit. */
function closeTo(value: unknown): unknown {
  if (typeof value === "number") return expect.closeTo(value, 6);
  if (Array.isArray(value)) return value.map(closeTo);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, closeTo(field)]));
}

it.each(Object.entries(FORMULAS))("%s gives the published results", (name, formula) => {
  const vectors = published[name] ?? [];
  expect(new Set(vectors.map(({ result }) => JSON.stringify(result))).size).toBeGreaterThan(1);
  for (const { args, result } of vectors) expect(Reflect.apply(formula, undefined, args)).toEqual(closeTo(result));
});

it("the file is up to date, or else needs `npm run vectors`", () => {
  expect(JSON.parse(vectorsText())).toEqual(closeTo(published));
});

it("every function of src/motion has vectors, unless it is plain arithmetic or a part of one that has", () => {
  const plain = ["clamp", "magnitude", "distance", "angleTo", "pointAt", "circlesTouch", "toTicks"];
  const maths = ["sin", "cos", "atan2", "exp", "log"];
  const parts = ["isDashing", "confine", "Terrain", "rayOf", "alongRay"];
  parts.push("moveShip", "wantedVelocity", "isDisabled", "isHeld", "abilityAt", "finishCast");
  parts.push("cancelSpeedAgainst", "SegmentGrid", "Walls");
  const methods = ["stop", "slide"];
  // How this code holds buttons, which a port is free to do in its own way.
  const buttons = ["ButtonQueue", "packButtons", "withButtons"];
  const functions = Object.entries(motion).flatMap(([name, value]) => (typeof value === "function" ? name : []));
  expect([...functions, ...methods].sort()).toEqual(
    [...Object.keys(published), ...plain, ...maths, ...parts, ...buttons].sort(),
  );
});
