import { createRequire } from "node:module";
import path from "node:path";
import { inject } from "vitest";
import { SHORT_LIVED } from "../support/compiled.ts";
import { scratchFolder, startProcess } from "../support/process.ts";
import { RELEASED_COMMITS } from "./releases.ts";

/** The working copy's types stand in for a release's. */
interface Modules {
  "bossroom/client": typeof import("../../src/client/index.ts");
  "bossroom/schema": typeof import("../../src/schema/index.ts");
  "@colyseus/sdk": typeof import("@colyseus/sdk");
  "@colyseus/schema": typeof import("@colyseus/schema");
}

export type Package = ReturnType<typeof openPackage>;

export const WORKING_COPY = openPackage("working-copy");
export const RELEASES = Object.keys(RELEASED_COMMITS).map(openPackage);

/** One build, as its users have it: entry points, dependencies and a command. */
function openPackage(name: string) {
  const folder = path.join(inject("buildsFolder"), name);
  // Unlike `import`, this goes past Vite, and resolves through the package's own `exports` and `node_modules`.
  const require = createRequire(path.join(folder, "package.json"));
  const load = <Name extends keyof Modules>(specifier: Name): Modules[Name] => require(specifier);
  const main = path.join(folder, require("./package.json").bin.bossroom);
  /** With an empty environment, since any `BOSSROOM_` variable is a setting. */
  const start = (...args: string[]) =>
    startProcess(process.execPath, [...SHORT_LIVED, main, ...args], {
      cwd: scratchFolder(),
      env: { NODE_ENV: "production" },
    });
  /** Runs a command with `--json` to its end. */
  const report = async (...args: string[]) => {
    const { exited, output } = start(...args, "--json");
    const exitCode = await exited;
    if (!output.stdout) throw new Error(`bossroom ${args.join(" ")} gave no report:\n${output.stderr}`);
    return { exitCode, json: JSON.parse(output.stdout) };
  };
  return { name, folder, load, start, report };
}
