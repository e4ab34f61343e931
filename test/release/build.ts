import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { buildCopy, findProgram } from "../cluster/install.ts";
import { run } from "../install/project.ts";
import { RELEASED_COMMITS } from "./releases.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Holds `working-copy`, and a folder named after each release. */
    buildsFolder: string;
  }
}

/** Builds the working copy and every release, side by side. */
export default async function build({ config: { root }, provide }: TestProject) {
  provide("redisServer", findProgram("redis-server", "redis-server"));
  for (const commit of Object.values(RELEASED_COMMITS)) await fetchIfMissing(root, commit);
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "bossroom-release-")));
  const remove = () => rm(folder, { recursive: true, force: true });
  const builds = [
    buildCopy(root, path.join(folder, "working-copy")),
    ...Object.entries(RELEASED_COMMITS).map(([name, commit]) => buildCommit(root, commit, path.join(folder, name))),
  ];
  // All must have ended before the folder can go.
  const failure = (await Promise.allSettled(builds)).find((outcome) => outcome.status === "rejected");
  if (failure) {
    await remove();
    throw failure.reason;
  }
  provide("buildsFolder", folder);
  return remove;
}

async function fetchIfMissing(root: string, commit: string) {
  try {
    await run(root, "git", "cat-file", "-e", `${commit}^{commit}`).catch(() =>
      run(root, "git", "fetch", "origin", commit),
    );
  } catch (cause) {
    const hint = "In a shallow clone, run `git fetch --unshallow`.";
    throw new Error(`These tests need the released commit ${commit}, and could not fetch it. ${hint}`, { cause });
  }
}

async function buildCommit(root: string, commit: string, folder: string) {
  mkdirSync(folder);
  await run(root, "git", "archive", "--output", `${folder}.tar`, commit);
  await run(folder, "tar", "-xf", `${folder}.tar`);
  // From its own lock file, so that it keeps the Colyseus SDK that it was released with.
  await run(folder, "npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund");
  await run(folder, process.execPath, "node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json", "--noCheck");
}
