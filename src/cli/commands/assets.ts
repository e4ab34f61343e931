import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { loadContent } from "../../content/index.ts";
import { addContentFlags, type ContentFlags, contentOptionsOf } from "../flags/content.ts";

export function assetsCommand(): Command {
  const command = new Command("assets").argument(
    "<dir>",
    "where to write them, outside the pack; made if it does not exist, and nothing in it is deleted",
  );
  return addContentFlags(command).action(async (folder: string, flags: ContentFlags): Promise<void> => {
    const packs = contentOptionsOf(flags);
    const { assets } = await loadContent(packs);
    try {
      // The manifest would be read as content.
      const pack = packs.folders.find((pack) =>
        `${path.resolve(folder)}${path.sep}`.startsWith(path.resolve(pack) + path.sep),
      );
      if (pack !== undefined) throw new Error(`it is inside the pack "${pack}". Give a folder beside it.`);
      mkdirSync(folder, { recursive: true });
      for (const [name, bytes] of assets) writeFileSync(path.join(folder, name), bytes);
      console.log(
        `Wrote ${assets.size} files in ${folder}. Upload them, and serve with --asset-url set to where they are.`,
      );
    } catch (error) {
      console.error(`Cannot write the assets in "${folder}": ${(error as Error).message}`);
      process.exitCode = 1;
    }
  });
}
