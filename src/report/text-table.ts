import Table from "cli-table3";
import type { Column } from "./page.ts";
import { plainText } from "./text.ts";

const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((part) => [side + part, ""]),
);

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
