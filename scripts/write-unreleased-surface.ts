// Lists what is public but not yet released. The released list is only read.
import { writeFileSync } from "node:fs";
import { RELEASED_FILE, readLines, readSurface, UNRELEASED_FILE } from "./surface/index.ts";

const released = readLines(RELEASED_FILE);
const unreleased = [...(await readSurface()).lines].filter((line) => !released.has(line));
unreleased.sort(new Intl.Collator("en", { numeric: true }).compare);
writeFileSync(UNRELEASED_FILE, unreleased.map((line) => `${line}\n`).join(""));
console.log(`Wrote ${unreleased.length} lines to ${UNRELEASED_FILE}.`);
