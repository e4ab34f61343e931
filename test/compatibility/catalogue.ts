import { expect } from "vitest";

/** Expects all that a stored catalogue had. A later release may add entries, and that moves indexes. */
export function expectCatalogueKeeps(catalogue: unknown, stored: object) {
  const withoutIndexes = ({ bullet: _b, weapon: _w, abilities: _a, ...entry }: Record<string, unknown>) => entry;
  for (const [name, then] of Object.entries(stored)) {
    const entries = Array.isArray(then) && then.map((entry) => expect.objectContaining(withoutIndexes(entry)));
    expect(catalogue, name).toHaveProperty(name, entries ? expect.arrayContaining(entries) : then);
  }
}
