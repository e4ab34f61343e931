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
  [-0.5, "-0.50"],
  [-0.001, "0"],
])("writes %d in hundredths as %s", (value, text) => {
  const json = new JsonBytes();
  json.hundredths(value);
  expect(json.take().toString()).toBe(text);
});
