import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Command, Option } from "commander";
import { readSources } from "../../content/load.ts";
import { PACKAGE_FOLDER } from "../../content/package-folder.ts";
import { SCHEMA_FILE_NAME, schemaText } from "../../content/schema-file.ts";
import { packageSource } from "./init-source.ts";

/** Each is a folder of `templates`. These are its own scripts, and the tools that they need. */
const TEMPLATES = {
  // A test loads the pack and plays a fight, which on a busy machine takes more than vitest's usual 5 seconds.
  starter: { scripts: { test: "vitest run --testTimeout 60000", typecheck: "tsc" }, tools: ["typescript", "vitest"] },
  dungeon: { scripts: { check: "bossroom check --content ." }, tools: [] },
};
type Template = keyof typeof TEMPLATES;

const MAX_LISTED = 4;
const NO_SOURCE =
  "Its package.json does not name Bossroom, since there is no record of where this copy came from.\n" +
  "For types, run `npm install` there with the path of the tarball, or the git URL.";

/** By path within the project. */
type Files = Map<string, string | Uint8Array>;

export function initCommand(): Command {
  return new Command("init")
    .argument("<dir>", "where to write it; made if it does not exist")
    .addOption(
      new Option(
        "--template <name>",
        "a ship boss with a custom affix and its test, or a whole game with art and sound",
      )
        .choices(Object.keys(TEMPLATES))
        .default("starter"),
    )
    .action(async (folder: string, { template }: { template: Template }): Promise<void> => {
      const source = packageSource(PACKAGE_FOLDER, folder);
      const files = await filesOf(template, source);
      try {
        writeAll(folder, files);
        console.log(nextSteps(folder, template, files));
        if (source === undefined) console.log(`\n${NO_SOURCE}`);
      } catch (error) {
        console.error(`Cannot write a ${template} project in "${folder}": ${(error as Error).message}`);
        process.exitCode = 1;
      }
    });
}

async function filesOf(template: Template, source: string | undefined): Promise<Files> {
  const from = path.join(PACKAGE_FOLDER, "templates", template);
  const { mechanics } = await readSources({ folders: [from], builtIn: false });
  const names = readdirSync(from, { recursive: true, encoding: "utf8" }).sort();
  const copied = names.filter((name) => lstatSync(path.join(from, name)).isFile());
  return new Map<string, string | Uint8Array>([
    ...copied.map((name): [string, Uint8Array] => [name, readFileSync(path.join(from, name))]),
    [SCHEMA_FILE_NAME, schemaText(mechanics)],
    ["package.json", manifest(template, source)],
    // Not in the template, since npm leaves files of this name out of a package.
    [".gitignore", "node_modules/\ncheck-replays/\n"],
  ]);
}

function manifest(template: Template, source: string | undefined): string {
  const { scripts, tools } = TEMPLATES[template];
  const own = JSON.parse(readFileSync(path.join(PACKAGE_FOLDER, "package.json"), "utf8"));
  const project = {
    private: true,
    type: "module",
    scripts: {
      dev: "bossroom serve --content . --dev",
      validate: `bossroom validate . --write-schema ${SCHEMA_FILE_NAME}`,
      ...scripts,
    },
    dependencies: { bossroom: source },
    devDependencies: Object.fromEntries(tools.map((tool) => [tool, own.devDependencies[tool]])),
  };
  return `${JSON.stringify(project, null, 2)}\n`;
}

/** Looks at every path first, so that a refusal leaves nothing behind. */
function writeAll(folder: string, files: Files): void {
  if (folder === "") throw new Error("the name is empty. Give a folder, such as my-game.");
  const taken = [...files.keys()].filter((name) => isTaken(path.join(folder, name)));
  if (taken.length > 0) {
    throw new Error(`it already has ${listed(taken).join(", ")}. Nothing was written. Give a new or empty folder.`);
  }
  for (const [name, data] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, data, { flag: "wx" });
  }
}

function isTaken(file: string): boolean {
  checkFolder(path.dirname(file));
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

/** Each step is looked at, since to Windows a path through a file is only one that does not exist. */
function checkFolder(folder: string): void {
  if (path.dirname(folder) !== folder) checkFolder(path.dirname(folder));
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`a file is in the way of the folder ${folder}. Give a new or empty folder.`);
}

function nextSteps(folder: string, template: Template, files: Files): string {
  const typed = /^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : `"${folder}"`;
  // Whoever came through npx has no `bossroom` on their PATH. Without the flag, npx could fetch a stranger's package.
  const command = process.env.npm_command === "exec" ? "npx --no-install bossroom" : "bossroom";
  return [
    `Wrote a ${template} project in ${folder}:`,
    ...listed([...files.keys()]).map((name) => `  ${name}`),
    "",
    "Next:",
    `  ${command} validate ${typed}`,
    `  ${command} serve --content ${typed} --dev`,
  ].join("\n");
}

/** A crowded folder stands for its files. */
function listed(names: readonly string[]): string[] {
  const top = (name: string): string => name.split(path.sep)[0] as string;
  const isCrowded = (name: string): boolean => names.filter((other) => top(other) === top(name)).length > MAX_LISTED;
  return [...new Set(names.map((name) => (isCrowded(name) ? top(name) + path.sep : name)))];
}
