import { mkdir } from "node:fs/promises";
import { runProgram } from "./programs.ts";

/** Checks a commit of the repository at `root` out into a new folder, and compiles these projects of it. */
export async function buildCommit(root: string, commit: string, folder: string, ...projects: string[]): Promise<void> {
  await fetchIfMissing(root, commit);
  await mkdir(folder);
  await run(root, "git", "archive", "--output", `${folder}.tar`, commit);
  await run(folder, "tar", "-xf", `${folder}.tar`);
  // From its own lock file, so that it keeps the libraries that it was released with.
  await run(folder, "npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund");
  for (const project of projects)
    await run(folder, process.execPath, "node_modules/typescript/bin/tsc", "-p", project, "--noCheck");
}

async function fetchIfMissing(root: string, commit: string): Promise<void> {
  try {
    await run(root, "git", "cat-file", "-e", `${commit}^{commit}`).catch(() =>
      run(root, "git", "fetch", "origin", commit),
    );
  } catch (cause) {
    const hint = "In a shallow clone, run `git fetch --unshallow`.";
    throw new Error(`This needs the released commit ${commit}, and could not fetch it. ${hint}`, { cause });
  }
}

async function run(cwd: string, program: string, ...args: string[]): Promise<void> {
  await runProgram([program, ...args], { cwd });
}
