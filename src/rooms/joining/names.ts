import { MAX_NAME_LENGTH } from "../../schema/index.ts";

/** No name needs more, even with a lot to remove. */
const MAX_PASTED_LENGTH = 500;
/** Direction marks would let a name pass for something else in a list. Joiners stay: emoji and some scripts need them. */
const INVISIBLE = /[\p{Bidi_Control}\p{Cs}\u00ad\u200b\u2060\ufeff]/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** How bots' names end, in any brackets and with any look-alike of its letters. */
const BOT_MARK = new RegExp(
  ["\\p{Ps}", "[bｂвβ]", "[o0ｏоο]", "[tｔтτ]", "\\p{Pe}"].join("[\\s\\p{Default_Ignorable_Code_Point}]*"),
  "iu",
);

/** What a person typed or pasted, fit to be shown as their name. Empty if nothing of it would show. */
export function cleanName(written: string): string {
  let name = written
    .slice(0, MAX_PASTED_LENGTH)
    .replace(INVISIBLE, "")
    .replace(/\p{Cc}/gu, " ");
  while (BOT_MARK.test(name)) name = name.replace(BOT_MARK, " ");
  name = [...name.replace(/\s+/g, " ").trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
  return VISIBLE.test(name) ? name : "";
}
