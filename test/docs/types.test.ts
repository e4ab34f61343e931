import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { withSlashes } from "../support/windows.ts";
import { ENTRY_POINTS } from "./entry-points.ts";
import { blocksOf, MANUAL, type Page, pageWith } from "./pages.ts";

const MISTAKEN = pageWith(
  ["ts", 'import { defineBoss } from "bossroom/sim";'],
  ["js", "await session.ready();\nawait session.redy();"],
);
const STARTER = ["mechanics/backdraft.ts", "test/backdraft.test.ts"].map((name) => `templates/starter/${name}`);

const fullName = (file: string) => withSlashes(path.resolve(file));

/** Each block is a module of its own, with blank lines before it so that an error has the page's line. */
function modulesOf(page: Page) {
  return blocksOf(page)
    .filter(({ language }) => language === "ts" || language === "js")
    .map(
      ({ language, code, line }) => [fullName(`${page.file}.${line}.${language}`), "\n".repeat(line) + code] as const,
    );
}

/** One run of the compiler, with the settings that `bossroom init` gives a studio. */
function typeErrors(pages: Page[]) {
  const modules = new Map(pages.flatMap(modulesOf));
  const { compilerOptions } = JSON.parse(readFileSync("templates/starter/tsconfig.json", "utf8"));
  const paths = Object.fromEntries(Array.from(ENTRY_POINTS, ([name, source]) => [name, [source]]));
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...compilerOptions, allowJs: true, checkJs: true, moduleDetection: "force", types: ["node"], paths },
    ".",
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => modules.get(file) ?? ts.sys.readFile(file);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const files = [...modules.keys(), ...STARTER, "test/docs/given.d.ts"];
  const program = ts.createProgram(files, options, host);
  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    return errors.map((error) => ts.formatDiagnostic(error, host).trim());
  });
}

let errors: string[];
beforeAll(() => {
  errors = typeErrors([...MANUAL, MISTAKEN]);
});

test("every TypeScript and JavaScript block, and the starter's code, agrees with the entry points' types", () => {
  expect(errors.filter((error) => !error.startsWith(MISTAKEN.file))).toEqual([]);
});

test("a wrong import or member is found, with its line", () => {
  expect(errors.filter((error) => error.startsWith(MISTAKEN.file))).toEqual([
    expect.stringMatching(/\(2,10\).*no exported member.*'defineBoss'/),
    expect.stringMatching(/\(6,15\).*'redy' does not exist/),
  ]);
});
