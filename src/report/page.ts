import { type Content, html, Markup } from "./markup.ts";
import { STYLE } from "./style.ts";

export type Tone = "good" | "warn" | "bad";

/** A heading, or one whose cells are figures and line up on the right. */
export type Column = string | { heading: string; isNumeric: boolean };

/** A table's words and figures, for either the terminal or a page to lay out. */
export interface TableData {
  columns: Column[];
  rows: string[][];
}

/** The browser enforces what the builders promise: no scripts, and nothing from outside the file. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** A whole document, to write to a file. */
export function page({ title, subtitle }: { title: string; subtitle?: string }, ...body: Content[]): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>${title}</h1><p>${subtitle}</p></header>
<main>${body}</main>
</body>
</html>
`.html;
}

export function section(heading: string, ...body: Content[]): Markup {
  return html`<section><h2>${heading}</h2>${body}</section>\n`;
}

export function paragraph(...body: Content[]): Markup {
  return html`<p>${body}</p>\n`;
}

/** A line that must not be missed. */
export function notice(tone: Tone, ...body: Content[]): Markup {
  return html`<p class="notice ${tone}">${body}</p>\n`;
}

/** A coloured word, such as a verdict in a table. */
export function toned(tone: Tone, text: string): Markup {
  return html`<span class="${tone}">${text}</span>`;
}

/** A row of headline figures. */
export function stats(figures: readonly (readonly [label: string, value: Content])[]): Markup {
  return html`<dl class="stats">${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>\n`;
}

/** Side by side, where the window is wide enough. */
export function grid(...items: Content[]): Markup {
  return html`<div class="grid">${items}</div>\n`;
}

export function numeric(heading: string): Column {
  return { heading, isNumeric: true };
}

export function table(columns: readonly Column[], rows: readonly (readonly Content[])[]): Markup {
  const alignment = columns.map((column) => typeof column !== "string" && column.isNumeric && html` class="number"`);
  const head = columns.map(
    (column, index) => html`<th${alignment[index]}>${typeof column === "string" ? column : column.heading}</th>`,
  );
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, index) => html`<td${alignment[index]}>${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="table"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>\n`;
}
