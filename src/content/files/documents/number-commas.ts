const THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d{2})+,\d{3})(?:\.\d+)?$/;
const DECIMAL = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+$/;
/** Such as `100,200`, which in a list is more likely a pair than one number. */
const EVEN_PAIR = /^[-+]?(?:\d{2},\d{2}|\d{3},(?!000)\d{3})$/;

/** What to write in place of a number with commas in it, the likeliest reading first. */
export function commaAdvice(written: string, isInList = false): string {
  const readings: string[] = [];
  if (THOUSANDS.test(written)) readings.push(`write ${written.replaceAll(",", "")}`);
  if (DECIMAL.test(written)) {
    readings.push(`for a decimal comma, write ${Number(written.replaceAll(".", "").replace(",", "."))}`);
  }
  if (isInList) {
    const apart = `for separate values, write ${written.replaceAll(",", ", ")}`;
    readings.splice(EVEN_PAIR.test(written) ? 0 : readings.length, 0, apart);
  }
  const advice = readings.join("; or, ") || "write decimals with a point, and no thousands separator";
  return `A comma is ambiguous in a number: ${advice}.`;
}

/** The whole number that the comma at `offset` is part of, such as `1,250,000`, if there are digits on both sides. */
export function numberAround(text: string, offset: number): string | undefined {
  const before = /(?<![\w.,+-])[-+]?\d[\d.,]*$/.exec(text.slice(Math.max(0, offset - 30), offset))?.[0];
  const after = /^, *\d+(?:,\d+)*(?:\.\d+)?/.exec(text.slice(offset, offset + 30))?.[0];
  return before && after && before + after.replaceAll(" ", "");
}
