import type { Problem } from "../problem.ts";

export type Decoded = { text: string } | { problem: Omit<Problem, "file"> };

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\x7f-\x9f]/u;

/** A UTF-8 or UTF-16 file's text, without its BOM and with `\n` line ends. */
export function decodeText(bytes: Uint8Array): Decoded {
  let text: string;
  try {
    text = decode(bytes, { fatal: true });
  } catch {
    const damaged = decode(bytes, { fatal: false });
    const message = "The file is neither UTF-8 nor UTF-16. Save it as UTF-8.";
    return { problem: { line: lineAt(damaged, damaged.indexOf("\uFFFD")), message } };
  }
  const found = CONTROL_CHARACTER.exec(text);
  if (!found) return { text };
  const message = `This line holds ${codePointName(found[0])}, which is not text. Remove it, or save the file as UTF-8.`;
  return { problem: { line: lineAt(text, found.index), message } };
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

/** With `fatal: false`, bytes that make no character become U+FFFD. That will do to tell what kind of file it is. */
export function decode(bytes: Uint8Array, options: { fatal: boolean }): string {
  const text = new TextDecoder(encodingOf(bytes), options).decode(bytes);
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

/** YAML 1.2, section 5.2: UTF-16 starts with a BOM, or with an ASCII character and so with a zero byte in its pair. */
function encodingOf([first, second]: Uint8Array): string {
  if (second === 0 || (first === 0xff && second === 0xfe)) return "utf-16le";
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  return "utf-8";
}

/** Such as `U+00A0`, for characters that cannot be seen. */
export function codePointName(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}
