import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Kind, Scene } from "../../src/client/index.ts";
import { bossAppearance, enemyAppearance, RARITIES, shipAppearance } from "../../web/art/appearance.ts";
import { descriptionOf } from "../../web/art/meta.ts";
import { SHAPES } from "../../web/art/shapes.ts";
import { wardenScenes } from "./scenes.ts";

const { kinds } = (await wardenScenes(1))[0] as Scene;
const common = (kind: Kind) => enemyAppearance({ kind, rarity: "common", isBoss: false });

describe("appearances", () => {
  it("has a drawing for every shape that the built-in pack names", () => {
    const shapes = [...kinds.enemies, ...kinds.ships].map(({ meta }) => meta.shape).filter(Boolean);
    expect(shapes.length).toBeGreaterThan(14);
    expect(shapes.filter((shape) => !SHAPES.has(String(shape)))).toEqual([]);
  });

  it("gives no two shapes the same silhouette", () => {
    expect(new Set([...SHAPES.values()].map(({ hull }) => hull.join())).size).toBe(SHAPES.size);
  });

  it("tells rarities apart by pips as well as by tint", () => {
    const rarities = Object.values(RARITIES);
    expect([new Set(rarities.map(({ tint }) => tint)).size, new Set(rarities.map(({ pips }) => pips)).size]).toEqual([
      5, 5,
    ]);
  });

  it("shows a boss in the menu by its body, and not by one of its adds", () => {
    const figureOf = (id: string) =>
      kinds.bosses.filter((boss) => boss.id === id).map((boss) => bossAppearance(boss, kinds).shape);
    expect(["warden", "orrery", "regent", "slagjaw"].flatMap(figureOf)).toEqual(
      ["warden", "sun", "crown", "gear"].map((shape) => SHAPES.get(shape)),
    );
  });

  it("reads short and long colours", () => {
    const colours = ["#f80", "#FF8800"].map((color) => shipAppearance({ id: "a", name: "A", meta: { color } }).colour);
    expect(colours).toEqual([0xff8800, 0xff8800]);
  });

  it("draws unknown enemies differently from one another", () => {
    const hulls = ["imp", "golem", "drake", "wraith"].map((id) => common({ id, name: id, meta: {} }).shape.hull.join());
    expect(new Set(hulls).size).toBe(4);
  });

  it("makes something drawable of any id and any meta", () => {
    const value = fc.oneof(fc.jsonValue(), fc.constantFrom("constructor", "__proto__", "#12", "#gggggg", "red"));
    const meta = fc.oneof(fc.jsonValue(), fc.record({ shape: value, color: value, blurb: value }));
    fc.assert(
      fc.property(fc.string(), meta, (id, anything) => {
        const kind = { id, name: id, meta: anything as Kind["meta"] };
        for (const { colour, shape } of [
          shipAppearance(kind),
          common(kind),
          enemyAppearance({ kind, rarity: "epic", isBoss: true }),
        ]) {
          expect(colour & 0xffffff).toBe(colour);
          expect([...shape.hull, ...shape.core].join()).toMatch(/^M[MaZ\d\s.,-]+$/);
        }
        expect(descriptionOf(kind)).toBeTypeOf("string");
      }),
    );
  });
});
