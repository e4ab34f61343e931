import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { PACKAGE_FOLDER, readSources } from "../content/load.ts";
import { SCHEMA_FILE_NAME, schemaText } from "../content/schema-file.ts";
import { packageSource } from "./package-source.ts";

const STARTER = path.join(PACKAGE_FOLDER, "templates", "starter");
const NO_SOURCE =
  "Its package.json does not name Bossroom, since there is no record of where this copy came from.\n" +
  "For types, run `npm install` there with the path of the tarball, or the git URL.";

/** Text by path within the project. */
type Files = Map<string, string>;

export function initCommand(): Command {
  return new Command("init")
    .description("Write a starter project with one boss, one custom affix and its test. Never overwrites a file.")
    .argument("<dir>", "where to write it; made if it does not exist")
    .action(async (folder: string): Promise<void> => {
      const source = packageSource(PACKAGE_FOLDER, folder);
      const files = await starterFiles(source);
      try {
        writeAll(folder, files);
        console.log(nextSteps(folder, files));
        if (source === undefined) console.log(`\n${NO_SOURCE}`);
      } catch (error) {
        console.error(`Cannot write a starter project in "${folder}": ${(error as Error).message}`);
        process.exitCode = 1;
      }
    });
}

async function starterFiles(source: string | undefined): Promise<Files> {
  const { mechanics } = await readSources({ folders: [STARTER], builtIn: false });
  const names = readdirSync(STARTER, { recursive: true, encoding: "utf8" }).sort();
  const copied = names.filter((name) => lstatSync(path.join(STARTER, name)).isFile());
  return new Map([
    ...copied.map((name): [string, string] => [name, readFileSync(path.join(STARTER, name), "utf8")]),
    [SCHEMA_FILE_NAME, schemaText(mechanics)],
    ["package.json", manifest(source)],
    // Not in the template, since npm leaves files of this name out of a package.
    [".gitignore", "node_modules/\ncheck-replays/\n"],
  ]);
}

function manifest(source: string | undefined): string {
  const own = JSON.parse(readFileSync(path.join(PACKAGE_FOLDER, "package.json"), "utf8"));
  const project = {
    private: true,
    type: "module",
    scripts: {
      dev: "bossroom serve --content . --dev",
      validate: `bossroom validate . --write-schema ${SCHEMA_FILE_NAME}`,
      test: "vitest run",
      typecheck: "tsc",
    },
    dependencies: { bossroom: source },
    devDependencies: { typescript: own.devDependencies.typescript, vitest: own.devDependencies.vitest },
  };
  return `${JSON.stringify(project, null, 2)}\n`;
}

/** Looks at every path first, so that a refusal leaves nothing behind. */
function writeAll(folder: string, files: Files): void {
  if (folder === "") throw new Error("the name is empty. Give a folder, such as my-game.");
  const taken = [...files.keys()].filter((name) => isTaken(path.join(folder, name)));
  if (taken.length > 0) {
    throw new Error(`it already has ${taken.join(", ")}. Nothing was written. Give a new or empty folder.`);
  }
  for (const [name, text] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  }
}

function isTaken(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return false;
    if (code !== "ENOTDIR") throw error;
    throw new Error(`a file is in the way of the folder ${path.dirname(file)}. Give a new or empty folder.`);
  }
}

function nextSteps(folder: string, files: Files): string {
  const typed = /^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : `"${folder}"`;
  // Whoever came through npx has no `bossroom` on their PATH. Without the flag, npx could fetch a stranger's package.
  const command = process.env.npm_command === "exec" ? "npx --no-install bossroom" : "bossroom";
  return [
    `Wrote a starter project in ${folder}:`,
    ...Array.from(files.keys(), (name) => `  ${name}`),
    "",
    "Next:",
    `  ${command} validate ${typed}`,
    `  ${command} serve --content ${typed} --dev`,
  ].join("\n");
}
