import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { buildCommit } from "../../scripts/build-commit.ts";
import { findProgram } from "../../scripts/programs.ts";
import { buildCopy } from "../cluster/install.ts";
import { RELEASED_COMMITS } from "./releases.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Holds `working-copy`, and a folder named after each release. */
    buildsFolder: string;
  }
}

/** Builds the working copy and every release, side by side. */
export default async function build({ config: { root }, provide }: TestProject) {
  provide("redisServer", findProgram("redis-server", "apt-get install redis-server"));
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "bossroom-release-")));
  const remove = () => rm(folder, { recursive: true, force: true });
  const builds = [
    buildCopy(root, path.join(folder, "working-copy")),
    ...Object.entries(RELEASED_COMMITS).map(([name, commit]) =>
      buildCommit(root, commit, path.join(folder, name), "tsconfig.build.json"),
    ),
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
