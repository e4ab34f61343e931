import type { IncomingHttpHeaders } from "node:http";

/** HTTP's three forms of a date. `Date.parse` alone would also take "-5" or "soon 1" for one. */
const HTTP_DATE =
  /^[a-z]{3,9},? (\d\d?[ -][a-z]{3}[ -]\d{2,4} [\d:]{8} (GMT|UTC|[+-]\d{4})|[a-z]{3} +\d\d? [\d:]{8} \d{4})$/i;

/** How long an answer's `Retry-After` asks for. 0 if it has none, or one that is past or makes no sense. */
export function retryAfterMs({ "retry-after": written = "", date = "" }: IncomingHttpHeaders): number {
  if (/^\d+(\.\d+)?$/.test(written)) return 1000 * Number(written);
  // A date is on the receiver's clock, which need not agree with ours.
  return Math.max(0, parseDate(written) - (parseDate(date) || Date.now())) || 0;
}

function parseDate(written: string): number {
  if (!HTTP_DATE.test(written)) return Number.NaN;
  // The oldest form names no zone, and would be read as local time.
  return Date.parse(written.includes(",") ? written : `${written} GMT`);
}
