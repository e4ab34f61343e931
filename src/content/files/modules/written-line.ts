import { readFileSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";

export const MODULE_SYNTAX: RegExp = /^(?:import|export)\b/m;
const INLINE_MAP = /sourceMappingURL=data:[^,\n]*,(\S+)\s*$/;

/**
 * The line of a studio's module that a stack frame stands for. Compiling keeps lines, until it hoists an import from
 * further down. Source maps would slow every load, so the file is compiled again with one only when it has thrown.
 */
export function writtenLine(file: string, line: number, column: number): number {
  try {
    const source = readFileSync(file, "utf8");
    const ts = /\.[cm]?ts$/i.test(file);
    if (!ts && !MODULE_SYNTAX.test(source)) return line;
    const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
    const jiti = createJiti(import.meta.url, { fsCache: false, sourceMaps: true });
    const [, map = ""] = INLINE_MAP.exec(jiti.transform({ source, filename: file, ts })) ?? [];
    const entry = new SourceMap(JSON.parse(Buffer.from(map, "base64").toString())).findEntry(line - 1, column - 1);
    return "originalLine" in entry ? entry.originalLine + 1 : line;
  } catch {
    // The file has been changed or removed since.
    return line;
  }
}
