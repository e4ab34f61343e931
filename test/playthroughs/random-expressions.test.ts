import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { FUNCTIONS } from "../../src/sim/expressions/functions.ts";
import { COMMON_NAMES, CONTEXT_NAMES } from "../../src/sim/expressions/names.ts";
import { POOLS } from "../../src/sim/expressions/pools.ts";
import { BODY_PROPERTIES, BODY_TABLES } from "../../src/sim/expressions/properties.ts";
import { type Content, defineEffect, Simulation } from "../../src/sim/index.ts";
import { HIT_FIELDS } from "../../src/sim/script/events.ts";
import { ITEM_TYPES, type ValueType } from "../../src/sim/script/values.ts";
import { compileYaml, problemsOf } from "../content/packs.ts";
import { effects, triggers, Writer } from "../sim/random-effects.ts";
import { Dice, expression, type Fields, IDS, selector, VARIABLES } from "../sim/random-expressions.ts";
import { joining } from "../support/fight.ts";
import { CLUTTERED_MAP } from "../support/maps.ts";

const numRuns = Number(process.env.RANDOM_RUNS ?? 12);
const seed = Number(process.env.RANDOM_SEED ?? 1);
/** Loading costs far more than one line does, so each pack holds many. */
const BATCH = { minLength: 50, maxLength: 50 };
const TYPES = ["flag", ...Object.entries(ITEM_TYPES).flat()] as ValueType[];
const PLACE = { supplied: ["self", "owner", ...HIT_FIELDS] };
const INHERITED = ["__proto__", "constructor", "prototype", "toString", "valueOf", "hasOwnProperty", "length"];

const each = (ids: readonly string[], value: Fields): Fields => Object.fromEntries(ids.map((id) => [id, value]));
const NAMES = JSON.stringify({
  variables: VARIABLES,
  signals: { bell: {}, word: { takes: { who: "body", much: "number" } } },
  routines: { plain: { do: [] }, deep: { takes: { who: "body", much: "number" }, do: [] } },
  enemies: each(IDS.enemies, {
    health: 9,
    group: "pack",
    meters: { ...each(IDS.meters, {}), threat: { perBody: true } },
  }),
  runs: { unplayed: { levels: [{ kind: "boss" }], meters: each(IDS.meters, {}) } },
  ships: each(IDS.ships, { weapon: "rifle", role: "guard" }),
  abilities: each(IDS.abilities, { pattern: "zone", tags: IDS.tags }),
  statuses: each(IDS.statuses, { duration: 1, group: IDS.statusGroup }),
});
const HEAD = `boss:
  id: fuzzed
  phases: { one: {} }
  bodies:
    core:
      health: 1000
      triggers:
        - { when: spawned, do: [{ spawn: { enemy: imp } }, { damage: 1, to: self }] }
`;
const FIRST_LINE = HEAD.split("\n").length;

const seen: { type: ValueType; value: unknown }[] = [];
const probes = TYPES.map((type) =>
  defineEffect({
    id: `probe_${type}`,
    params: (p) => ({ [`probe_${type}`]: p.value(type) }),
    run: ({ params }) => void seen.push({ type, value: params[`probe_${type}`] }),
  }),
);

function load(written: readonly unknown[]): Content {
  const oneLine = {
    collectionStyle: "flow",
    lineWidth: 0,
    aliasDuplicateObjects: false,
    defaultStringType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true,
  } as const;
  const lines = written.map((trigger) => `        - ${stringify(trigger, oneLine).replace(/\n\s*/g, " ")}\n`);
  return compileYaml([HEAD + lines.join(""), NAMES], probes, [CLUTTERED_MAP]);
}

/** Each trigger loads or is refused at its own line. Those that load are played. Returns how many those are. */
function loadAndPlay(written: readonly unknown[]): number {
  let content: Content;
  try {
    content = load(written);
  } catch (error) {
    const problems = problemsOf(error);
    for (const problem of problems) {
      expect(problem, problem.message).toMatchObject({
        file: "1.yaml",
        line: expect.toBeOneOf(written.map((_, index) => FIRST_LINE + index)),
      });
      expect(problem.message).not.toMatch(
        /threw|already reported|undefined|\[object|Invalid|Too (big|small)|call stack/,
      );
    }
    expect(problems).not.toEqual([]);
    return loadAndPlay(written.filter((_, index) => !problems.some(({ line }) => line === FIRST_LINE + index)));
  }
  const simulation = new Simulation({ content, seed: "fuzz", mode: "boss", boss: "fuzzed" });
  try {
    for (const commands of [[joining(1, "lancer")], [], []]) simulation.step(commands);
    expect(simulation.violations()).toEqual([]);
  } finally {
    simulation.dispose();
  }
  return written.length;
}

function isOfType(value: unknown, type: ValueType): boolean {
  const item = ITEM_TYPES[type];
  if (item) return Array.isArray(value) && value.every((part) => part !== undefined && isOfType(part, item));
  if (type === "number") return Number.isFinite(value);
  if (type === "flag") return typeof value === "boolean";
  const fields = { body: ["x", "y", "hp", "id"], area: ["x", "y", "reach", "span"], point: ["x", "y"] }[type as "body"];
  return value === undefined || fields.every((field) => Number.isFinite((value as Fields)[field]));
}

/** Returns how many of them loaded. */
function probe(values: readonly (readonly [ValueType, unknown])[]): number {
  const loaded = loadAndPlay(values.map(([type, value]) => ({ when: "damaged", do: [{ [`probe_${type}`]: value }] })));
  const results = seen.splice(0);
  expect(results.filter(({ type, value }) => !isOfType(value, type))).toEqual([]);
  expect(results).toHaveLength(loaded);
  return loaded;
}

const type = fc.constantFrom(...TYPES);
const dice = fc.noBias(fc.nat()).map((number) => new Dice(number));
const token = fc.oneof(
  fc.constantFrom(
    ...[FUNCTIONS, COMMON_NAMES, CONTEXT_NAMES, POOLS, BODY_PROPERTIES, BODY_TABLES, VARIABLES].flatMap(Object.keys),
  ),
  fc.constantFrom(..."( ) [ ] . , ? : + - * / % < <= == != ! = && || ?? ** >> ~ ; ' \" \\ { } $ ?.".split(" ")),
  fc.constantFrom(
    ..."and or not none null this it fight tags meters heat threat 0 1 .5 1e999 1e 0x1 'imp' ''".split(" "),
    ...INHERITED,
  ),
);
const soup = fc
  .tuple(fc.array(token, { minLength: 1, maxLength: 7 }), fc.constantFrom("", " "))
  .map(([tokens, gap]) => tokens.join(gap));
const mutated = fc.tuple(dice, type, fc.nat(), fc.nat(1), fc.option(token)).map(([dice, type, at, cut, put]) => {
  const tokens = expression(dice, PLACE, type).match(/\w+|\s+|./g) ?? [];
  tokens.splice(at % tokens.length, cut, put ?? "");
  return [type, tokens.join("")] as const;
});

test.each([
  [
    "random text",
    fc.tuple(
      type,
      fc.string({ unit: fc.oneof(fc.string({ minLength: 1, maxLength: 1 }), fc.constantFrom("é", "😀", "\n", "\t")) }),
    ),
    0,
  ],
  ["token soup", fc.tuple(type, soup), 2],
  ["a valid expression with one token changed", mutated, 50],
])("%s gives a value of its type, or an error at its line", (_, value, leastLoaded) => {
  let loaded = 0;
  const property = fc.property(fc.array<readonly [ValueType, string]>(value, BATCH), (values) => {
    loaded += probe(values);
  });
  fc.assert(property, { numRuns, seed, endOnFailure: true });
  expect(loaded).toBeGreaterThanOrEqual(leastLoaded);
  expect(loaded).toBeLessThan(numRuns * BATCH.maxLength);
});

test("every valid expression and selector loads, and gives its type", () => {
  const valid = fc.tuple(dice, type).map(([dice, type]) => {
    return [type, type === "bodies" ? selector(dice, PLACE) : expression(dice, PLACE, type)] as const;
  });
  const property = fc.property(fc.array(valid, BATCH), (values) => probe(values) === values.length);
  fc.assert(property, { numRuns, seed, endOnFailure: true });
});

test("nesting is followed as far as an expression can be long, and refused past that", () => {
  const wraps = [
    ["(", ")"],
    ["[", "][0]"],
    ["-", ""],
    ["abs(", ")"],
    ["not ", ""],
    ["1?", ":1"],
    ["1+", ""],
    ["sum(1,", ")"],
  ];
  const nested = (length: number) =>
    wraps.map(([open = "", close = ""]) => {
      const depth = Math.floor(length / (open + close).length);
      return ["number", `${open.repeat(depth)}1${close.repeat(depth)}`] as const;
    });
  expect([probe(nested(499)), probe(nested(20_000))]).toEqual([wraps.length, 0]);
});

test("what every object inherits is no name, property, function, id or key", () => {
  const forms = [
    "$",
    "$(1)",
    "self.$",
    "self['$']",
    "fight.$",
    "here.$",
    "ships.$",
    "tags.$",
    "self.meters.$",
    "self.stacks.$",
    "self.$.heat",
    "zones('$')",
    "self.type == '$'",
  ];
  for (const name of INHERITED) {
    const keyed = Object.fromEntries([[name, 1]]);
    expect(
      probe([...forms.map((form) => form.replace("$", name)), keyed, { type: name }].map((value) => ["flag", value])),
    ).toBe(0);
    const inEffects = [
      name,
      keyed,
      { run: name },
      { run: keyed },
      { remember: keyed },
      { add: name },
      { signal: { word: keyed } },
    ];
    expect(
      loadAndPlay([
        { when: name, do: [] },
        { when: keyed, do: [] },
        ...inEffects.map((effect) => ({ when: "damaged", do: [effect] })),
      ]),
    ).toBe(0);
  }
});

test("a point is refused if a coordinate is no figure", () => {
  expect(probe([{ toString: 1 }, [1], null].map((x) => ["point", { x }]))).toBe(0);
});

test("a trigger with any one part changed loads and plays, or is refused at its line", () => {
  const slotsOf = (value: unknown): [Fields, string][] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, part]) => [[value as Fields, key], ...slotsOf(part)])
      : [];
  const odd = fc.oneof(
    soup,
    fc.constantFrom<unknown>(
      null,
      -1,
      0.5,
      1e308,
      Number.NaN,
      true,
      "",
      [],
      {},
      [[]],
      [null],
      { x: {} },
      { x: { toString: 1 } },
      { of: {} },
    ),
  );
  const changed = fc.tuple(dice, odd).map(([dice, value]) => {
    const [other] = dice.chance(0.3) ? triggers(dice, "body", 1) : [];
    const trigger = structuredClone(other ?? { when: "damaged", do: effects(new Writer(dice, PLACE)) });
    const [[holder, key], [donor, donorKey]] = [dice.pick(slotsOf(trigger)), dice.pick(slotsOf(trigger))];
    const part = structuredClone(dice.chance(0.6) ? value : donor[donorKey]);
    if (Array.isArray(holder) || dice.chance(0.7)) holder[key] = part;
    else if (delete holder[key] && dice.chance(0.5)) holder[donorKey] = part;
    return trigger;
  });
  let loaded = 0;
  const property = fc.property(fc.array(changed, BATCH), (written) => {
    loaded += loadAndPlay(written);
  });
  fc.assert(property, { numRuns, seed, endOnFailure: true });
  expect(loaded / (numRuns * BATCH.maxLength)).toSatisfy((share: number) => share > 0.05 && share < 0.6);
});
