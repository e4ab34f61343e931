// Lists what is public but not yet released. With --release, it adds that to the released list, which never loses a line.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { RELEASED_FILE, readLines, readSurface, UNRELEASED_FILE } from "./index.ts";

const { release } = parseArgs({ options: { release: { type: "boolean" } } }).values;
const released = readLines(RELEASED_FILE);
const added = [...(await readSurface()).lines].filter((line) => !released.has(line));
if (release) write(RELEASED_FILE, [...released, ...added]);
write(UNRELEASED_FILE, release ? [] : added);

function write(file: string, lines: string[]): void {
  lines.sort(new Intl.Collator("en", { numeric: true }).compare);
  writeFileSync(file, lines.map((line) => `${line}\n`).join(""));
  console.log(`Wrote ${lines.length} lines to ${file}.`);
}
