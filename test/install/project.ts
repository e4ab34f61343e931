import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { runProgram } from "../../scripts/programs.ts";
import { writeFiles } from "../content/files/temp-pack.ts";

const ROOT = process.cwd();

/** What a working copy gathers: the output of a deleted source, and what running the examples leaves. */
const LITTER = [
  "dist/src/deleted.js",
  "examples/backend/loot.db",
  "examples/backend/bossroom-data/replays/run.replay",
  "examples/backend/package-lock.json",
  "examples/canvas/node_modules/.vite/deps.js",
];

/** Gives the output, and rejects with all of it unless the exit code is 0. */
export async function run(cwd: string, program: string, ...args: string[]) {
  return (await runProgram([program, ...args], { cwd })).stdout;
}

/** The files of the working copy that git does not ignore. */
export async function sourceFiles() {
  const listed = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  return listed.split("\0").filter((name) => name !== "" && existsSync(name));
}

/** Packs a copy, so that the `dist` of the working copy is left alone. */
export async function packTarball(scratch: string) {
  const copy = path.join(scratch, "checkout");
  for (const name of await sourceFiles()) cpSync(name, path.join(copy, name));
  writeFiles(copy, Object.fromEntries(LITTER.map((name) => [name, "{}"])));
  symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"));
  await run(copy, "npm", "pack", "--pack-destination", scratch);
  return path.join(scratch, String(readdirSync(scratch).find((name) => name.endsWith(".tgz"))));
}

export async function gitUrl() {
  return `git+${pathToFileURL(ROOT)}#${(await run(ROOT, "git", "rev-parse", "HEAD")).trim()}`;
}

export function npmInstall(project: string, ...args: string[]) {
  return run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);
}

export async function createProject(project: string, source: string) {
  mkdirSync(project);
  writeFileSync(path.join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await npmInstall(project, "--omit=dev", source);
}
