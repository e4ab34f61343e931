import { readFileSync } from "node:fs";
import type { Option } from "commander";
import { COMMANDS } from "../../src/cli/commands/index.ts";
import { loadContent } from "../../src/content/index.ts";
import { readBuiltInIds, readContentKeys } from "./content.ts";
import { readExports } from "./exports.ts";
import { readCsharpNames, readGodotNames } from "./ports.ts";
import { createProgram } from "./program.ts";
import { readReports } from "./reports.ts";
import { readAdminBodies, readServer } from "./server.ts";
import { readWire } from "./wire.ts";

/** Promised for good. Only a release adds to it. */
export const RELEASED_FILE = "test/compatibility/surface.txt";
/** Added since the last release, and free to change until the next. */
export const UNRELEASED_FILE = "test/compatibility/unreleased.txt";

export interface Surface {
  /** One for each name that a program or a pack may rely on. */
  lines: Set<string>;
  /** Exports with no doc comment. */
  undocumented: string[];
}

export async function readSurface(): Promise<Surface> {
  const content = await loadContent();
  const program = createProgram();
  const exports = readExports(program);
  const sections: Record<string, string[]> = {
    export: exports.flatMap(({ entry, name, members }) => [
      `${entry} ${name}`,
      ...members.map((member) => `${entry} ${name} ${member}`),
    ]),
    type: exports.flatMap(({ types }) => types),
    command: await readCommands(),
    json: readReports(program),
    ...(await readServer(content)),
    api: readAdminBodies(),
    wire: readWire(),
    godot: readGodotNames(),
    csharp: readCsharpNames(),
    key: readContentKeys(),
    "built-in": readBuiltInIds(content),
  };
  return {
    lines: new Set(Object.entries(sections).flatMap(([section, lines]) => lines.map((line) => `${section} ${line}`))),
    undocumented: exports.filter(({ isDocumented }) => !isDocumented).map(({ entry, name }) => `${entry} ${name}`),
  };
}

export function readLines(file: string): Set<string> {
  return new Set(readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean));
}

async function readCommands(): Promise<string[]> {
  const commands = await Promise.all(Object.values(COMMANDS).map(({ load }) => load()));
  return commands.flatMap((command) =>
    [
      ...command.registeredArguments.map(
        (argument, index) => `${index} ${argument.name()}${argument.required ? "" : "?"}`,
      ),
      ...command.options.flatMap(({ short, long }) => [short ?? [], long ?? []].flat()),
      ...command.options.flatMap(valuesOf),
    ].map((part) => `${command.name()} ${part}`),
  );
}

/** What may follow a flag. */
function valuesOf({ long, required, optional, argChoices }: Option): string[] {
  const values = [...(required ? [] : ["nothing"]), ...(required || optional ? (argChoices ?? ["a value"]) : [])];
  return values.map((value) => `${long} takes ${value}`);
}
