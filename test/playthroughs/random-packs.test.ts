import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { findCycles } from "../../src/content/checks/cycles.ts";
import { compileContent } from "../../src/content/compile.ts";
import { readSources } from "../../src/content/load.ts";
import { defineAffix } from "../../src/sim/index.ts";
import { BASE, problemsIn, problemsOf } from "../content/packs.ts";
import { randomPack } from "../sim/random-pack.ts";
import { CLUTTERED_MAP } from "../support/maps.ts";

type Holder = Record<string, unknown>;

const { packs } = await readSources({ folders: ["examples/raid-pack"], builtIn: false });
const files = [parse(BASE), ...packs.flat().map(({ data }) => data)];
const scripted = randomPack(1);

function slotsOf(value: unknown): [Holder, string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value as Holder, key], ...slotsOf(child)]);
}

const word = fc.constantFrom(
  ...new Set(slotsOf([files, scripted]).map(([, key]) => key)),
  "toString",
  "constructor",
  "",
  "wipe",
);
const oddValue = fc.oneof(
  fc.constantFrom(null, -1, 0.5, 1e308, Number.NaN, true, [], {}, [[]], { toString: 1 }, [{ valueOf: 1, toString: 1 }]),
  word,
  fc.dictionary(word, word, { maxKeys: 2, noNullPrototype: true }),
);
const edit = fc.record({ slot: fc.nat(), how: fc.constantFrom("set", "delete", "rename", "wrap"), word, oddValue });

test.each([
  ["a pack", files, 40],
  ["a pack with scripts on everything", [scripted], 15],
])("whatever is done to %s, it compiles or is refused in plain words", (_, written, numRuns) => {
  let refusals = 0;
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 12 }), (edits) => {
    const data: unknown[] = JSON.parse(JSON.stringify(written));
    for (const { slot, how, word, oddValue } of edits) {
      const slots = data.flatMap(slotsOf);
      const [holder, key] = slots[slot % slots.length] as [Holder, string];
      const old = holder[key];
      if (how === "set" || how === "wrap") holder[key] = how === "set" ? structuredClone(oddValue) : [old];
      else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else if (delete holder[key] && how === "rename") holder[word] = old;
    }
    try {
      compileContent({
        packs: data.map((file, index) => [{ file: `${index}.yaml`, data: file }]),
        maps: [{ file: "test.tmx", map: CLUTTERED_MAP }],
      });
    } catch (error) {
      refusals++;
      expect(problemsOf(error).length).toBeGreaterThan(0);
      for (const { message } of problemsOf(error)) {
        expect(message).not.toMatch(/threw|already reported|undefined|\[object|Invalid|Too (big|small)/);
      }
    }
  });
  fc.assert(property, { numRuns });
  expect(refusals).toBeGreaterThan(numRuns / 2);
});

test("a field is parsed once however deeply it is nested, right or wrong", () => {
  let parses = 0;
  const escort = defineAffix({
    id: "escort",
    name: "Escort",
    priority: 1,
    params: (p) => ({
      spawn: p.spawn().optional(),
      probe: p
        .flag()
        .refine(() => ++parses)
        .optional(),
    }),
  });
  const nested = (innermost: string) => {
    let affix = `{ affix: escort, probe: true${innermost} }`;
    for (let depth = 0; depth < 8; depth++) affix = `{ affix: escort, spawn: { enemy: orb, affixes: [${affix}] } }`;
    return `enemies: { e: { health: 1, affixes: [${affix}] } }`;
  };
  expect(problemsIn(nested(""), [escort])).toEqual([]);
  expect(problemsIn(nested(", typo: 1"), [escort])).toHaveLength(1);
  expect(parses).toBe(2);
});

test("a pack with more definitions than a client can index is refused", () => {
  const cues = Object.fromEntries(Array.from({ length: 30_000 }, (_, index) => [`cue${index}`, {}]));
  expect(() => compileContent({ packs: [[{ file: "huge.yaml", data: { cues } }]] })).toThrow(/limit of 30,000/);
});

test("a cycle is found whenever there is one, and each is real", () => {
  const nodes = ["a", "b", "c", "d", "e"];
  fc.assert(
    fc.property(fc.tuple(...nodes.map(() => fc.subarray(nodes, { maxLength: 2 }))), (targets) => {
      const edges = new Map(nodes.map((node, index) => [node, targets[index] ?? []]));
      // A walk as long as the graph has nodes must repeat one.
      const stillWalking = nodes.reduce((at) => at.flatMap((node) => edges.get(node) ?? []), nodes);
      const cycles = findCycles(edges);
      expect(cycles.length > 0).toBe(stillWalking.length > 0);
      for (const cycle of cycles) {
        expect(cycle.at(-1)).toBe(cycle[0]);
        for (const [index, node] of cycle.slice(0, -1).entries()) expect(edges.get(node)).toContain(cycle[index + 1]);
      }
    }),
  );
});

test("a chain as long as a pack does not overflow the stack", () => {
  const ring = new Map(Array.from({ length: 30_000 }, (_, index) => [`${index}`, [`${(index + 1) % 30_000}`]]));
  expect(findCycles(ring).map(({ length }) => length)).toEqual([30_001]);
});
