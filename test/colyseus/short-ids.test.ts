import { $refId, Decoder, schema, t } from "@colyseus/schema";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { StateEncoder } from "../../src/colyseus/state-encoder.ts";

const Body = schema({ hp: t.uint8(), mark: t.uint8().optional(), tags: t.array("uint8") }, "Body");
const Shot = schema({ speed: t.uint8() }, "Shot");
const Rock = schema({ size: t.uint8() }, "Rock");
const Root = schema({ bodies: t.map(Body), shots: t.map(Shot), rocks: t.map(Rock) }, "Root");

function start() {
  const state = new Root();
  const encoder = new StateEncoder(state, [Body, Shot]);
  encoder.discardChanges();
  return { state, encoder };
}

it("a busy class has ids of one byte, however many nodes have come and gone, and whatever else there is", () => {
  const { state, encoder } = start();
  for (let key = 0; key < 300; key++) state.rocks.set(String(key), new Rock({ size: 1 }));
  for (let key = 0; key < 1000; key++) {
    const body = new Body({ hp: 1 });
    state.bodies.set(String(key), body);
    if (key >= 60) state.bodies.delete(String(key - 60));
    encoder.discardChanges();
    expect(body[$refId]).toBeLessThan(128);
  }
});

it("no id is given out twice once an older protocol has had the state", () => {
  const { state, encoder } = start();
  encoder.encodeAll(new Map());
  const ids = new Set<unknown>();
  for (let key = 0; key < 500; key++) {
    const shot = new Shot({ speed: 1 });
    state.shots.set("only", shot);
    ids.add(shot[$refId]);
    encoder.discardChanges();
    state.shots.delete("only");
    encoder.discardChanges();
  }
  expect(ids.size).toBe(500);
});

it("a decoder has the same state after any changes, and so has one that missed some and came back", () => {
  const complaints = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
  const change = fc.record({
    map: fc.constantFrom("bodies", "shots"),
    does: fc.constantFrom("add", "add", "remove", "mark", "flood"),
    at: fc.nat(),
  });
  const patches = fc.array(fc.record({ changes: fc.array(change), isMissed: fc.boolean() }), { maxLength: 20 });
  fc.assert(
    fc.property(patches, (all) => {
      const { state, encoder } = start();
      const [steady, flaky] = [new Decoder(new Root()), new Decoder(new Root())];
      for (const decoder of [steady, flaky]) decoder.decode(encoder.encodeAll());
      let [nextKey, isAway] = [0, false];
      const add = (map: string, value: number) => {
        if (map === "shots") state.shots.set(String(nextKey++), new Shot({ speed: value % 256 }));
        else state.bodies.set(String(nextKey++), new Body({ hp: value % 256, tags: [value % 7] }));
      };
      for (const { changes, isMissed } of all) {
        for (const { map, does, at } of changes) {
          const key = [...state[map].keys()][at % state[map].size] ?? "";
          if (does === "add") add(map, at);
          else if (does === "flood") for (let count = at % 40; count > 0; count--) add(map, count);
          else if (does === "mark") state.bodies.get(key)?.assign({ mark: 1 });
          else if (key) state[map].delete(key);
        }
        const patch = encoder.encodeChanges();
        for (const decoder of isAway || isMissed ? [steady] : [steady, flaky]) decoder.decode(patch);
        encoder.discardChanges();
        if (isAway && !isMissed) {
          flaky.decode(encoder.encodeForgetting());
          flaky.decodeResync(encoder.encodeAll());
        }
        isAway = isMissed;
        for (const decoder of isAway ? [steady] : [steady, flaky])
          expect(decoder.state.toJSON()).toEqual(state.toJSON());
      }
    }),
    { numRuns: 60 },
  );
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});
