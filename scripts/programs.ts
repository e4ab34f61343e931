import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

/** A program and its first arguments. */
export type CommandLine = [program: string, ...args: string[]];

/** It looks first where `scripts/fetch-engines.sh` puts things, and last where Debian puts servers. */
export function findProgram(name: string, howToInstall: string): string {
  const folders = [path.resolve("build/engines/bin"), ...(process.env.PATH ?? "").split(path.delimiter), "/usr/sbin"];
  const found = folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (!found) throw new Error(`This needs \`${name}\` on the PATH. On Debian: ${howToInstall}`);
  return found;
}

/** Gives all that it printed, and rejects with that unless it exits with 0. */
export function runProgram(
  [program, ...args]: CommandLine,
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(program, args, { ...options, maxBuffer: 1 << 26 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}
