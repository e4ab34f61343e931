import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { initCommand } from "../../src/cli/init.ts";
import { loadContent } from "../../src/content/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { playWithBots } from "../content/play.ts";
import { runCommand } from "../content/run-command.ts";

test("it writes a project that loads with no install, and whose boss bots beat", async () => {
  const folder = path.join(tempPack(), "new", "game");
  const { code, out } = await runCommand(initCommand(), folder);
  expect(code).toBe(0);
  expect(out).toContain(`bossroom validate "${folder}"\n  bossroom serve --content "${folder}" --dev`);

  const read = (name: string) => readFileSync(path.join(folder, name), "utf8");
  expect(JSON.parse(read("package.json")).dependencies).toEqual({ bossroom: `file:${process.cwd()}` });
  for (const name of ["bosses/cinder.yaml", "runs.yaml"]) {
    const hint = /^# yaml-language-server: \$schema=(.*)/.exec(read(name))?.[1] ?? "";
    expect(read(path.join(path.dirname(name), hint))).toContain('"backdraft"');
  }

  expect(playWithBots(await loadContent({ folders: [folder] }), 2)).toEqual({
    outcome: "victory",
    killed: ["cinder"],
    phases: ["smoulder", "ignite", "blaze"],
    causes: expect.arrayContaining(["affix:backdraft"]),
  });
});

test("it writes nothing if any name is taken, even by a broken link", async () => {
  const folder = tempPack({ "package.json": "mine" });
  symlinkSync("elsewhere.yaml", path.join(folder, "runs.yaml"));
  const { code, err } = await runCommand(initCommand(), folder);
  expect([code, err]).toEqual([1, expect.stringContaining("already has runs.yaml, package.json. Nothing was written")]);
  expect(readdirSync(folder).sort()).toEqual(["package.json", "runs.yaml"]);
  expect(readFileSync(path.join(folder, "package.json"), "utf8")).toBe("mine");
});

test("it writes nothing if a file stands where a folder must go", async () => {
  const folder = tempPack({ mechanics: "" });
  expect(await runCommand(initCommand(), folder)).toMatchObject({
    code: 1,
    err: expect.stringContaining("a file is in the way"),
  });
  expect(existsSync(path.join(folder, "bosses"))).toBe(false);
});
