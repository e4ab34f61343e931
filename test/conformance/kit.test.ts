import { describe, expect, it } from "vitest";
import { ROOT_CLASS, STATE_CLASSES } from "../../scripts/clients/model.ts";
import { answer } from "../../scripts/conformance/answer.ts";
import { FIGHT_EVENTS } from "../../scripts/conformance/fed-client.ts";
import { GAMES } from "../../scripts/conformance/fights.ts";
import { type Queries, WALL_REACH } from "../../scripts/conformance/queries.ts";
import type { Scene } from "../../src/client/index.ts";
import { checkRecording, TOPICS } from "../../src/conformance/check.ts";
import { readRecording, recordingNames } from "../../src/conformance/kit.ts";

const NAMES = recordingNames();
/** Nothing in a client works with these. It only shows them. */
const PARTY_CLASSES = ["LobbyState", "SeatState", "DevState"];

const expectations = () => NAMES.flatMap((name) => readRecording(name).steps.map((step) => step.expect ?? {}));

it("has a recording of each fight, and no other", () => {
  expect(NAMES).toEqual(GAMES.flatMap(({ fights }) => Object.keys(fights)).sort());
});

describe.each(NAMES)("%s", (name) => {
  it("expects what the client library makes of it today, or else needs `npm run conformance -- --keep`", async () => {
    const recording = readRecording(name);
    const { checked, mistakes } = checkRecording(recording, await answer(recording), TOPICS);
    expect(mistakes.slice(0, 5)).toEqual([]);
    expect(checked).toBeGreaterThan(400);
  });

  it("names no file of whoever recorded it", () => {
    const frames = readRecording(name).steps.map((step) => ("receive" in step ? atob(step.receive) : ""));
    expect(frames.filter((frame) => frame.includes(".yaml"))).toEqual([]);
  });
});

it("sets every field of a fight's state somewhere, so a new one needs a fight that shows it", () => {
  const classes = new Map(STATE_CLASSES.map(({ name, fields }) => [name, fields]));
  const wanted = STATE_CLASSES.filter(({ name }) => !PARTY_CLASSES.includes(name));
  const unset = new Set(wanted.flatMap(({ name, fields }) => fields.map((field) => `${name}.${field.name}`)));
  const visit = (className: string, object: Record<string, never>) => {
    for (const { name, shape, item } of classes.get(className) ?? []) {
      const values = (shape === "one" ? [object[name]] : Object.values(object[name] ?? [])).filter(Boolean);
      if (values.length > 0) unset.delete(`${className}.${name}`);
      for (const value of values) visit(item, value as never);
    }
  };
  for (const { state } of expectations()) if (state) visit(ROOT_CLASS, state as never);
  expect([...unset]).toEqual([]);
});

it("has every event of a fight", () => {
  const events = expectations().flatMap(({ events = [] }) => events as { name: string }[]);
  expect(new Set(events.map(({ name }) => name))).toEqual(new Set(FIGHT_EVENTS));
});

describe("the queries", () => {
  type Frame = { scene: Scene; queries: Queries };
  const frames = expectations().filter(({ queries }) => queries) as Frame[];
  const slots = frames.flatMap(({ queries }) => queries.slots);
  const walls = frames.flatMap(({ queries }) => queries.walls ?? []);
  const zones = frames.flatMap(({ scene, queries }) =>
    queries.zones.map((zone, index) => ({ ...zone, now: scene.zones[index] })),
  );
  const outcomes = {
    "a body to use": frames.flatMap(({ queries }) => queries.usable),
    "allies to pick among": slots.map(({ allies }) => allies.length),
    "an ally that is aimed at": slots.map(({ ally }) => ally),
    "a point that is aimed at": slots.map(({ point }) => point),
    "an area that is aimed at": slots.map(({ area }) => area),
    "a zone that travels": zones.map(({ ahead, now }) => ahead.x !== now?.x),
    "a zone that turns": zones.map(({ ahead, now }) => ahead.angle !== now?.angle),
    "a zone that grows": zones.map(({ ahead, now }) => ahead.reach !== now?.reach),
    "a body in a zone": zones.map(({ covers }) => covers.length),
    "a body behind a wall": walls.map(({ hidden }) => hidden.length),
    "a ray that is cut short": walls.map(({ ray }) => ray < WALL_REACH),
    "more than one wall near": walls.map(({ near }) => near > 1),
  };

  it.each(Object.entries(outcomes))("have answers with and without %s", (_, found) => {
    expect(new Set(found.map(Boolean))).toEqual(new Set([true, false]));
  });
});

it("has texts with a party's code, and texts without", () => {
  const codes = expectations().flatMap(({ codes = [] }) => codes as unknown[]);
  expect(new Set(codes.map(Boolean))).toEqual(new Set([true, false]));
});
