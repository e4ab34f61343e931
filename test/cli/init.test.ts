import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { initCommand } from "../../src/cli/commands/init.ts";
import { packageSource } from "../../src/cli/commands/init-source.ts";
import { loadContent } from "../../src/content/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { playWithBots } from "../content/play.ts";
import { runCommand } from "../content/run-command.ts";
import { symlink, withSlashes } from "../support/windows.ts";

function startedBy(npmCommand: string | undefined) {
  vi.stubEnv("npm_command", npmCommand);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test("it writes a project that loads with no install, and whose boss bots beat", async () => {
  const folder = path.join(tempPack(), "new", "game");
  startedBy(undefined);
  const { code, out } = await runCommand(initCommand(), folder);
  expect(code).toBe(0);
  expect(out).toContain(`bossroom validate "${folder}"\n  bossroom serve --content "${folder}" --dev`);

  const read = (name: string) => readFileSync(path.join(folder, name), "utf8");
  const checkout = withSlashes(path.relative(realpathSync(folder), process.cwd()));
  expect(JSON.parse(read("package.json")).dependencies).toEqual({ bossroom: `file:${checkout}` });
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

test("under npx, its hints work as typed and cannot fetch a package by name", async () => {
  startedBy("exec");
  const { out } = await runCommand(initCommand(), tempPack());
  expect(out).toMatch(/Next:\n {2}npx --no-install bossroom validate .*\n {2}npx --no-install bossroom serve /);
});

test.each([
  ["file:vendor/bossroom-0.1.0.tgz", "file:../../vendor/bossroom-0.1.0.tgz"],
  ["git+file:///srv/bossroom#0123abc", "git+file:///srv/bossroom#0123abc"],
  [undefined, undefined],
])("a copy installed from %s is named as %s, even through a link", (resolved, expected) => {
  const record = JSON.stringify({ packages: { "node_modules/bossroom": { version: "0.1.0", resolved } } });
  const studio = realpathSync(tempPack({ "node_modules/.package-lock.json": record }));
  const link = path.join(tempPack(), "link");
  symlink(studio, link);
  expect(packageSource(path.join(studio, "node_modules/bossroom"), path.join(link, "packs/new"))).toBe(expected);
});

test("a copy that npm has no record of is not named", () => {
  expect(packageSource(path.join(tempPack(), "node_modules/bossroom"), "new")).toBeUndefined();
});

test("it writes nothing if any name is taken, even by a broken link", async () => {
  const folder = tempPack({ "package.json": "mine" });
  symlink("elsewhere.yaml", path.join(folder, "runs.yaml"));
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

test("it copies the dungeon whole, and the copy stands alone", async () => {
  const folder = tempPack();
  const { code, out } = await runCommand(initCommand(), folder, "--template", "dungeon");
  expect([code, out.split("\n").length < 30]).toEqual([0, true]);
  const [copy, original] = [
    await loadContent({ folders: [folder] }),
    await loadContent({ folders: ["templates/dungeon"] }),
  ];
  expect([copy.hash, copy.manifest, [...copy.ships.keys()]]).toEqual([
    ...[original.hash, original.manifest],
    ["cleric", "knight", "mage", "ranger"],
  ]);
  const { scripts, devDependencies } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  expect([Object.keys(scripts), devDependencies]).toEqual([["dev", "validate", "check"], {}]);
  await expect(runCommand(initCommand(), tempPack(), "--template", "dungoen")).rejects.toThrow("starter, dungeon");
});
