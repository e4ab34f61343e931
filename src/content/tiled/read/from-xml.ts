import { DOMParser, type Element, type Node, ParseError } from "@xmldom/xmldom";
import { excerpt } from "../../excerpt.ts";
import { MAX_GROUP_DEPTH, MAX_XML_ELEMENTS, theLimit } from "../limits.ts";
import { refuse } from "../refuse.ts";

// Tiled's XML is put in the shape of its JSON, with numbers left as text and a `line` on each part.

type Fields = Record<string, unknown>;

const LAYER_TYPES: ReadonlyMap<string, string> = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

export function fromXml(file: string, text: string): Fields {
  const root = parseXml(file, text);
  const type = root.tagName;
  if (type === "tileset") return { ...tileset(root), type };
  if (type === "template") {
    return {
      type,
      tileset: children(root, "tileset").map(tileset)[0],
      object: children(root, "object").map(object)[0],
    };
  }
  return { ...fields(root), type, tilesets: children(root, "tileset").map(tileset), layers: layers(root, 0) };
}

function parseXml(file: string, text: string): Element {
  let elements = 0;
  for (const tags = /<[^/]/g; tags.test(text); ) elements++;
  if (elements > MAX_XML_ELEMENTS) {
    const limit = theLimit(MAX_XML_ELEMENTS, "XML elements");
    refuse({ file }, `The file passes ${limit}. In Map Properties, set Tile Layer Format to CSV or Base64.`);
  }
  let reason = "";
  const onError = (level: string, message: string): void => {
    // It also warns of U+FFFD, which is only a character.
    if (level === "warning" && message.startsWith("Unicode replacement")) return;
    reason ||= message;
    throw new Error(message);
  };
  try {
    return new DOMParser({ onError }).parseFromString(text, "text/xml").documentElement as Element;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const line = Math.max(1, Number(error.locator?.lineNumber) || 1);
    return refuse({ file, line }, `The XML is broken: ${excerpt(reason, 120)}. Mend it, or save it again in Tiled.`);
  }
}

function children(parent: Element | undefined, tag?: string): Element[] {
  const found: Element[] = [];
  for (let node: Node | null = parent?.firstChild ?? null; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE && (!tag || node.nodeName === tag)) found.push(node as Element);
  }
  return found;
}

function attributes(element: Element | undefined): Record<string, string> {
  return Object.fromEntries(Array.from(element?.attributes ?? [], ({ name, value }) => [name, value]));
}

function fields(element: Element): Fields {
  const properties = children(children(element, "properties")[0], "property").map((property) => ({
    name: property.getAttribute("name") ?? "",
    value: property.getAttribute("value") ?? property.textContent,
  }));
  return { ...attributes(element), line: element.lineNumber, properties };
}

function image(parent: Element): Fields {
  const [element] = children(parent, "image");
  if (!element) return {};
  const { source, width, height, trans } = attributes(element);
  const image = source ?? (children(element, "data").length > 0 ? "data:" : undefined);
  return { image, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function tileset(element: Element): Fields {
  const tiles = children(element, "tile").map((tile) => ({
    ...fields(tile),
    ...image(tile),
    objectgroup: { objects: children(children(tile, "objectgroup")[0], "object").map(object) },
    animation: children(children(tile, "animation")[0], "frame").map(attributes),
  }));
  return { ...fields(element), ...image(element), tileoffset: attributes(children(element, "tileoffset")[0]), tiles };
}

function object(element: Element): Fields {
  const result = fields(element);
  for (const child of children(element)) {
    const { tagName } = child;
    if (["ellipse", "capsule", "point", "text"].includes(tagName)) result[tagName] = true;
    if (tagName !== "polygon" && tagName !== "polyline") continue;
    const pairs = child.getAttribute("points")?.match(/\S+/g) ?? [];
    result[tagName] = pairs.map((pair) => pair.split(",")).map(([x, y]) => ({ x, y }));
  }
  return result;
}

function layers(parent: Element, depth: number): Fields[] {
  // One level past the limit is kept, to be refused as it is in JSON.
  if (depth > MAX_GROUP_DEPTH + 1) return [];
  return children(parent)
    .filter(({ tagName }) => LAYER_TYPES.has(tagName))
    .map((layer) => ({
      ...fields(layer),
      ...image(layer),
      ...layerData(children(layer, "data")[0]),
      type: LAYER_TYPES.get(layer.tagName),
      objects: children(layer, "object").map(object),
      layers: layers(layer, depth + 1),
    }));
}

function layerData(data: Element | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = attributes(data);
  const cells = (holder: Element): unknown =>
    encoding ? holder.textContent : children(holder, "tile").map((tile) => Number(tile.getAttribute("gid") ?? 0));
  const chunks = children(data, "chunk").map((chunk) => ({ ...attributes(chunk), data: cells(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cells(data) }) };
}
