import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { MAX_NESTING, MAX_PACK_FILES } from "../../../src/content/files/limits.ts";
import { readPackFolder } from "../../../src/content/files/read-folder.ts";
import { unreadable } from "../../../src/content/files/unreadable.ts";
import { skipOnWindows, symlink } from "../../support/windows.ts";
import { tempPack, writeFiles } from "./temp-pack.ts";

const named = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '{ "a": 1 }']));

async function read(folder: string) {
  const { documents, modules, problems } = await readPackFolder(folder);
  const short = (file: string) => path.relative(folder, file).replaceAll(path.sep, "/");
  return {
    files: documents.map(({ file }) => short(file)),
    modules: modules.map(short),
    problems: problems.map(({ file, message }) => `${short(file)}: ${message}`),
  };
}

describe("readPackFolder", () => {
  it("reads every content file in one order, whatever the locale or normal form", async () => {
    const files = ["B.YAML", "a/biome.json", "a/z.Yml", "a.json", "f.yaml", "e\u0301a.yaml", "éb.yaml"];
    expect(await read(tempPack(named(...files.toReversed())))).toEqual({ files, modules: [], problems: [] });
  });

  it("names files as the user typed the folder, and modules absolutely", async () => {
    const folder = tempPack(named("a.yaml", "mechanics/b.ts"));
    const typed = path.relative(process.cwd(), folder);
    expect(await readPackFolder(typed)).toMatchObject({
      documents: [{ file: path.join(typed, "a.yaml"), data: { a: 1 } }],
      modules: [path.join(folder, "mechanics", "b.ts")],
    });
  });

  it("skips backups, droppings and project files", async () => {
    const backups = ["a.yaml~", "a.yaml.bak", "a.yaml.orig", ".a.yaml.swp", "#a.yaml#", ".#a.yaml", "~$a.yaml"];
    const droppings = ["._a.yaml", "__MACOSX/a.yaml", ".git/a.json", "node_modules/b/a.json", "README.md", "notes.txt"];
    const project = ["package.json", "package-lock.json", "tsconfig.app.json", "a.schema.json", "pnpm-lock.yaml"];
    const folder = tempPack(named("a.yaml", "biome.json", ...backups, ...droppings, ...project));
    expect(await read(folder)).toEqual({ files: ["a.yaml"], modules: [], problems: [] });
  });

  it("takes as modules only the code directly inside mechanics", async () => {
    const modules = ["mechanics/a.ts", "mechanics/b.mts", "mechanics/c.js", "mechanics/d.mjs"];
    const others = ["mechanics/a.d.ts", "mechanics/a.test.ts", "mechanics/lib/e.ts", "f.ts", "g/mechanics/h.ts"];
    expect((await read(tempPack(named("a.yaml", ...modules, ...others)))).modules).toEqual(modules);
  });

  it("reports every bad file at once and still reads the good ones", async () => {
    const folder = tempPack({ ...named("a.yaml.txt", "b.yaml", "c.yaml"), "d.yaml": "a: 01", "empty.yaml": "" });
    truncateSync(path.join(folder, "c.yaml"), 3_000_000);
    const { files, problems } = await read(folder);
    expect(files).toEqual(["b.yaml"]);
    expect(problems).toEqual([/^a.yaml.txt: .*wrong name/, /^c.yaml: .*1 MB/, /^d.yaml: .*zero/].map(matching));
  });

  it("explains a missing folder, a file, and a folder with no content", async () => {
    const folder = tempPack(named("README.md"));
    expect((await read(path.join(folder, "nope"))).problems).toEqual([matching(/does not exist/)]);
    expect((await read(path.join(folder, "README.md"))).problems).toEqual([matching(/a pack is a folder/)]);
    expect((await read(folder)).problems).toEqual([matching(/no content files/)]);
    expect((await read("")).problems).toHaveLength(1);
  });

  it("says what to do about a file it may not read", () => {
    expect(unreadable("a.yaml", { code: "EACCES" }).message).toMatch(/permission is denied. Let the user/);
  });

  it("refuses one file too many without reading any", async () => {
    const folder = tempPack(named(...Array.from({ length: MAX_PACK_FILES }, (_, index) => `${index}.json`)));
    expect((await read(folder)).files).toHaveLength(MAX_PACK_FILES);
    writeFiles(folder, named("more.json"));
    expect(await read(folder)).toEqual({ files: [], modules: [], problems: [matching(/limit of 2,000 files/)] });
  });

  it("refuses folders nested too deep", async () => {
    const deepest = "d/".repeat(MAX_NESTING);
    const { files, problems } = await read(tempPack(named(`${deepest}a.yaml`, `${deepest}d/b.yaml`)));
    expect(files).toEqual([`${deepest}a.yaml`]);
    expect(problems).toEqual([matching(/limit of 32/)]);
  });
});

describe("links and pipes", () => {
  const link = (folder: string, name: string, target: string) => symlink(target, path.join(folder, name));

  it("reads a Kubernetes config map once", async () => {
    const folder = tempPack(named("..2026_01_01/boss.yaml"));
    link(folder, "..data", "..2026_01_01");
    link(folder, "boss.yaml", "..data/boss.yaml");
    expect(await read(folder)).toEqual({ files: ["boss.yaml"], modules: [], problems: [] });
  });

  it("follows links out of the pack, but not round in circles", async () => {
    const folder = path.join(tempPack(named("pack/a/a.yaml", "pack/code/m.ts", "shared/b.yaml", "c.yaml")), "pack");
    link(folder, "a/self", ".");
    link(folder, "a/up", "../..");
    link(folder, "again.yaml", "a/a.yaml");
    link(folder, "mechanics", "code");
    link(folder, "more", "../shared");
    expect(await read(folder)).toEqual({
      files: ["a/a.yaml", "more/b.yaml"],
      modules: ["mechanics/m.ts"],
      problems: [],
    });
  });

  it("reports broken links that could have been content", async () => {
    const folder = tempPack();
    link(folder, "a.yaml", "gone.yaml");
    link(folder, "b.yaml", "b.yaml");
    link(folder, "bosses", "gone");
    link(folder, "logo.png", "gone.png");
    expect((await read(folder)).problems).toEqual([/^a.yaml: .*link/, /^b.yaml: .*itself/, /^bosses: /].map(matching));
  });

  it("never waits on a pipe", async () => {
    skipOnWindows("A folder cannot hold a pipe.");
    const folder = tempPack();
    execFileSync("mkfifo", [path.join(folder, "a.yaml")]);
    expect((await read(folder)).problems).toEqual([matching(/not a regular file/)]);
  });
});

function matching(pattern: RegExp): unknown {
  return expect.stringMatching(pattern);
}
