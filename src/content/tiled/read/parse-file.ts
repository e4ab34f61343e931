import { decodeText } from "../../files/decode-text.ts";
import { parseJson } from "../../files/documents/json-text.ts";
import { readBytes } from "../../files/pack.ts";
import { type TiledKind, tiledKindOf } from "../../files/tiled-json.ts";
import { MAX_MAP_FILE_BYTES, theSizeLimit } from "../limits.ts";
import { refuse } from "../refuse.ts";
import { fromXml } from "./from-xml.ts";

type Wanted = Exclude<TiledKind, "world">;

const EXTENSIONS: Record<Wanted, string> = { map: ".tmx or .tmj", tileset: ".tsx or .tsj", template: ".tx or .tj" };
const EXPORT = /\.(lua|js|csv|tscn|tbin|gmx|yy|tilemap|collection|png|jpe?g|gz|zip|ldtk)$/i;
const TOO_LARGE =
  `The file is larger than ${theSizeLimit(MAX_MAP_FILE_BYTES, "a file")}. ` +
  "In Map Properties, choose a compressed Tile Layer Format, or split the map.";

/** One of Tiled's files in the shape of its JSON. The text decides the syntax, whatever the extension says. */
export function parseFile(file: string, wanted: Wanted): unknown {
  const advice = `Use the ${wanted} as Tiled saves it, in a ${EXTENSIONS[wanted]} file.`;
  const extension = EXPORT.exec(file)?.[1]?.toLowerCase();
  if (extension) {
    const what = extension === "lua" ? "A Lua export" : `A .${extension} file`;
    refuse({ file }, `${what} cannot be read as a ${wanted}. ${advice}`);
  }
  const bytes = readBytes(file, MAX_MAP_FILE_BYTES, TOO_LARGE);
  if (typeof bytes === "string") refuse({ file }, bytes);
  const decoded = decodeText(bytes);
  if ("problem" in decoded) refuse({ file, ...decoded.problem }, decoded.problem.message);

  const { text } = decoded;
  const first = /\S/.exec(text)?.[0];
  if (first === undefined) refuse({ file }, "The file is empty. Save it again in Tiled.");
  if (text.startsWith("version https://git-lfs")) refuse({ file }, "This is a Git LFS pointer. Run `git lfs pull`.");
  const data = first === "<" ? fromXml(file, text) : first === "{" ? fromJson(file, text) : undefined;
  const kind = tiledKindOf(data);
  if (kind === undefined) refuse({ file }, `This is not a Tiled ${wanted}, or is an export of one. ${advice}`);
  if (kind !== wanted) refuse({ file }, `This is a Tiled ${kind}, not a ${wanted}. ${advice}`);
  return data;
}

function fromJson(file: string, text: string): unknown {
  const parsed = parseJson(text);
  if ("data" in parsed) return parsed.data;
  return refuse(
    { file, line: parsed.line },
    `The JSON is broken: ${parsed.reason}. Mend it, or save it again in Tiled.`,
  );
}
