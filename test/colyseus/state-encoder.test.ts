import { Decoder, Metadata, Reflection, schema, t } from "@colyseus/schema";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { changesOf } from "../../src/colyseus/state-changes.ts";
import { StateEncoder, sendToOlder } from "../../src/colyseus/state-encoder.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import * as classes from "../../src/schema/index.ts";
import { PROTOCOL_1_FIELDS } from "../../src/schema/protocol-1.ts";
import { loadPhysics } from "../../src/sim/physics.ts";
import { roomContent } from "../support/server.ts";

// These fail if an upgrade of @colyseus/schema moves what the second pass and the recorder rely on.

const OldItem = schema({ size: t.uint8() }, "OldItem");
const OldRoot = schema({ count: t.uint8(), items: t.map(OldItem), list: t.array(OldItem) }, "OldRoot");
const Extra = schema({ text: t.string() }, "Extra");
const Item = schema({ size: t.uint8(), colour: t.string(), extras: t.array(Extra) }, "Item");
const Root = schema(
  { count: t.uint8(), items: t.map(Item), list: t.array(Item), mood: t.string(), pets: t.map(Item) },
  "Root",
);
const OLD_FIELDS = new Map<unknown, number>([
  [Root, 3],
  [Item, 1],
]);

type State = InstanceType<typeof Root>;
const item = (size: number) => new Item().assign({ size, colour: "red" });
const EDITS: ((state: State, n: number) => unknown)[] = [
  (state, n) => state.assign({ count: n, mood: `${n}` }),
  (state, n) => state.items.set(`${n}`, item(n)),
  (state, n) => state.items.has(`${n}`) && state.items.delete(`${n}`),
  (state, n) => state.items.get(`${n}`)?.assign({ size: n + 9, colour: "blue" }),
  (state, n) => state.items.get(`${n}`)?.extras.push(new Extra().assign({ text: "new" })),
  (state) => state.items.clear(),
  (state, n) => state.list.push(item(n)),
  (state) => state.list.clear(),
  (state, n) => state.pets.set(`${n}`, item(n)),
  (state, n) => state.pets.get(`${n}`)?.assign({ size: 1 }),
  (state) => state.pets.clear(),
];

it("a client with older classes, whenever it joins, decodes their fields and nothing else", () => {
  const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  const patch = fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(2)), { maxLength: 6 });
  const property = fc.property(fc.array(patch, { minLength: 1, maxLength: 12 }), (patches) => {
    const state = new Root();
    const encoder = new StateEncoder(state);
    const decoders: Decoder[] = [];
    for (const edits of patches) {
      for (const [edit, n] of edits) EDITS[edit]?.(state, n);
      for (const decoder of decoders) decoder.decode(encoder.encodeChanges(OLD_FIELDS));
      encoder.discardChanges();
      for (const decoder of [new Decoder(new OldRoot()), Reflection.decode(encoder.encodeReflection(OLD_FIELDS))]) {
        decoder.decode(encoder.encodeAll(OLD_FIELDS));
        decoders.push(decoder);
      }
      const known = JSON.stringify(state, (key, value) => (/mood|pets|colour|extras/.test(key) ? undefined : value));
      for (const decoder of decoders) expect(decoder.state.toJSON()).toEqual(JSON.parse(known));
    }
  });
  fc.assert(property, { seed: 12, numRuns: 200 });
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});

it("an older client gets a node's stand-in, which states share, whenever it joins and whenever the node is replaced", () => {
  const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  const Shelf = schema({ title: t.string(), items: t.array(Item), sizes: t.array("uint8") }, "Shelf");
  const House = schema({ shelf: t.ref(Shelf), items: t.map(Item) }, "House");
  const only = new Map<unknown, number>([
    [House, 2],
    [Shelf, 3],
    [Item, 1],
  ]);
  const wholes = [1, 2, 3].map((n) => {
    const sizes = Array.from({ length: 2 * n }, (_, at) => n + at);
    return { shelf: new Shelf({ title: `${n}`, items: sizes.map(item), sizes }), sizes };
  });
  const step = fc.record({ house: fc.nat(1), shelf: fc.option(fc.nat(2)), joinsEarly: fc.boolean() });
  const property = fc.property(fc.array(step, { maxLength: 10 }), (steps) => {
    const houses = [0, 1].map(() => {
      const state = new House();
      return { state, encoder: new StateEncoder(state), decoders: [] as Decoder[], whole: undefined as unknown };
    });
    for (const [at, { house: which, shelf, joinsEarly }] of steps.entries()) {
      const house = houses[which] ?? expect.unreachable();
      const { state, encoder, decoders } = house;
      const join = () => {
        decoders.push(Reflection.decode(encoder.encodeReflection(only)));
        decoders.at(-1)?.decode(encoder.encodeAll(only));
      };
      const next = wholes[shelf ?? (house.whole ? -1 : 0)];
      if (next) {
        state.shelf = new Shelf({ title: next.shelf.title });
        sendToOlder(state.shelf, () => next.shelf);
        house.whole = { title: next.shelf.title, items: next.sizes.map((size) => ({ size })), sizes: next.sizes };
      }
      if (joinsEarly) join();
      state.items.set(`${at}`, item(at));
      for (const decoder of decoders) decoder.decode(encoder.encodeChanges(only));
      encoder.discardChanges();
      join();
      const items = Object.fromEntries(Array.from(state.items, ([key, { size }]) => [key, { size }]));
      for (const decoder of decoders) expect(decoder.state.toJSON()).toEqual({ shelf: house.whole, items });
    }
  });
  fc.assert(property, { seed: 12, numRuns: 100 });
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});

it("with nothing to leave out, the second pass writes the very bytes that Colyseus does", async () => {
  await loadPhysics();
  const state = new classes.BossRoomState();
  const encoder = new StateEncoder(state);
  const seats = [{ skill: "expert" }, { skill: "novice" }] as const;
  const run = startBotRun({ content: roomContent(), seed: "bytes", mode: "boss", boss: "busy" }, seats, { state });
  let bytes = 0;
  while (run.simulation.tick < 600) {
    if (!run.advance()) continue;
    const stock = Buffer.from(encoder.encodeChanges());
    expect(Buffer.from(encoder.encodeChanges(new Map())).toString("hex")).toBe(stock.toString("hex"));
    encoder.discardChanges();
    bytes += stock.length;
  }
  run.dispose();
  expect(bytes).toBeGreaterThan(10_000);
});

it("a state larger than the buffer comes through whole, in both passes", () => {
  for (const [only, megabytes] of [
    [undefined, 3],
    [new Map(), 13],
  ] as const) {
    vi.spyOn(console, "warn").mockImplementation(() => {});
    const state = new Root().assign({ mood: "x".repeat(megabytes << 20), count: 7 });
    const decoder = new Decoder(new Root());
    decoder.decode(new StateEncoder(state).encodeChanges(only));
    expect([decoder.state.mood.length, decoder.state.count]).toEqual([megabytes << 20, 7]);
  }
});

it("the list of changes leads to what was set, and to nothing else", () => {
  const state = new Root();
  const encoder = new StateEncoder(state);
  for (const key of ["a", "b"]) state.items.set(key, item(1));
  encoder.discardChanges();
  state.items.get("b")?.assign({ colour: "blue" });
  state.items.set("c", item(1));
  const [items, ...others] = changesOf(state).within;
  const visited: unknown[] = [];
  for (const { tree } of items?.within ?? []) tree.forEach((index) => void visited.push(tree.ref, index));
  expect([items?.tree.ref, others]).toEqual([state.items, []]);
  expect(visited).toEqual([state.items.get("b"), 1]);
});

it("protocol 1's table has every class that its own fields lead to", () => {
  const reached = new Set<unknown>();
  const visit = (type: unknown) => {
    const inner = typeof type === "object" ? Object.values(type ?? {})[0] : type;
    if (typeof inner !== "function" || reached.has(inner)) return;
    reached.add(inner);
    Object.values(Metadata.getFields(inner)).slice(0, PROTOCOL_1_FIELDS.get(inner)).forEach(visit);
  };
  visit(classes.BossRoomState);
  visit(classes.ShipInput);
  expect(reached).toEqual(new Set(PROTOCOL_1_FIELDS.keys()));
});
