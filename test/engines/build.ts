import { mkdirSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { buildTestProgram, ENGINES, type Engine, findEngine } from "../../scripts/engines.ts";
import type { CommandLine } from "../../scripts/programs.ts";
import { findProgram } from "../../scripts/programs.ts";
import { buildCopy } from "../cluster/install.ts";

declare module "vitest" {
  interface ProvidedContext {
    engines: Record<Engine, { folder: string; program: CommandLine }>;
    xvfb: string;
  }
}

/** Builds each engine's test program, and the server for the tests that kill it. */
export default async function build({ config: { root }, provide }: TestProject) {
  ENGINES.forEach(findEngine);
  provide("xvfb", findProgram("xvfb-run", "apt-get install xvfb xauth"));
  provide("redisServer", findProgram("redis-server", "apt-get install redis-server"));
  const scratch = mkdtempSync(path.join(tmpdir(), "bossroom-engines-"));
  const remove = () => rm(scratch, { recursive: true, force: true });
  const server = path.join(scratch, "server");
  mkdirSync(server);
  const engines = ENGINES.map(async (engine) => {
    const folder = path.join(scratch, engine);
    return [engine, { folder, program: await buildTestProgram(engine, folder) }];
  });
  const builds = [buildCopy(root, server), ...engines];
  await Promise.allSettled(builds);
  await Promise.all(builds).catch(async (error) => {
    await remove();
    throw error;
  });
  provide("installFolder", server);
  provide("engines", Object.fromEntries(await Promise.all(engines)));
  return remove;
}
