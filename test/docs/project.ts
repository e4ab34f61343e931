import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { loadContent } from "../../src/content/index.ts";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { BASE } from "../content/packs.ts";
import { type Block, blocksOf, type Page } from "./pages.ts";
import { commandsIn } from "./shell.ts";

const FILE_COMMENT = /^(?:#|\/\/) (add to )?(\S+\.\w+)\n/;

/**
 * Where a block goes in the reader's project, by its first line: `# my-game/a.yaml` is a whole file, and
 * `# add to my-game/a.yaml` is a fragment for the end of one. YAML that names no file is a pack by itself.
 */
export function placeOf({ language, code, line }: Block) {
  const [, adds, file = language === "yaml" ? `line-${line}/example.yaml` : undefined] = FILE_COMMENT.exec(code) ?? [];
  return file === undefined ? undefined : { file, isFragment: adds !== undefined };
}

/** Does what `bossroom init my-game` does, which every page takes as done. */
export function startProject(root: string) {
  cpSync("templates/starter", path.join(root, "my-game"), { recursive: true });
}

export function saveBlock(root: string, block: Block) {
  const place = placeOf(block);
  if (!place) return;
  const before = place.isFragment ? readFileSync(path.join(root, place.file), "utf8") : "";
  writeFiles(root, { [place.file]: before + block.code });
}

/** Saves the block, or runs its `cp` commands, which take maps, art and sound from the installed package. */
export function followBlock(root: string, block: Block) {
  if (block.language !== "sh") return saveBlock(root, block);
  for (const [program, ...args] of commandsIn(block.code)) {
    if (program !== "cp") continue;
    const sources = args.filter((arg) => arg !== "-r");
    const folder = path.join(root, sources.pop() ?? "");
    for (const source of sources)
      cpSync(source.replace("node_modules/bossroom/", ""), path.join(folder, path.basename(source)), {
        recursive: true,
      });
  }
}

/** Follows a page in a new project, up to and including `last` or else to its end. Gives the pack's folder. */
export function followPage(root: string, page: Page, last?: Block) {
  startProject(root);
  for (const block of blocksOf(page)) if (!last || block.line <= last.line) followBlock(root, block);
  return path.join(root, "my-game");
}

/** `BASE` stands in for the built-in pack, which is slow to load. test/install follows the guides on the real one. */
export function loadOnBase(pack: string) {
  return loadContent({ folders: [tempPack({ "base.yaml": BASE }), pack], builtIn: false });
}
