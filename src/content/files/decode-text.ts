import { Buffer, isUtf8 } from "node:buffer";
import type { Problem } from "../problem.ts";

export type Decoded = { text: string } | { problem: Omit<Problem, "file"> };

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32";

const LINE_BREAK = /\r\n?|\n/g;
const LONE_SURROGATE = /\p{Cs}/u;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\x7f-\x9f]/u;

/** A file's text without its BOM and with `\n` line ends, however it was saved. */
export function decodeText(bytes: Uint8Array): Decoded {
  const buffer = Buffer.from(bytes);
  const encoding = detectEncoding(buffer);
  if (encoding === "utf-32") return { problem: { message: "The file is saved as UTF-32. Save it as UTF-8." } };
  if (encoding === "utf-8") return isUtf8(buffer) ? checkText(buffer.toString("utf8")) : notUtf8(buffer);
  if (buffer.length % 2 === 1) {
    return { problem: { message: "The file looks like UTF-16 but ends in half a character. Save it as UTF-8." } };
  }
  return checkText((encoding === "utf-16be" ? buffer.swap16() : buffer).toString("utf16le"));
}

function detectEncoding(buffer: Buffer): Encoding {
  const start = buffer.toString("hex", 0, 4);
  if (/^(fffe0000|0000feff|(?!00)..000000|000000(?!00)..)$/.test(start)) return "utf-32";
  if (start.startsWith("fffe")) return "utf-16le";
  if (start.startsWith("feff")) return "utf-16be";

  // Without a BOM, UTF-16 shows in the zero half of each ASCII character: the first one, or a good share of them.
  let little = 0;
  let big = 0;
  for (let index = 0; index + 1 < buffer.length; index += 2) {
    if (buffer[index] !== 0 && buffer[index + 1] === 0) little++;
    if (buffer[index] === 0 && buffer[index + 1] !== 0) big++;
  }
  if (little > big && (buffer[1] === 0 || little > buffer.length / 8)) return "utf-16le";
  if (big > little && (buffer[0] === 0 || big > buffer.length / 8)) return "utf-16be";
  return "utf-8";
}

function notUtf8(buffer: Buffer): Decoded {
  const lines = buffer.toString("latin1").split(LINE_BREAK);
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  const message = "This line is not valid UTF-8; the file may be in Windows-1252 or the like. Save it as UTF-8.";
  return { problem: { line, message } };
}

function checkText(raw: string): Decoded {
  const text = raw.replace(/^\uFEFF+/, "").replace(LINE_BREAK, "\n");
  const found = CONTROL_CHARACTER.exec(text) ?? LONE_SURROGATE.exec(text);
  if (!found) return { text };
  const line = text.slice(0, found.index).split("\n").length;
  const message = `This line holds ${codePointName(found[0])}, which is not text. Remove it, and save as plain UTF-8.`;
  return { problem: { line, message } };
}

/** Such as `U+00A0`, for characters that cannot be seen. */
export function codePointName(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}
