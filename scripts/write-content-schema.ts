import { writeFileSync } from "node:fs";
import path from "node:path";
import { BUILT_IN_PACK } from "../src/content/load.ts";
import { SCHEMA_FILE_NAME, schemaText } from "../src/content/schema-file.ts";

const file = path.join(BUILT_IN_PACK, SCHEMA_FILE_NAME);
writeFileSync(file, schemaText());
console.log(`Wrote ${path.relative(process.cwd(), file)}.`);
