import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, it } from "vitest";
import { WIRE_CLASSES } from "../../scripts/surface/wire.ts";
import { PROTOCOL_DOC } from "./protocol-doc.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const WRITTEN_INPUT_FIELDS = 14;
const CSHARP_TYPES: Record<string, string> = {
  ...{ string: "string", boolean: "bool", float32: "double", float64: "double", angle8: "double", speed8: "double" },
  ...{ int8: "sbyte", uint8: "byte", int16: "short", uint16: "ushort", uint32: "uint" },
};
const QUANTIZED: Record<string, string> = {
  angle8: '"quantized", QuantizeMin = 0, QuantizeMax = 6.283185307179586, QuantizeBits = 8, QuantizeWrap = true',
  speed8: '"quantized", QuantizeMin = -1270, QuantizeMax = 1270, QuantizeBits = 8, QuantizeWrap = false',
};

const project = mkdtempSync(path.join(tmpdir(), "bossroom-codegen-"));
const output = path.join(project, "Bossroom");
afterAll(() => rmSync(project, { recursive: true }));

// The documented command, in a project that has only what the package ships of its source.
beforeAll(async () => {
  const { files } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8")) as { files: string[] };
  for (const folder of files.filter((name) => name.startsWith("src"))) {
    cpSync(path.join(ROOT, folder), path.join(project, "node_modules", "bossroom", folder), { recursive: true });
  }
  const [, command = ""] = /^npx --no-install schema-codegen ((?:.*\\\n)*.*)$/m.exec(PROTOCOL_DOC) ?? [];
  // Not through `.bin`, which on Windows holds shell scripts.
  const schema = path.join(ROOT, "node_modules", "@colyseus", "schema");
  const { bin } = JSON.parse(readFileSync(path.join(schema, "package.json"), "utf8"));
  const generator = path.join(schema, bin["schema-codegen"]);
  await promisify(execFile)(process.execPath, [generator, ...command.split(/[\s\\]+/)], { cwd: project });
});

function declarationOf(index: number, name: string, type: string): string {
  const [, collection, item = type] = /^(array|map)<(\w+)>$/.exec(type) ?? [];
  const primitive = CSHARP_TYPES[item];
  if (collection) {
    const csharp = `${collection === "map" ? "Map" : "Array"}Schema<${primitive ?? item}>`;
    return `[Type(${index}, "${collection}", typeof(${csharp})${primitive ? `, "${item}"` : ""})] public ${csharp} ${name}`;
  }
  const wire = QUANTIZED[type] ?? (primitive ? `"${type}"` : `"ref", typeof(${type})`);
  return `[Type(${index}, ${wire})] public ${primitive ?? type} ${name}`;
}

it("writes one C# file for each class, the input too, and no other", () => {
  expect(WIRE_CLASSES.map(({ name }) => name)).toEqual(expect.arrayContaining(["BossRoomState", "ShipInput"]));
  expect(readdirSync(output).sort()).toEqual(WIRE_CLASSES.map(({ name }) => `${name}.cs`).sort());
});

it.each(WIRE_CLASSES)("$name has every field, in order and with its type", ({ name, fields }) => {
  const source = readFileSync(path.join(output, `${name}.cs`), "utf8").replaceAll("global::Colyseus.Schema.", "");
  const declarations = Array.from(
    source.matchAll(/(\[Type\(.*\)\])\s+(public \S+ \S+) =/g),
    ([, type, field]) => `${type} ${field}`,
  );
  // The generator does not see a later button, which a client of protocol 1 has no use for.
  const written = name === "ShipInput" ? fields.slice(0, WRITTEN_INPUT_FIELDS) : fields;
  expect(declarations).toEqual(written.map((field, index) => declarationOf(index, field.name, field.type)));
});
