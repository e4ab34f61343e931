import type { Problem } from "../../problem.ts";
import { writtenLine } from "./written-line.ts";

const PARSE_ERROR = /^(?:ParseError|[A-Z_]+): (.*?)\s*\n (.+):(\d+):(\d+)$/s;
const TOP_LEVEL_AWAIT = /await is only valid|Unexpected reserved word/;

/** Where and why importing `file` failed. `ownFiles` are the studio's files that had started to run by then. */
export function importProblem(file: string, error: unknown, ownFiles: readonly string[]): Problem {
  const thrown = messageOf(error);
  const [, cause, source, line, column] = PARSE_ERROR.exec(thrown) ?? [];
  if (cause !== undefined && source !== undefined) {
    const place = Number(line) > 0 ? { line: Number(line), column: Number(column) + 1 } : {};
    return { file: source, ...place, message: `Syntax error: ${sentence(cause)} Fix the code here.` };
  }
  if (TOP_LEVEL_AWAIT.test(thrown)) {
    const message = "Mechanics cannot use await at the top level. Use a static import or a synchronous call instead.";
    return { file: ownFiles.at(-1) ?? file, message };
  }
  const advice = thrown.startsWith("Cannot find module")
    ? "Check the path, or install the package."
    : "Fix the code here.";
  const message = `Loading this module failed: ${sentence(thrown)} ${advice}`;
  return { file, ...innermostFrame(error, ownFiles), message };
}

function messageOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  return "message" in error ? String(error.message) : "it threw something that is not an Error";
}

function sentence(text: string): string {
  const [message = ""] = text.split("\nRequire stack:");
  return `${message.replace(/\s+/g, " ").trim().replace(/\.$/, "")}.`;
}

function innermostFrame(error: unknown, ownFiles: readonly string[]): { file: string; line: number } | undefined {
  const stack = (error as { stack?: unknown } | null | undefined)?.stack;
  for (const frame of String(stack).split("\n")) {
    const [, place, line, column] = /^\s+at (.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    const file = ownFiles.find((own) => place?.endsWith(own));
    if (file) return { file, line: writtenLine(file, Number(line), Number(column)) };
  }
  return undefined;
}
