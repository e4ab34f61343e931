import { readFileSync } from "node:fs";
import path from "node:path";
import { withSlashes } from "../support/windows.ts";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as {
  exports: Record<string, { default?: string }>;
};

/** The source file behind each name that a studio can import, such as `bossroom/client`. */
export const ENTRY_POINTS = new Map<string, string>();
for (const [name, { default: built }] of Object.entries(exports)) {
  const source = built?.replace(/dist\/(.*)\.js$/, "$1.ts");
  if (source) ENTRY_POINTS.set(path.posix.join("bossroom", name), withSlashes(path.resolve(source)));
}
