import { stripVTControlCharacters } from "node:util";

/** Makes someone else's text safe for one line of a terminal: it cannot move the cursor or pass for another line. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ");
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
