import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GID, type Outline, winding } from "../../../src/map/index.ts";
import { cells, map, objects, type Part, points, props, read, windingAt, withTiles } from "./maps.ts";
import { encode, FLIPS } from "./rich-map.ts";
import { toXml } from "./write-xml.ts";

const BOX = { x: 50, y: 50, width: 20, height: 10 };
const SOLID = { radius: 0, filled: true, low: false };

async function outlines(layers: Part[], more: Part = {}): Promise<Outline[]> {
  return (await read(map(layers, more))).map.outlines;
}

function shaped(id: number, ...shapes: Part[]): Part {
  return { id, objectgroup: objects(shapes) };
}

describe("objects as walls", () => {
  it("leaves a map without markings an open floor", async () => {
    const { map: floor, warned } = await read(map([cells([[1, 1, 1]]), objects([BOX, { ...BOX, type: "hall" }])]));
    expect(floor).toMatchObject({ halfWidth: 50, halfHeight: 50, outlines: [], doors: [], places: [] });
    expect(warned).toEqual([]);
  });

  it.each([
    ["a rectangle", BOX, [0, 0, 20, 0, 20, 10, 0, 10]],
    ["a turned one", { ...BOX, rotation: 90 }, [0, 0, 0, 20, -10, 20, -10, 0]],
    ["a polygon drawn anticlockwise", { x: 50, y: 50, polygon: points(0, 0, 0, 9, 9, 9, 9, 9) }, [0, 0, 9, 9, 0, 9]],
  ])("makes %s clockwise", async (_, shape, expected) => {
    expect(await outlines([objects([{ ...shape, type: "WALL" }])])).toEqual([{ points: expected, ...SOLID }]);
  });

  it("makes each lobe of a polygon that crosses itself solid", async () => {
    const bowTie = { type: "wall", x: 50, y: 50, polygon: points(0, 0, 40, 40, 40, 0, 0, 40) };
    const { map: found, warned } = await read(map([objects([bowTie])]));
    const turns = points(5, 20, 35, 20, 20, 5, 20, 35).map(({ x, y }) => windingAt(found, x, y));
    expect([turns, warned]).toEqual([[1, 1, 0, 0], []]);
  });

  it("leaves nothing that a scribble winds round hollow, or wound the wrong way", async () => {
    const property = fc.asyncProperty(
      fc.noBias(fc.uniqueArray(fc.nat(9999), { minLength: 14, maxLength: 14 })),
      async (raw) => {
        const scribble = raw.map((at) => at / 100);
        const found = await outlines(
          [objects([{ type: "wall", polygon: points(...scribble) }])],
          props({ scale: 100 }),
        );
        for (let at = 0; at < 100; at++) {
          const [x, y] = [10 * (at % 10) + 4.321, 10 * Math.floor(at / 10) + 5.678];
          const turns = windingAt({ outlines: found }, 100 * (x - 50), 100 * (y - 50));
          expect(turns).toBeGreaterThanOrEqual(Math.abs(winding(scribble, { x, y })));
        }
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 30 });
  });

  it("rounds ellipses and capsules", async () => {
    const at = { type: "wall", x: 10, y: 30, width: 80, height: 40 };
    const [ellipse, capsule] = await outlines([
      objects([
        { ...at, ellipse: true },
        { ...at, capsule: true },
      ]),
    ]);
    const inside = (outline: Outline | undefined): number[] =>
      points(-39, 0, 0, 19, 21, 18, 38, 18).map(({ x, y }) => windingAt({ outlines: [outline as Outline] }, x, y));
    expect([inside(ellipse), inside(capsule)]).toEqual([
      [1, 1, 0, 0],
      [1, 1, 1, 0],
    ]);
  });

  it("gives lines and hollow shapes a thickness", async () => {
    const line = { type: "wall", x: 50, y: 50, polyline: points(0, 0, 10, 0) };
    const layer = objects([
      line,
      { ...line, ...props({ thickness: 3 }) },
      { ...BOX, ...props({ low: true, hollow: true }) },
    ]);
    expect(await outlines([layer], props({ scale: 2 }))).toEqual([
      { points: [0, 0, 20, 0], radius: 8, filled: false, low: false },
      { points: [0, 0, 20, 0], radius: 3, filled: false, low: false },
      { points: [0, 0, 40, 0, 40, 20, 0, 20, 0, 0], radius: 8, filled: false, low: true },
    ]);
  });

  it("takes the nearest marking, and counts what is hidden", async () => {
    const layer = objects([
      BOX,
      { ...BOX, type: "wall" },
      { ...BOX, ...props({ wall: false }) },
      { ...BOX, gid: 2, y: 20 },
    ]);
    const group = { type: "group", class: "low", visible: false, offsetx: 5, layers: [layer] };
    const found = await outlines([group], withTiles([{ id: 1, type: "wall" }]));
    expect(found.map(({ low, points }) => [low, points[0], points[1]])).toEqual([
      [false, 5, -40],
      [true, 5, 0],
      [false, 5, 0],
    ]);
  });

  it("lets an object override its template", async () => {
    const template = toXml({
      type: "template",
      object: { type: "wall", width: 4, height: 4, ...props({ low: true }) },
    });
    const layer = objects([{ template: "t.tx" }, { template: "t.tx", ...BOX, ...props({ low: false }) }]);
    expect((await read(map([layer]), { "t.tx": template })).map.outlines).toEqual([
      { points: [-50, -50, -46, -50, -46, -46, -50, -46], ...SOLID, low: true },
      { points: [0, 0, 20, 0, 20, 10, 0, 10], ...SOLID },
    ]);
  });

  it("gathers doors by name", async () => {
    const doors = [
      { name: " b " },
      { name: "b", ...props({ open: true }) },
      {},
      { name: "a", ...props({ low: true }) },
    ];
    const layers = [
      objects(
        doors.map((door) => ({ ...BOX, ...door })),
        { class: "door" },
      ),
      cells([[0, 0, 1]], { name: "c", class: "door" }),
    ];
    const { map: found } = await read(map(layers));
    expect(found.doors.map(({ name, open }) => [name, open])).toEqual([
      ["a", false],
      ["b", true],
      ["c", false],
      ["door 3", false],
    ]);
    expect(found.outlines.map(({ door, low }) => [door, low])).toEqual([
      [2, false],
      [1, false],
      [1, false],
      [3, false],
      [0, true],
    ]);
    expect(found.places).toEqual([]);
  });

  it.each([
    [
      objects([{ ...BOX, type: "walls" }]),
      'a.tmj object 1: The class "walls" means nothing here. Did you mean "wall"?',
    ],
    [objects([{ ...BOX, type: "Dor" }]), 'Did you mean "door"?'],
    [cells([], props({ walls: true })), 'The property "walls"'],
    [cells([], props({ wall: "" })), "Make it a bool"],
    [cells([[0, 0, 1]], { name: "Collision" }), "a layer's name means nothing"],
    [objects([{ ...BOX, type: "wall", height: 0.2 }]), "too small or thin"],
    [objects([{ type: "wall" }]), "too small or thin"],
  ])("warns of a likely slip: %#", async (layer, warning) => {
    expect((await read(map([layer]))).warned).toEqual([expect.stringContaining(warning)]);
  });

  it("says nothing of a studio's own classes", async () => {
    const layer = objects(
      ["ball", "well", "slow", "doom", "floor", "log"].map((type) => ({ type, ...props({ door: "north" }) })),
    );
    expect((await read(map([layer]))).warned).toEqual([]);
  });
});

describe("tiles as walls", () => {
  const halves = withTiles([shaped(0, { width: 10, height: 5 }), shaped(1, { width: 10, height: 10 })]);

  it("merges shapes whose edges overlap only in part", async () => {
    const layer = cells([
      [5, 5, 1],
      [6, 5, 2],
    ]);
    expect(await outlines([layer, layer], halves)).toEqual([
      { points: [0, 0, 20, 0, 20, 10, 10, 10, 10, 5, 0, 5], ...SOLID },
    ]);
  });

  it("takes a tileset's marking for all of its tiles, which are never hollow", async () => {
    const layer = cells(
      [
        [5, 5, 1],
        [6, 5, 2],
      ],
      props({ hollow: true }),
    );
    expect(await outlines([layer], withTiles([], { class: "wall" }))).toEqual([
      { points: [0, 0, 20, 0, 20, 10, 0, 10], ...SOLID },
    ]);
  });

  it("switches collision shapes off on a layer that is no wall", async () => {
    expect(
      await outlines(
        [cells([[5, 5, 1]], props({ wall: false })), objects([{ gid: 1 }], props({ wall: false }))],
        halves,
      ),
    ).toEqual([]);
  });

  it("joins the lines of tiles in a row", async () => {
    const fence = withTiles([shaped(0, { y: 5, polyline: points(0, 0, 10, 0), type: "low" })]);
    expect(
      await outlines(
        [
          cells([
            [5, 5, 1],
            [6, 5, 1 + GID.flipX],
          ]),
        ],
        fence,
      ),
    ).toEqual([{ points: [0, 5, 20, 5], radius: 8, filled: false, low: true }]);
  });

  it.each(
    [
      [6, 1],
      [1, 6],
      [6, 9],
      [1, 4],
      [4, 1],
      [9, 6],
      [4, 9],
      [9, 4],
    ].map((spot, index) => [FLIPS[index], ...spot] as number[]),
  )("flips a shape by %d in a cell and on an object", async (flips, x, y) => {
    const dot = withTiles([shaped(0, { x: 5, y: 0, width: 2, height: 2 })]);
    const around = (x: number, y: number, reach: number): Outline[] => [
      { points: [x - reach, y - reach, x + reach, y - reach, x + reach, y + reach, x - reach, y + reach], ...SOLID },
    ];
    expect(await outlines([cells([[5, 5, 1 + flips]])], dot)).toEqual(around(x, y, 1));
    const doubled = objects([{ gid: 1 + flips, x: 50, y: 70, width: 20, height: 20 }]);
    expect(await outlines([doubled], dot)).toEqual(around(2 * x, 2 * y, 2));
  });

  it("gives a dungeon of 100 by 100 tiles hundreds of segments", async () => {
    const gids = Array.from({ length: 10_000 }, (_, at) => Number(at % 10 < 2 || Math.floor(at / 100) % 10 < 2));
    const size = { width: 100, height: 100 };
    const found = await outlines([cells([], { ...size, class: "wall", ...encode(gids, "zlib") })], size);
    expect(found.reduce((sum, { points }) => sum + points.length / 2, 0)).toBe(81 * 4 + 4 + 18 * 4 + 2);
  });

  it("winds round just the solid cells, on any layers", async () => {
    const set = withTiles([shaped(1, { width: 10, height: 5 }), shaped(2, { polygon: points(0, 0, 10, 0, 0, 10) })]);
    const gid = fc
      .tuple(fc.constantFrom(0, 0, 0, 1, 1, 2, 3), fc.constantFrom(...FLIPS))
      .map(([id, flips]) => id + flips);
    const layer = fc.record({
      data: fc.array(gid, { minLength: 100, maxLength: 100 }),
      class: fc.constantFrom("wall", "low"),
    });
    const covers = (gid: number, u: number, v: number): boolean => {
      const [across, down] = [gid & GID.flipX ? 10 - u : u, gid & GID.flipY ? 10 - v : v];
      const [x, y] = gid & GID.flipDiagonal ? [down, across] : [across, down];
      return [false, true, y < 5, x + y < 10][gid & GID.tile] as boolean;
    };
    const property = fc.asyncProperty(
      fc.array(layer, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(1, 1.35, 3),
      async (layers, scale) => {
        const all = await outlines(
          layers.map((layer) => cells([], layer)),
          { ...set, ...props({ scale }) },
        );
        const wrong: unknown[] = [];
        for (const kind of ["wall", "low"]) {
          const own = { outlines: all.filter(({ low }) => low === (kind === "low")) };
          for (let at = 0; at < 100; at++) {
            for (const { x: u, y: v } of points(4, 1.5, 1.5, 4, 8.5, 6, 6, 8.5, 6, 1.5, 4, 8.5)) {
              const isSolid = layers.some((layer) => layer.class === kind && covers(layer.data[at] as number, u, v));
              const turns = windingAt(
                own,
                ((at % 10) * 10 + u - 50) * scale,
                (Math.floor(at / 10) * 10 + v - 50) * scale,
              );
              if (Math.sign(turns) !== Number(isSolid)) wrong.push({ kind, at, u, v, turns });
            }
          }
        }
        expect(wrong).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 40 });
  });
});
