import path from "node:path";
import { fileURLToPath } from "node:url";
import { writtenLine } from "../../content/files/modules/written-line.ts";

/** `src` in a working copy, and `dist/src` once built. */
const ENGINE_FOLDER = path.join(fileURLToPath(import.meta.url), "..", "..", "..", path.sep);
const FRAME = /^\s+at (?!async )(?:.*? \()?((?:file:|\/|[A-Za-z]:[\\/]).*):(\d+):(\d+)\)?$/gm;
const MAX_MESSAGE_LENGTH = 500;
const MAX_PLACES = 4;

interface Frame {
  file: string;
  line: number;
  column: number;
}

/** The message, and the lines of the studio's code that led to it, innermost first. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error).slice(0, MAX_MESSAGE_LENGTH);
  const places = [...new Set(framesToBlame(framesOf(error)).map(describeFrame))];
  const message = `${error.name}: ${error.message.slice(0, MAX_MESSAGE_LENGTH)}`;
  return places.length > 0 ? `${message.replace(/\.$/, "")}, at ${places.join(", called from ")}` : message;
}

function framesOf({ stack, message }: Error): Frame[] {
  // A message may quote another error's stack.
  return Array.from(String(stack).replace(message, "").matchAll(FRAME), ([, file = "", line, column]) => ({
    file: file.startsWith("file:") ? fileURLToPath(file) : path.normalize(file),
    line: Number(line),
    column: Number(column),
  }));
}

/** A pack may itself be an installed package, and with no hook on the stack only the engine is left. */
function framesToBlame(frames: readonly Frame[]): Frame[] {
  const foreign = frames.filter(({ file }) => !file.startsWith(ENGINE_FOLDER));
  const own = foreign.filter(({ file }) => !file.split(path.sep).includes("node_modules"));
  if (own.length === 0) return foreign.length > 0 ? foreign.slice(0, MAX_PLACES) : frames.slice(0, 1);
  return own
    .slice(0, MAX_PLACES)
    .map((frame) => ({ ...frame, line: writtenLine(frame.file, frame.line, frame.column) }));
}

function describeFrame({ file, line }: Frame): string {
  const relative = path.relative("", file);
  return `${relative.startsWith("..") ? file : relative}:${line}`;
}
