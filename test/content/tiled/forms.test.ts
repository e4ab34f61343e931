import { describe, expect, it } from "vitest";
import { tempPack } from "../files/temp-pack.ts";
import {
  cells,
  map,
  naming,
  objects,
  props,
  type Read,
  read,
  readPack,
  substance,
  tileset,
  withTiles,
} from "./maps.ts";
import { type Form, LAYER_FORMATS, PLAIN, richPack } from "./rich-map.ts";
import { toXml } from "./write-xml.ts";

function readRich(changes: Partial<Form>): Promise<Read> {
  const form = { ...PLAIN, ...changes };
  return readPack(tempPack({ ...richPack(form), "boss.yaml": naming(`rich.${form.map}`) }));
}

describe("one map, however it is saved", () => {
  it("has walls, doors, places and art", async () => {
    const { map, art, assets, warned } = await readRich({});
    expect(map).toMatchObject({ id: "maps/rich.tmx", halfWidth: 125, halfHeight: 125 });
    expect(map.doors).toEqual([
      { name: "back & <side>", open: true },
      { name: "bars", open: false },
      { name: "gate", open: false },
    ]);
    expect(map.places.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
      "point lever",
      "point entrée",
      "path patrol",
      "region hall",
    ]);
    expect(art?.layers.map(({ kind }) => kind)).toEqual(["sprites", "tiles", "tiles", "tiles", "sprites"]);
    expect(art?.layers.at(-1)).toMatchObject({ opacity: 0.4, tint: "#ff8080" });
    expect(assets?.size).toBe(4);
    expect(warned).toEqual([]);
  });

  const forms = ["tmx", "tmj"].flatMap((map): Partial<Form>[] => [
    ...LAYER_FORMATS.flatMap((layers) => [false, true].map((infinite) => ({ map, layers, infinite }))),
    ...(["tsj", "json", "embedded"] as const).map((tilesets) => ({ map, tilesets })),
    ...(["tj", "json"] as const).map((templates) => ({ map, templates })),
  ]);
  it.each([...forms, { map: "json" }, { map: "xml" }])("is the same as %j", async (form: Partial<Form>) => {
    expect(substance(await readRich(form))).toEqual(substance(await readRich({ infinite: form.infinite ?? false })));
  });

  it("is the same with Windows line ends, a BOM or UTF-16", async () => {
    const text = toXml(map([cells([[1, 1, 1]], { class: "wall", encoding: "csv" })]));
    const expected = substance(await read(text));
    for (const saved of [text.replaceAll("\n", "\r\n"), `\uFEFF${text}`, Buffer.from(`\uFEFF${text}`, "utf16le")]) {
      expect(substance(await read(text, { "a.tmx": saved }))).toEqual(expected);
    }
  });

  it("is the same from Tiled 1.0, 1.9 and 1.10", async () => {
    const layers = (key: string, open: object): object[] => [
      cells([
        [1, 1, 2],
        [3, 3, 3],
      ]),
      objects([{ [key]: "door", width: 10, height: 10, ...open }]),
    ];
    const from = (key: string) =>
      map(
        layers(key, props({ open: true })),
        withTiles([
          { id: 1, [key]: "wall" },
          { id: 2, ...props({ low: true }) },
        ]),
      );
    const old = tileset({
      tiles: { 1: { type: "wall" } },
      tileproperties: { 2: { low: true } },
      columns: undefined,
      tilecount: undefined,
    });
    const first = map(layers("type", { properties: { open: true } }), {
      type: undefined,
      version: 1,
      tilesets: [{ firstgid: 1, ...old }],
    });
    const expected = await read(from("type"));
    expect(expected.map.outlines).toHaveLength(3);
    for (const saved of [first, from("class"), toXml(from("class"))]) {
      expect(substance(await read(saved))).toEqual(substance(expected));
    }
  });
});
