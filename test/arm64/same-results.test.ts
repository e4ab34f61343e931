import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeAll, it } from "vitest";
import { findProgram } from "../../scripts/programs.ts";
import { RULES_VERSION } from "../../src/sim/rules-version.ts";
import { buildCopy } from "../cluster/install.ts";
import { run } from "../install/project.ts";
import { MATHS, sampleArguments } from "../support/maths.ts";

const ARM64_ROOT = path.resolve("build/arm64/root");
const ARM64_NODE = path.join(ARM64_ROOT, "usr/bin/node");

let qemu: string;
let folder: string;

beforeAll(async () => {
  qemu = findProgram("qemu-aarch64", "apt-get install qemu-user");
  if (!existsSync(ARM64_NODE))
    throw new Error("These tests need an arm64 Node. On Debian: scripts/fetch-arm64-node.sh");
  folder = mkdtempSync(path.join(tmpdir(), "bossroom-arm64-"));
  await buildCopy(process.cwd(), folder);
  return () => rm(folder, { recursive: true, force: true });
});

const onArm64 = (...args: string[]) => run(folder, qemu, "-L", ARM64_ROOT, ARM64_NODE, ...args);

/** Runs a module beside the build, on both processors. Each line that it prints is a result. */
async function onBoth(source: string) {
  const args = ["--input-type=module", "--eval", source];
  const [here, arm64] = await Promise.all([run(folder, process.execPath, ...args), onArm64(...args)]);
  return { here: here.trim().split("\n"), arm64: arm64.trim().split("\n") };
}

it("compares x64 with arm64", async ({ expect }) => {
  expect(await onBoth("console.log(process.arch)")).toEqual({ here: ["x64"], arm64: ["arm64"] });
});

it.concurrent("the newest rules' replay verifies on arm64", async ({ expect }) => {
  const replay = path.resolve(`test/fixtures/rules-${RULES_VERSION}.replay`);
  expect(await onArm64("dist/src/cli/main.js", "replay", replay, "--verify")).toMatch(
    /Verified\. All \d+ ticks match, and so do the outcome/,
  );
});

it.concurrent("the maths gives the same bits", async ({ expect }) => {
  writeFileSync(path.join(folder, "sample.json"), JSON.stringify(sampleArguments()));
  const { here, arm64 } = await onBoth(`
    import { createHash } from "node:crypto";
    import { readFileSync } from "node:fs";
    import * as maths from "./dist/src/motion/maths.js";

    const sample = JSON.parse(readFileSync("sample.json", "utf8"));
    for (const [name, of] of Object.entries(maths))
      console.log(name, createHash("sha256").update(sample.map(([a, b]) => of(a, b)).join()).digest("hex"));
  `);
  expect(here.map((line) => line.split(" ")[0])).toEqual(MATHS.toSorted());
  expect(arm64).toEqual(here);
});
