import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { addClientCommand } from "../../src/cli/commands/add-client.ts";
import { runCommand } from "../content/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const add = (...args: string[]) => runCommand(addClientCommand().configureOutput({ writeErr: () => {} }), ...args);

function projectWith(...files: string[]) {
  const folder = path.join(scratchFolder(), "my gäme");
  for (const file of files.map((name) => path.join(folder, name))) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, "mine");
  }
  return folder;
}

describe.each([
  {
    ...{ engine: "godot", marker: "project.godot", from: "clients/godot/addons/bossroom", to: "addons/bossroom" },
    ...{ script: "client/client.gd", identity: ".uid" },
  },
  {
    ...{ engine: "csharp", marker: "ProjectSettings/ProjectVersion.txt", from: "clients/csharp" },
    ...{ to: "Packages/com.bossroom.client", script: "Runtime/Client/BossroomClient.cs", identity: ".meta" },
  },
])("$engine", ({ engine, marker, from, to, script, identity }) => {
  const original = readFileSync(path.join(from, script), "utf8");
  const read = (project: string, file: string) => readFileSync(path.join(project, to, file), "utf8");

  test("is copied to where its engine looks, and a guide is named", async () => {
    const project = projectWith(marker);
    const { code, out } = await add(engine, project);
    expect([code, read(project, script)]).toEqual([0, original]);
    expect(existsSync(/^Next: (.*)$/m.exec(out)?.[1] ?? "")).toBe(true);
  });

  test("is not copied over a copy that may have been changed", async () => {
    const project = projectWith(marker, `${to}/${script}`);
    await expect(add(engine, project)).rejects.toThrow("is there already. With --replace");
    expect(read(project, script)).toBe("mine");
  });

  test("is updated with --replace, which removes old scripts and keeps what scenes point at", async () => {
    const old = ["gone/old.txt", `gone/old.txt${identity}`, script, script + identity];
    const project = projectWith(marker, `${path.dirname(to)}/other/file`, ...old.map((file) => `${to}/${file}`));
    await add(engine, project, "--replace");
    expect([read(project, script), read(project, script + identity)]).toEqual([original, "mine"]);
    expect([existsSync(path.join(project, to, "gone")), read(project, "../other/file")]).toEqual([false, "mine"]);
  });

  test("is not copied into what is no project", async () => {
    const folder = projectWith("notes.txt");
    await expect(add(engine, folder)).rejects.toThrow(/is not a .* project: it has no /);
    await expect(add(engine, path.join(folder, "notes.txt"))).rejects.toThrow("there is no folder");
    await expect(add(engine, path.join(folder, "typo"))).rejects.toThrow("there is no folder");
    expect(readdirSync(folder)).toEqual(["notes.txt"]);
  });
});

test("the original is never replaced by itself", async () => {
  await expect(add("godot", "clients/godot", "--replace")).rejects.toThrow("is the original");
});

test("an engine that there is not is refused with those that there are", async () => {
  await expect(add("unreal")).rejects.toThrow("godot, csharp");
});
