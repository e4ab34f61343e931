import { cpSync } from "node:fs";
import path from "node:path";
import { type CommandLine, findProgram, runProgram } from "./programs.ts";

// Builds the programs in test/engines, through which tests and benchmarks work the Godot and C# clients.

export const ENGINES = ["godot", "dotnet"] as const;
export type Engine = (typeof ENGINES)[number];

export const ENGINE_ENV: NodeJS.ProcessEnv = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" };

const NEEDS: Readonly<Record<Engine, string>> = { godot: "Godot 4.5 or later", dotnet: "the .NET 8 SDK" };
const LEFT_BY_BUILDS = [".godot", "bin", "obj"];

export function findEngine(engine: Engine): string {
  return findProgram(engine, `scripts/fetch-engines.sh, which gets ${NEEDS[engine]}`);
}

export function runEngine(...command: CommandLine): Promise<{ stdout: string; stderr: string }> {
  return runProgram(command, { env: ENGINE_ENV });
}

/** Builds a copy in `folder`, so the working copy stays clean. What it gives takes `answer`, `bench` or `remote`. */
export function buildTestProgram(engine: Engine, folder: string): Promise<CommandLine> {
  return engine === "godot" ? buildGodot(folder) : buildDotnet(folder);
}

/** Godot knows a project's class names only once it has imported it. Gives how to run it without a window. */
export async function importGodotProject(project: string): Promise<CommandLine> {
  const godot: CommandLine = [findEngine("godot"), "--headless", "--path", project];
  await runEngine(...godot, "--import");
  return godot;
}

/** The projects make each warning an error, and have the linter on. */
export async function buildDotnetProject(project: string, ...flags: string[]): Promise<void> {
  await runEngine(findEngine("dotnet"), "build", project, "-c", "Release", "--disable-build-servers", ...flags);
}

async function buildGodot(folder: string): Promise<CommandLine> {
  copy("clients/godot", folder);
  copy("test/engines/godot", path.join(folder, "test"));
  return [...(await importGodotProject(folder)), "--script", "res://test/main.gd", "--"];
}

async function buildDotnet(folder: string): Promise<CommandLine> {
  for (const source of ["clients/csharp", "test/engines/dotnet", "test/engines/unity-stand-in"])
    copy(source, path.join(folder, source));
  const output = path.join(folder, "output");
  await buildDotnetProject(path.join(folder, "test/engines/dotnet"), "-o", output);
  return [findEngine("dotnet"), path.join(output, "Bossroom.Tests.dll")];
}

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: (file) => !LEFT_BY_BUILDS.includes(path.basename(file)) });
}
