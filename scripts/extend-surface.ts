// Adds what is new in the public surface to the list of what is promised. It never takes a line out.
import { writeFileSync } from "node:fs";
import { readPromisedLines, readSurface, SURFACE_FILE } from "./surface/index.ts";

const promised = readPromisedLines();
const all = new Set([...promised, ...(await readSurface()).lines]);
writeFileSync(SURFACE_FILE, `${[...all].sort(new Intl.Collator("en", { numeric: true }).compare).join("\n")}\n`);
console.log(`Added ${all.size - promised.length} lines to ${SURFACE_FILE}.`);
