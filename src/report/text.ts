import { stripVTControlCharacters } from "node:util";
import Table from "cli-table3";
import type { Column } from "./page.ts";

const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((part) => [side + part, ""]),
);

/** Makes someone else's text safe for one line of a terminal: it cannot move the cursor or pass for another line. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ");
}

/** `table` for a terminal: aligned columns with no borders or colours, so that it reads well in a log too. */
export function textTable(columns: readonly Column[], rows: readonly (readonly (string | number)[])[]): string {
  const drawn = new Table({
    head: columns.map((column) => plainText(typeof column === "string" ? column : column.heading)),
    colAligns: columns.map((column) => (typeof column !== "string" && column.isNumeric ? "right" : "left")),
    chars: { ...Object.fromEntries(BORDERS), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0, compact: true },
  });
  for (const row of rows) drawn.push(row.map((cell) => plainText(String(cell))));
  return drawn.toString().replace(/ +$/gm, "");
}

/** Three significant digits, or every digit before the point if that is more. A dash for what was not measured. */
export function formatNumber(value: number | undefined, unit = ""): string {
  if (value === undefined || !Number.isFinite(value)) return "-";
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString("en-US", digits) + (unit === "" || unit === "%" ? unit : ` ${unit}`);
}

/** Such as "1 room" or "3 rooms". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
