import type { Part } from "./maps.ts";

// Tiled's XML for a file that is given in its JSON format.

const LAYER_TAGS: Part = { tilelayer: "layer", objectgroup: "objectgroup", imagelayer: "imagelayer", group: "group" };
const ELEMENTS = /^(?:image.*|transparentcolor|data|encoding|compression|ellipse|capsule|point)$/;

export function toXml({ type, ...root }: Part): string {
  const parts: Part = {
    map: () => element("map", root, [...root.tilesets.map(tileset), ...root.layers.map(layer)]),
    tileset: () => tileset(root),
    template: () => tag("template", {}, [root.tileset ? tileset(root.tileset) : "", object(root.object)]),
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${parts[type]()}\n`;
}

function tag(name: string, attributes: Part, children: string[] = []): string {
  const text = (value: unknown): string => String(value).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${text(value)}"`,
  );
  const inside = children.filter(Boolean).join("\n");
  return `<${name}${written.join("")}${inside ? `>\n${inside}\n</${name}>` : "/>"}`;
}

function element(name: string, part: Part, children: string[] = []): string {
  const attributes = Object.entries(part)
    .filter(([key, value]) => typeof value !== "object" && !ELEMENTS.test(key))
    .map(([key, value]) => [key, typeof value === "boolean" ? Number(value) : value]);
  const { properties, image: source, imagewidth: width, imageheight: height, transparentcolor } = part;
  return tag(name, Object.fromEntries(attributes), [
    properties &&
      tag(
        "properties",
        {},
        properties.map((property: Part) => tag("property", property)),
      ),
    source && tag("image", { source, width, height, trans: transparentcolor?.slice(1) }),
    ...children,
  ]);
}

function tileset(part: Part): string {
  const tiles = (part.tiles ?? []).map((tile: Part) =>
    element("tile", tile, [
      tile.objectgroup && layer(tile.objectgroup),
      tile.animation &&
        tag(
          "animation",
          {},
          tile.animation.map((frame: Part) => tag("frame", frame)),
        ),
    ]),
  );
  return element("tileset", part, [part.tileoffset && tag("tileoffset", part.tileoffset), ...tiles]);
}

function object(part: Part): string {
  const flags = ["ellipse", "capsule", "point", "text"].filter((name) => part[name]).map((name) => tag(name, {}));
  const lines = ["polygon", "polyline"]
    .filter((name) => part[name])
    .map((name) => tag(name, { points: part[name].map(({ x, y }: Part) => `${x},${y}`).join(" ") }));
  return element("object", part, [...flags, ...lines]);
}

function layer({ type, ...part }: Part): string {
  const { encoding, compression, chunks } = part;
  const cells = (data: number[] | string): string[] =>
    encoding ? [String(data)] : (data as number[]).map((gid) => tag("tile", gid ? { gid } : {}));
  const data = (): string[] =>
    chunks?.map(({ data, ...at }: Part) => tag("chunk", at, cells(data))) ?? cells(part.data);
  return element(LAYER_TAGS[type], part, [
    type === "tilelayer" ? tag("data", { encoding, compression }, data()) : "",
    ...(part.objects ?? []).map(object),
    ...(part.layers ?? []).map(layer),
  ]);
}
