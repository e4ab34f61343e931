import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FUNCTIONS } from "../../src/sim/expressions/functions.ts";
import { COMMON_NAMES, CONTEXT_NAMES, FIGHT_PROPERTIES } from "../../src/sim/expressions/names.ts";
import { POOLS } from "../../src/sim/expressions/pools.ts";
import { AREA_PROPERTIES, BODY_PROPERTIES, BODY_TABLES } from "../../src/sim/expressions/properties.ts";
import { BUILT_IN_MECHANICS } from "../../src/sim/mechanics/built-in.ts";
import { found } from "../support/fight.ts";

const page = (name: string) => readFileSync(`docs/${name}.md`, "utf8");

describe("mechanics.md", () => {
  test.each([
    ["params", "Params", "p."],
    ["fight", "Fight extends BodyControl, ScriptControl", "fight."],
    ["body-control", "BodyControl", "fight."],
    ["script-control", "ScriptControl", "fight."],
  ])("every member of %s is there", (file, name, prefix) => {
    const source = readFileSync(`src/sim/mechanics/${file}.ts`, "utf8").split(`export interface ${name} {`)[1] ?? "";
    const members = Array.from(source.matchAll(/^ {2}(?:readonly )?(\w+)/gm), ([, member]) => prefix + member);
    expect(members.length).toBeGreaterThan(15);
    expect(members.filter((member) => !new RegExp(`${member}[(\`]`).test(page("mechanics")))).toEqual([]);
  });
});

describe("content.md", () => {
  interface Schema {
    const?: string;
    enum?: string[];
    default?: unknown;
    anyOf?: Schema[];
    properties?: Record<string, Schema>;
  }
  const reference = page("content");
  const schema = JSON.parse(readFileSync("content/bossroom.schema.json", "utf8"));
  const section = (heading: string) => reference.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`)) ?? "";

  /** Whether the text has the key, with its default beside it if that is a plain value. */
  function documents(text: string, key: string, { default: fallback }: Schema): boolean {
    if (fallback === undefined || typeof fallback === "object") return text.includes(`\`${key}\``);
    const shown = typeof fallback === "string" ? `\`${fallback}\`` : fallback;
    return text.includes(`\`${key}\` (${shown})`) || text.includes(`| \`${key}\` | ${shown} |`);
  }

  test.each(BUILT_IN_MECHANICS.filter(({ kind }) => kind !== "effect"))(
    "has the $kind $id, with each parameter and its default",
    (mechanic) => {
      const { kind, id } = mechanic;
      const forms: Schema[] = schema.definitions[kind === "pattern" ? "ability" : kind].anyOf;
      const { properties = {} } = found(forms.find((form) => form.properties?.[kind]?.const === id));
      const table = section({ affix: "Affixes", pattern: "Patterns", behaviour: "Behaviours", effect: "" }[kind]);
      const row = found(table.split("\n").find((line) => line.startsWith(`| \`${id}\` |`)));
      const linked = [
        kind === "pattern" && "Abilities",
        row.includes("(#hits)") && "Hits",
        row.includes("(#zones)") && "Zones",
      ];
      const text = [row, ...linked.map((heading) => (heading ? section(heading) : ""))].join("\n");
      const own = Object.entries(properties).filter(([key]) => ![kind, "name", "meta"].includes(key));
      expect(own.filter(([key, param]) => !documents(text, key, param))).toEqual([]);
      if (mechanic.kind === "affix") expect(row).toContain(`| ${mechanic.priority} |`);
    },
  );

  test.each(BUILT_IN_MECHANICS.filter(({ kind }) => kind === "effect"))(
    "the scripting reference has $id, with each key and its default",
    ({ id }) => {
      const [, effects = ""] = page("scripting-reference").split("## Effects");
      const row = found(effects.split("\n").find((line) => line.startsWith(`| \`${id}\``)));
      const forms: Schema[] = schema.definitions.effect.anyOf;
      const { properties = {} } =
        forms.find(
          (form) => Object.keys(form.properties ?? {}).find((key) => key !== "if") === (id === "if" ? "then" : id),
        ) ?? {};
      expect(Object.entries(properties).filter(([key, param]) => key !== "if" && !documents(row, key, param))).toEqual(
        [],
      );
    },
  );

  test("the scripting reference has every name, property and function of expressions", () => {
    const tables = [
      CONTEXT_NAMES,
      COMMON_NAMES,
      FIGHT_PROPERTIES,
      BODY_PROPERTIES,
      AREA_PROPERTIES,
      BODY_TABLES,
      FUNCTIONS,
      POOLS,
    ];
    const names = tables.flatMap((table) => Object.keys(table));
    expect(names.filter((name) => !new RegExp(`\`${name}[\`(.]`).test(page("scripting-reference")))).toEqual([]);
  });

  test("has every other key and every fixed word", () => {
    const names = new Set<string>();
    JSON.stringify(schema, (_key, node: Schema | null) => {
      for (const name of [...Object.keys(node?.properties ?? {}), ...(node?.enum ?? [])]) names.add(name);
      return node;
    });
    expect(names.size).toBeGreaterThan(150);
    const code = new Set(
      `${reference}${page("scripting-reference")}${page("heroes")}${page("assets")}`
        .replace(/^```.*$/gm, "")
        .match(/`[^`\n]+`/g)
        ?.flatMap((span) => span.match(/[\w$]+/g) ?? []),
    );
    expect([...names].filter((name) => !code.has(name))).toEqual([]);
  });
});
