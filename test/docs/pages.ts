import { readdirSync, readFileSync } from "node:fs";
import { withSlashes } from "../support/windows.ts";

export interface Page {
  /** From the root of the repository. */
  file: string;
  text: string;
}

export interface Block {
  language: string;
  code: string;
  /** The line of its opening fence. */
  line: number;
}

const FENCED = /^( *)```(\w*)\n(.*?)^\1```$/gms;

export const readPage = (file: string): Page => ({ file, text: readFileSync(file, "utf8") });

const pagesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md") && !name.includes("node_modules"))
    .map((name) => readPage(`${folder}/${withSlashes(name)}`));

/** The README and the pages under `docs`. */
export const MANUAL = [readPage("README.md"), ...pagesUnder("docs")];
/** The manual, and the READMEs that are shipped beside code. */
export const ALL_PAGES = [...MANUAL, ...["templates", "examples", "clients"].flatMap(pagesUnder)];

export function blocksOf({ text }: Page): Block[] {
  return Array.from(text.matchAll(FENCED), ({ 1: indent, 2: language = "", 3: code = "", index }) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
    line: text.slice(0, index).split("\n").length,
  }));
}

/** The first block that has this text in it. */
export function blockWith(page: Page, text: string): Block {
  const block = blocksOf(page).find(({ code }) => code.includes(text));
  if (!block) throw new Error(`No block of ${page.file} has ${JSON.stringify(text)}.`);
  return block;
}

/** All but the code blocks. */
export const proseOf = ({ text }: Page) => text.replace(FENCED, "");

/** A page for testing a check with. */
export function pageWith(...blocks: [language: string, code: string][]): Page {
  const text = blocks.map(([language, code]) => `\`\`\`${language}\n${code}\n\`\`\`\n`).join("");
  return { file: "docs/made-up.md", text };
}
