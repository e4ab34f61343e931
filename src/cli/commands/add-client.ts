import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { Argument, Command } from "commander";
import { PACKAGE_FOLDER } from "../../content/package-folder.ts";

interface Client {
  /** Within the package. */
  from: string;
  /** Within the studio's project. */
  to: string;
  isProject(names: readonly string[]): boolean;
  project: string;
  guide: string;
}

const CLIENTS: Readonly<Record<string, Client>> = {
  godot: {
    from: "clients/godot/addons/bossroom",
    to: "addons/bossroom",
    isProject: (names) => names.includes("project.godot"),
    project: "a Godot project: it has no project.godot",
    guide: "docs/godot.md",
  },
  csharp: {
    from: "clients/csharp",
    to: "Packages/com.bossroom.client",
    isProject: (names) => names.some((name) => name === "ProjectSettings" || /\.(csproj|slnx?)$/.test(name)),
    project: "a Unity or .NET project: it has no ProjectSettings, .csproj or .sln",
    guide: "docs/unity.md",
  },
};

const BUILD_FOLDERS = ["bin", "obj"];
/** An engine keeps a script's identity in such a file beside it, and scenes point at that. */
const IDENTITY_FILE = /\.(uid|meta)$/;

export function addClientCommand(): Command {
  return new Command("add-client")
    .addArgument(new Argument("<engine>", "csharp is for Unity and .NET").choices(Object.keys(CLIENTS)))
    .argument("[dir]", "the project", ".")
    .option("--replace", "update a copy that is there, and lose any changes to it")
    .action(addClient);
}

function addClient(engine: string, folder: string, { replace }: { replace?: boolean }, command: Command): void {
  const client = CLIENTS[engine] as Client;
  const [from, to] = [path.join(PACKAGE_FOLDER, client.from), path.join(folder, client.to)];
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    command.error(`error: there is no folder "${folder}".`);
  if (!client.isProject(readdirSync(folder))) command.error(`error: "${folder}" is not ${client.project}.`);
  if (path.relative(from, to) === "") command.error(`error: ${to} is the original.`);
  if (existsSync(to) && !replace)
    command.error(`error: ${to} is there already. With --replace it is updated, and any changes to it are lost.`);
  try {
    if (existsSync(to)) removeOutdated(from, to);
    cpSync(from, to, { recursive: true, filter: isCopied });
  } catch (error) {
    command.error(`error: ${to} was not written whole: ${(error as Error).message}`);
  }
  console.log(`Wrote ${to}\nNext: ${path.join(PACKAGE_FOLDER, client.guide)}`);
}

function isCopied(source: string, target: string): boolean {
  return !BUILD_FOLDERS.includes(path.basename(source)) && !(IDENTITY_FILE.test(target) && existsSync(target));
}

/** A script that has gone or moved would otherwise still be compiled. */
function removeOutdated(from: string, to: string): void {
  for (const name of readdirSync(to, { recursive: true, encoding: "utf8" }))
    if (!existsSync(path.join(from, name.replace(IDENTITY_FILE, ""))))
      rmSync(path.join(to, name), { recursive: true, force: true });
}
