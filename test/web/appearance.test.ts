import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Kind, Scene } from "../../src/client/index.ts";
import { blurbOf, bossLook, enemyLook, RARITIES, shipLook } from "../../web/art/appearance.ts";
import { FIGURES } from "../../web/art/shapes.ts";
import { wardenScenes } from "./scenes.ts";

const { kinds } = (await wardenScenes(1))[0] as Scene;
const common = (kind: Kind) => enemyLook({ kind, rarity: "common", isBoss: false });

describe("looks", () => {
  it("has a figure for every shape that the built-in pack names", () => {
    const shapes = [...kinds.enemies, ...kinds.ships].map(({ meta }) => meta.shape).filter(Boolean);
    expect(shapes.length).toBeGreaterThan(14);
    expect(shapes.filter((shape) => !FIGURES.has(String(shape)))).toEqual([]);
  });

  it("gives no two shapes the same silhouette", () => {
    expect(new Set([...FIGURES.values()].map(({ hull }) => hull.join())).size).toBe(FIGURES.size);
  });

  it("tells rarities apart by pips as well as by tint", () => {
    const rarities = Object.values(RARITIES);
    expect([new Set(rarities.map(({ tint }) => tint)).size, new Set(rarities.map(({ pips }) => pips)).size]).toEqual([
      5, 5,
    ]);
  });

  it("shows a boss in the menu by its body, and not by one of its adds", () => {
    const figureOf = (id: string) =>
      kinds.bosses.filter((boss) => boss.id === id).map((boss) => bossLook(boss, kinds).figure);
    expect(["warden", "orrery", "regent", "slagjaw"].flatMap(figureOf)).toEqual(
      ["warden", "sun", "crown", "gear"].map((shape) => FIGURES.get(shape)),
    );
  });

  it("reads short and long colours", () => {
    const colours = ["#f80", "#FF8800"].map((color) => shipLook({ id: "a", name: "A", meta: { color } }).colour);
    expect(colours).toEqual([0xff8800, 0xff8800]);
  });

  it("draws unknown enemies differently from one another", () => {
    const hulls = ["imp", "golem", "drake", "wraith"].map((id) =>
      common({ id, name: id, meta: {} }).figure.hull.join(),
    );
    expect(new Set(hulls).size).toBe(4);
  });

  it("makes something drawable of any id and any meta", () => {
    const value = fc.oneof(fc.jsonValue(), fc.constantFrom("constructor", "__proto__", "#12", "#gggggg", "red"));
    const meta = fc.oneof(fc.jsonValue(), fc.record({ shape: value, color: value, blurb: value }));
    fc.assert(
      fc.property(fc.string(), meta, (id, anything) => {
        const kind = { id, name: id, meta: anything as Kind["meta"] };
        for (const { colour, figure } of [
          shipLook(kind),
          common(kind),
          enemyLook({ kind, rarity: "epic", isBoss: true }),
        ]) {
          expect(colour & 0xffffff).toBe(colour);
          expect([...figure.hull, ...figure.core].join()).toMatch(/^M[MaZ\d\s.,-]+$/);
        }
        expect(blurbOf(kind)).toBeTypeOf("string");
      }),
    );
  });
});
