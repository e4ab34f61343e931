import path from "node:path";
import type { Command } from "commander";
import type { ContentOptions } from "../../content/index.ts";
import { readSwitch, readVariable } from "./environment.ts";
import { repeated } from "./values.ts";

export interface ContentFlags {
  content?: string[];
  builtIn: boolean;
}

export function addContentFlags(command: Command): Command {
  return command
    .option("--content <dir>", "a content pack to load on top; repeat it for several (env: BOSSROOM_CONTENT)", repeated)
    .option("--no-built-in", "leave the built-in pack out (env: BOSSROOM_BUILT_IN=false)");
}

export function contentOptionsOf({
  content,
  builtIn,
}: ContentFlags): Required<Pick<ContentOptions, "folders" | "builtIn">> {
  const folders = content ?? readVariable("BOSSROOM_CONTENT")?.split(path.delimiter).filter(Boolean) ?? [];
  return { folders, builtIn: builtIn && (readSwitch("BOSSROOM_BUILT_IN") ?? true) };
}
