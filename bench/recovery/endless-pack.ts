import { cp, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Document, parseDocument } from "yaml";
import { PACKAGE_FOLDER } from "../../src/content/package-folder.ts";

/**
 * Copies the built-in pack, with a `boss` run that neither side can end: the Warden in its last and busiest phase, and
 * so much health for it and the ships. Its adds come and die as usual. Resolves to the flags that serve it.
 */
export async function writeEndlessPack(parent: string): Promise<string[]> {
  const folder = path.join(parent, "endless");
  await cp(path.join(PACKAGE_FOLDER, "content"), folder, { recursive: true });
  const edit = async (name: string, change: (document: Document) => void): Promise<void> => {
    const file = path.join(folder, name);
    const document = parseDocument(await readFile(file, "utf8"));
    change(document);
    await writeFile(file, document.toString());
  };
  await edit("runs.yaml", (runs) => runs.setIn(["runs", "boss", "levels", 0, "boss"], "warden"));
  await edit("bosses/warden.yaml", (warden) => {
    warden.setIn(["boss", "bodies", "core", "health"], 1e7);
    for (const phase of ["watch", "lockdown"]) warden.deleteIn(["boss", "phases", phase]);
  });
  await edit("ships.yaml", (ships) => {
    for (const ship of Object.keys(ships.toJS().ships)) ships.setIn(["ships", ship, "hull"], 1e6);
  });
  return ["--no-built-in", "--content", folder];
}
