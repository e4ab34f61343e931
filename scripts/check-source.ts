import { readFileSync } from "node:fs";
import { sourceFilesIn } from "./source-files.ts";
import { findRuleBreaks } from "./source-rules.ts";
import { findWallClockReads } from "./wall-clock.ts";

// Import cycles are Biome's job.
const files = ["src", "web", "loadtest"].flatMap((root) => sourceFilesIn(root, ".ts"));
const breaks = files.flatMap((file) => {
  const text = readFileSync(file, "utf8");
  return [...findRuleBreaks(file, text), ...findWallClockReads(file, text)];
});
console.log(
  breaks.length > 0 ? breaks.join("\n") : `${files.length} files keep to the import, determinism and clock rules.`,
);
process.exitCode = breaks.length > 0 ? 1 : 0;
