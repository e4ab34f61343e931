import fc from "fast-check";
import { expect, it } from "vitest";
import { JsonBytes } from "../../src/replay/json-bytes.ts";

it("writes any entries as JSON.stringify does, however long they get", () => {
  const json = new JsonBytes();
  const value = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double(), fc.string({ unit: "binary" }), fc.jsonValue());
  const check = (values: unknown[]) => {
    json.ascii("{");
    values.forEach((value, index) => {
      json.key(String(index));
      json.value(value);
    });
    json.ascii("}");
    expect(json.take().toString()).toBe(JSON.stringify({ ...values }));
  };
  fc.assert(fc.property(fc.array(value), check), { examples: [[[1, "é{".repeat(50_000), -(2 ** 31), 1000]]] });
});

it.each([
  [-190.00000000000023, "-190"],
  [0.024543692606170259, "0.02"],
  [6.258641614573416, "6.26"],
  [-0.5, "-0.5"],
  [-0.001, "0"],
  [100.001, "100"],
])("writes %d in hundredths as %s", (value, text) => {
  const json = new JsonBytes();
  json.rounded(value, 2);
  expect(json.take().toString()).toBe(text);
});

it("any 32-bit float comes back exactly", () => {
  const json = new JsonBytes();
  const any = fc.float({ noNaN: true, noDefaultInfinity: true });
  const usual = fc.tuple(fc.integer(), fc.integer({ min: -18, max: 1 })).map(([digits, power]) => digits * 10 ** power);
  const check = (value: number) => {
    json.float32(Math.fround(value));
    expect(Math.fround(JSON.parse(json.take().toString())) + 0).toBe(Math.fround(value) + 0);
  };
  const edges = [0, 1, 1000, 999.99994, 99_999_992, 1e8, 1e-7, 2 ** 31].map((value): [number] => [value]);
  fc.assert(fc.property(fc.oneof(any, usual), check), { numRuns: 5000, examples: edges });
});
