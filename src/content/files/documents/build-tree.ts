import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap, type YAMLSeq } from "yaml";
import type { FieldPath } from "../../document.ts";
import { excerpt } from "../../excerpt.ts";
import { ALIASES_TOO_LARGE, DATA_TOO_DEEP, MAX_ALIAS_CHARACTERS, MAX_NESTING } from "../limits.ts";
import { findCutText } from "./cut-text.ts";
import type { Flaw } from "./flaw.ts";
import { bareKeyMessage, checkScalar, checkTag } from "./node-checks.ts";
import type { PlacedNode, ValueNode } from "./value-tree.ts";

export interface Source {
  text: string;
  json: boolean;
  lineAt(offset: number): number;
}

interface Anchor {
  /** Missing until the anchor's value ends. */
  node?: ValueNode;
  /** Its length with the aliases inside it written out. */
  characters: number;
}

interface Build extends Source {
  anchors: Map<string, Anchor>;
  aliasCharacters: number;
  flaws: Flaw[];
  warnings: Flaw[];
}

/** Stands in for a value that has been reported, so that nothing else is said about it. */
const REFUSED: ValueNode = { kind: "scalar", value: null, levels: 0 };

// No language stacks this many accents on a letter, and normalising them takes quadratic time.
const PILED_ACCENTS = /\p{M}{31}/u;

/** Resolves aliases and merge keys without copying, so an alias bomb is measured but never expanded. */
export function buildTree(root: ParsedNode, source: Source): { tree: PlacedNode; flaws: Flaw[]; warnings: Flaw[] } {
  const build: Build = { ...source, anchors: new Map(), aliasCharacters: 0, flaws: [], warnings: [] };
  const tree = { offset: root.range[0], node: readNode(root, [], build) };
  return { tree, flaws: build.flaws, warnings: build.warnings };
}

function refuse(node: ParsedNode, path: FieldPath, message: string, build: Build): ValueNode {
  build.flaws.push({ offset: node.range[0], path, message });
  return REFUSED;
}

function readNode(node: ParsedNode, path: FieldPath, build: Build): ValueNode {
  if (isAlias(node)) return readAlias(node, path, build);
  const anchor: Anchor = { characters: 0 };
  if (node.anchor) build.anchors.set(node.anchor, anchor);
  const aliasCharactersBefore = build.aliasCharacters;
  anchor.node = readValue(node, path, build);
  anchor.characters = node.range[1] - node.range[0] + build.aliasCharacters - aliasCharactersBefore;
  return anchor.node;
}

function readValue(node: Exclude<ParsedNode, Alias.Parsed>, path: FieldPath, build: Build): ValueNode {
  const wrong = checkTag(node) ?? (isScalar(node) ? checkScalar(node, build.text, build.json) : undefined);
  if (wrong) return refuse(node, path, wrong, build);
  if (isScalar(node)) {
    const cut = findCutText(node, path, build.text);
    if (cut) build.warnings.push(cut);
    return readScalar(node);
  }
  if (path.length >= MAX_NESTING) return refuse(node, [], DATA_TOO_DEEP, build);
  return isMap(node) ? readMap(node, path, build) : readList(node, path, build);
}

function readScalar({ value }: Scalar.Parsed): ValueNode {
  // Replays and the store keep a pack as JSON, which has no -0.
  if (value === 0) return { kind: "scalar", value: 0, levels: 0 };
  const normalisable = typeof value === "string" && !PILED_ACCENTS.test(value);
  return { kind: "scalar", value: normalisable ? value.normalize("NFC") : value, levels: 0 };
}

function readAlias(alias: Alias.Parsed, path: FieldPath, build: Build): ValueNode {
  const name = excerpt(alias.source);
  const anchor = build.anchors.get(alias.source);
  if (!anchor) {
    const message = `The alias *${name} has no anchor &${name} above it in this file. Add one, or quote the text.`;
    return refuse(alias, path, message, build);
  }
  if (!anchor.node) {
    return refuse(alias, path, `The alias *${name} is recursive: it is inside its own anchor. Move it out.`, build);
  }
  if (build.aliasCharacters > MAX_ALIAS_CHARACTERS) return REFUSED;
  build.aliasCharacters += anchor.characters;
  if (build.aliasCharacters > MAX_ALIAS_CHARACTERS) return refuse(alias, path, ALIASES_TOO_LARGE, build);
  return path.length + anchor.node.levels > MAX_NESTING ? refuse(alias, [], DATA_TOO_DEEP, build) : anchor.node;
}

function readList(list: YAMLSeq.Parsed, path: FieldPath, build: Build): ValueNode {
  const entries = new Map<string, PlacedNode>();
  for (const [index, item] of list.items.entries()) {
    entries.set(String(index), { offset: item.range[0], node: readNode(item, [...path, index], build) });
  }
  return collection("list", entries);
}

function readMap(map: YAMLMap.Parsed, path: FieldPath, build: Build): ValueNode {
  const entries = new Map<string, PlacedNode>();
  const written = new Map<string, number>();
  for (const [index, { key, value }] of map.items.entries()) {
    if (!value) {
      const before = map.items[index - 1];
      const followsBareNumber = before && !before.value && isNumber(before.key) && isNumber(key);
      // One mistake, such as 1,250,000, may leave several numbers without a key.
      if (!followsBareNumber) refuse(key, path, bareKeyMessage(key, build.text), build);
      continue;
    }
    const name = readKey(key, path, build);
    const field = [...path, name ?? "?"];
    const node = readNode(value, field, build);
    if (name === undefined) continue;

    const first = written.get(name);
    if (first !== undefined) {
      refuse(key, field, repeatedKeyMessage(name, build.lineAt(first)), build);
      continue;
    }
    written.set(name, key.range[0]);
    if (!isMergeKey(key)) entries.set(name, { offset: key.range[0], node });
    else if (!merge(entries, node)) refuse(key, field, "<< merges only maps. Give it an alias such as *base.", build);
  }
  return collection("map", entries);
}

function readKey(key: ParsedNode, path: FieldPath, build: Build): string | undefined {
  const isSimple = isScalar(key) && !key.anchor && !key.tag;
  const node = isSimple ? readScalar(key) : readNode(key, [...path, "?"], build);
  if (node === REFUSED) return undefined;
  const name = node.kind === "scalar" ? node.value : undefined;
  if (typeof name === "string" && name !== "__proto__") return name;
  const shown = excerpt(build.text.slice(key.range[0], key.range[1]));
  let message = `The key ${shown} is not read as text. Use a name, or put it in quotes.`;
  if (shown === "") message = "A key is missing before this colon. Write one.";
  if (name === "__proto__") message = "The key __proto__ is reserved by JavaScript. Use another name.";
  refuse(key, path, message, build);
  return undefined;
}

function repeatedKeyMessage(name: string, firstLine: number): string {
  const advice = name === "<<" ? "Merge several anchors with <<: [*one, *other]." : "Keep only one of them.";
  return `The key "${excerpt(name)}" is repeated; it is first on line ${firstLine}. ${advice}`;
}

function isNumber(node: ParsedNode): boolean {
  return isScalar(node) && typeof node.value === "number";
}

function isMergeKey(key: ParsedNode): boolean {
  return isScalar(key) && key.type === "PLAIN" && key.value === "<<";
}

/** A map's own keys win over merged ones, and earlier sources over later. False when a source is no map. */
function merge(entries: Map<string, PlacedNode>, from: ValueNode): boolean {
  const sources = from.kind === "list" ? Array.from(from.entries.values(), (entry) => entry.node) : [from];
  for (const source of sources) {
    if (source === REFUSED) continue;
    if (source.kind !== "map") return false;
    for (const [name, entry] of source.entries) if (!entries.has(name)) entries.set(name, entry);
  }
  return true;
}

function collection(kind: "map" | "list", entries: Map<string, PlacedNode>): ValueNode {
  let deepest = 0;
  for (const { node } of entries.values()) deepest = Math.max(deepest, node.levels);
  return { kind, entries, levels: deepest + 1 };
}
