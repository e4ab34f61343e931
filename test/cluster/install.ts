import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { findProgram } from "../../scripts/programs.ts";
import { run } from "../install/project.ts";

declare module "vitest" {
  interface ProvidedContext {
    installFolder: string;
    redisServer: string;
    nginx: string;
  }
}

const SOURCES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.build.json",
  "src",
  "loadtest",
  "content",
];

/** Builds a copy of the project, and gives it only what it has in production. */
export default async function install({ config: { root }, provide }: TestProject) {
  provide("redisServer", findProgram("redis-server", "apt-get install redis-server"));
  provide("nginx", findProgram("nginx", "apt-get install nginx-light"));
  const folder = mkdtempSync(path.join(tmpdir(), "bossroom-install-"));
  const remove = () => rm(folder, { recursive: true, force: true });
  try {
    await buildCopy(root, folder);
    const modules = path.join(folder, "node_modules");
    rmSync(modules);
    // Without optional packages, since one of them, @pm2/io, hides crashes. SQLite's binary is optional too.
    await run(
      folder,
      "npm",
      "ci",
      "--omit=dev",
      "--omit=optional",
      "--ignore-scripts",
      "--prefer-offline",
      "--no-audit",
    );
    cpSync(path.join(root, "node_modules/@libsql"), path.join(modules, "@libsql"), { recursive: true });
    for (const name of ["@pm2/io", "tsx"]) {
      if (existsSync(path.join(modules, name))) throw new Error(`The production install has ${name}.`);
    }
  } catch (error) {
    await remove();
    throw error;
  }
  provide("installFolder", folder);
  return remove;
}

/** Builds the working copy in `folder`, without the browser game. Its `node_modules` is a link to the working copy's. */
export async function buildCopy(root: string, folder: string) {
  for (const name of SOURCES) cpSync(path.join(root, name), path.join(folder, name), { recursive: true });
  symlinkSync(path.join(root, "node_modules"), path.join(folder, "node_modules"));
  await run(folder, process.execPath, "node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json");
}
