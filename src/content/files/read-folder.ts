import { constants, readFile } from "node:fs/promises";
import { isSheetJson } from "../assets/sheet-format.ts";
import type { ContentDocument } from "../document.ts";
import type { Problem } from "../problem.ts";
import { decode } from "./decode-text.ts";
import { parseDocument } from "./documents/parse-document.ts";
import { listPackFiles } from "./list-files.ts";
import { isTiledJson } from "./tiled-json.ts";
import { unreadable } from "./unreadable.ts";

const NO_CONTENT = "The folder holds no content files. Add a .yaml, .yml or .json file, or check the path.";

// Should a file be swapped for a pipe after it was listed, reading it still must not wait.
const READ_WITHOUT_WAITING = constants.O_RDONLY | constants.O_NONBLOCK;

/** Turns a pack's folder into plain data and the paths of its mechanics. Bad input is a problem, never a throw. */
export async function readPackFolder(
  folder: string,
): Promise<{ folder: string; documents: ContentDocument[]; modules: string[]; problems: Problem[] }> {
  const { content, modules, problems } = await listPackFiles(folder);
  const documents: ContentDocument[] = [];
  let otherFiles = 0;
  for (const file of content) {
    const result = await readFile(file, { flag: READ_WITHOUT_WAITING }).then(
      (bytes) => (isOtherJson(file, bytes) ? undefined : parseDocument(file, bytes)),
      (error: unknown) => ({ document: undefined, problems: [unreadable(file, error)] }),
    );
    if (!result) otherFiles++;
    if (result?.document) documents.push(result.document);
    problems.push(...(result?.problems ?? []));
  }
  if (content.length === otherFiles && problems.length === 0) problems.push({ file: folder, message: NO_CONTENT });
  return { folder, documents, modules, problems };
}

function isOtherJson(file: string, bytes: Uint8Array): boolean {
  if (!/\.json$/i.test(file)) return false;
  const text = decode(bytes, { fatal: false });
  return isSheetJson(text) || isTiledJson(file, text);
}
