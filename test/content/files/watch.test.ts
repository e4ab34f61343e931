import { readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { watchPack } from "../../../src/content/files/watch.ts";
import { symlink } from "../../support/windows.ts";
import { tempPack, writeFiles } from "./temp-pack.ts";

async function watching(...folders: string[]) {
  const onChange = vi.fn();
  const watcher = await watchPack(folders, onChange);
  onTestFinished(() => watcher.close());
  const noticed = async (change: () => void) => {
    onChange.mockClear();
    change();
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), { timeout: 30_000, interval: 10 });
  };
  return { watcher, onChange, noticed };
}

/** Silence has no event to wait for, so this waits until another watcher has reported two later changes. */
async function outlastDebounce(): Promise<void> {
  const folder = tempPack();
  const { noticed } = await watching(folder);
  for (const name of ["a.yaml", "b.yaml"]) await noticed(() => writeFiles(folder, { [name]: "" }));
}

describe("watchPack", () => {
  it("notices edits, new folders, imported code and deletions in every pack", async () => {
    const [one, two] = [tempPack({ "a.yaml": "1" }), path.join(tempPack({ ".hidden/b.yaml": "1" }), ".hidden")];
    const { noticed } = await watching(one, two);
    await noticed(() => writeFiles(one, { "a.yaml": "2" }));
    await noticed(() => writeFiles(two, { "mechanics/lib/c.ts": "1" }));
    await noticed(() => writeFiles(two, { "mechanics/lib/c.ts": "2" }));
    await noticed(() => rmSync(path.join(two, "mechanics"), { recursive: true }));
    await noticed(() => rmSync(path.join(one, "a.yaml")));
  });

  it("survives one atomic save after another", async () => {
    const folder = tempPack({ "a.yaml": "0" });
    const file = path.join(folder, "a.yaml");
    const { noticed } = await watching(folder);
    for (const text of ["1", "2"]) {
      await noticed(() => {
        writeFiles(folder, { "a.yaml.tmp": text });
        renameSync(`${file}.tmp`, file);
      });
      await noticed(() => {
        renameSync(file, `${file}~`);
        writeFiles(folder, { "a.yaml": text });
        rmSync(`${file}~`);
      });
    }
    await noticed(() => writeFiles(folder, { "a.yaml": "3" }));
  });

  it("keeps watching a folder that was deleted and written again", async () => {
    const folder = path.join(tempPack({ "pack/bosses/a.yaml": "0" }), "pack");
    const { noticed } = await watching(folder);
    for (const gone of [path.join(folder, "bosses"), folder]) {
      await noticed(() => rmSync(gone, { recursive: true }));
      await noticed(() => writeFiles(folder, { "bosses/a.yaml": "1" }));
      await noticed(() => writeFiles(folder, { "bosses/a.yaml": "2" }));
    }
  });

  it.each(["pack", "pack/bosses"])("keeps watching when %s is replaced in one go", async (replaced) => {
    const parent = tempPack({ "pack/bosses/a.yaml": "0" });
    const { noticed } = await watching(path.join(parent, "pack"));
    await noticed(() => {
      rmSync(path.join(parent, replaced), { recursive: true });
      writeFiles(parent, { "pack/bosses/a.yaml": "1" });
    });
    await noticed(() => writeFiles(parent, { "pack/bosses/a.yaml": "2" }));
    await noticed(() => writeFiles(parent, { "pack/bosses/b.yaml": "1" }));
  });

  it("joins a burst of saves into one call, after the last", async () => {
    const folder = tempPack({ "a.yaml": "0", "b.yaml": "0" });
    const { noticed, onChange } = await watching(folder);
    onChange.mockImplementation(() => readFileSync(path.join(folder, "b.yaml"), "utf8"));
    await noticed(() => {
      for (const text of ["1", "2", "3"]) writeFiles(folder, { "a.yaml": text, "b.yaml": text });
    });
    expect(onChange.mock.results).toEqual([{ type: "return", value: "3" }]);
  });

  it("ignores files that are no part of the pack", async () => {
    const folder = tempPack({ "a.yaml": "1" });
    const { onChange } = await watching(folder);
    writeFiles(folder, { "a.yaml~": "", ".#a.yaml": "", "package.json": "", "node_modules/b.js": "", "data/c.db": "" });
    await outlastDebounce();
    expect(onChange).not.toHaveBeenCalled();
  });

  it("notices Tiled's saves of maps, tilesets, templates and images", async () => {
    const names = ["tmx", "tmj", "tsx", "tsj", "tx", "tj", "PNG"].map((extension) => `maps/a.${extension}`);
    const folder = tempPack(Object.fromEntries(names.map((name) => [name, "1"])));
    const { noticed } = await watching(folder);
    for (const name of names) {
      await noticed(() => {
        writeFiles(folder, { [`${name}.kQzXwb`]: "2" });
        renameSync(path.join(folder, `${name}.kQzXwb`), path.join(folder, name));
      });
    }
  });

  it("ignores Tiled's session", async () => {
    const folder = tempPack({ "a.tiled-session": "1" });
    const { onChange } = await watching(folder);
    writeFiles(folder, { "a.tiled-session.kQzXwb": "2" });
    renameSync(path.join(folder, "a.tiled-session.kQzXwb"), path.join(folder, "a.tiled-session"));
    await outlastDebounce();
    expect(onChange).not.toHaveBeenCalled();
  });

  it("copes with links that loop", async () => {
    const folder = tempPack({ "bosses/a.yaml": "1" });
    symlink("..", path.join(folder, "bosses", "up"));
    symlink("self.yaml", path.join(folder, "self.yaml"));
    const { noticed } = await watching(folder);
    await noticed(() => writeFiles(folder, { "bosses/a.yaml": "2" }));
  });

  it("is silent once closed", async () => {
    const folder = tempPack({ "a.yaml": "1" });
    const { watcher, onChange } = await watching(folder);
    writeFiles(folder, { "a.yaml": "2" });
    await watcher.close();
    await outlastDebounce();
    expect(onChange).not.toHaveBeenCalled();
  });

  it("starts with nothing to watch", async () => {
    await expect(watching()).resolves.toBeDefined();
  });
});
