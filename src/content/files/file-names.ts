const CONTENT = /\.(?:ya?ml|json)$/i;
const CODE = /\.[cm]?[jt]s$/i;
const MODULE = /\.m?[jt]s$/i;
const NOT_A_MECHANIC = /\.(?:d|test|spec)\.m?[jt]s$/i;
const MIS_SAVED = /\.(?:ya?ml|json)(?:\.(?:txt|text|rtf|docx?|odt|html?)|[. ]+)$|\.(?:json[c5]|yalm|ymal)$/i;
const TILED_FILE = /\.(?:tm[xj]|ts[xj]|t[xj]|xml)$/i;

export const IMAGE_FILE: RegExp = /\.(?:png|jpe?g|gif|webp|bmp)$/i;
export const SOUND_FILE: RegExp = /\.(?:og[ga]|opus|mp3|wav|flac|m4a|webm)$/i;

const HIDDEN_OR_BACKUP = /^\.|^~\$|^#.*#$|~$|\.(?:bak|backup|old|orig|rej|save|sw[a-p]|te?mp)$/i;
const FOREIGN_FOLDER = /^(?:node_modules|__MACOSX|\$RECYCLE\.BIN|System Volume Information|lost\+found|@eaDir)$/i;
const PROJECT_FILE = /^(?:package(?:-lock)?|[jt]sconfig.*|.*\.schema)\.json$/i;
// Deeper in a pack, `biome.json` or `compose.yaml` may well be content.
const ROOT_PROJECT_FILE =
  /^(?:(?:biome|deno|renovate|npm-shrinkwrap)\.jsonc?|(?:pnpm-lock|pnpm-workspace|(?:docker-)?compose)\.ya?ml)$/i;

export type FileRole = "content" | "module" | "code" | "mis-saved" | "other";

/** Whether a file or folder is no part of the pack. `names` is its path from the pack's folder. */
export function isSkipped(names: readonly string[]): boolean {
  if (names.length === 1 && ROOT_PROJECT_FILE.test(names[0] ?? "")) return true;
  return names.some((name) => HIDDEN_OR_BACKUP.test(name) || FOREIGN_FOLDER.test(name) || PROJECT_FILE.test(name));
}

export function isMechanicsFolder(names: readonly string[]): boolean {
  return names.length === 1 && names[0]?.toLowerCase() === "mechanics";
}

/** Whether it may be part of a map, a sprite or a sound. Such a file is read only when content names that. */
export function mayBeNamed(file: string): boolean {
  return [TILED_FILE, IMAGE_FILE, SOUND_FILE].some((type) => type.test(file));
}

/** A `module` is loaded as mechanics; other `code` only when a module imports it. */
export function roleOf(names: readonly string[]): FileRole {
  const name = names.at(-1) ?? "";
  if (CONTENT.test(name)) return "content";
  if (MIS_SAVED.test(name)) return "mis-saved";
  if (!CODE.test(name) || NOT_A_MECHANIC.test(name)) return "other";
  return MODULE.test(name) && isMechanicsFolder(names.slice(0, -1)) ? "module" : "code";
}
