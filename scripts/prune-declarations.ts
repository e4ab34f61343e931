// The compiler writes a declaration file for every source. Most describe insides that no entry point leads to.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: Record<string, { types?: string }> };
const reached = new Set(Object.values(exports).flatMap(({ types }) => (types ? path.normalize(types) : [])));
for (const file of reached) {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles)
    if (fileName.startsWith(".")) reached.add(path.join(path.dirname(file), fileName.replace(/\.[jt]s$/, ".d.ts")));
}

for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
  const file = path.join("dist", name);
  if (file.endsWith(".d.ts") && !reached.has(file)) rmSync(file);
}
