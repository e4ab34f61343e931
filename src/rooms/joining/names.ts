import { MAX_NAME_LENGTH } from "../../schema/index.ts";

/** No name needs more, even with a lot to remove. */
const MAX_PASTED_LENGTH = 500;
/** Direction marks would let a name pass for something else in a list. Joiners stay: emoji and some scripts need them. */
const INVISIBLE = /[\p{Bidi_Control}\p{Cs}\u00ad\u200b\u2060\ufeff]/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
const BRACKETED = /\p{Ps}([^\p{Ps}\p{Pe}]*)\p{Pe}/gu;
/** With the letters of other scripts that look the same. */
const BOT = /^[bвьβƅ][o0оοօ][tтτ]$/iu;
const CHARACTERS = new Intl.Segmenter("en");

/** What a person typed or pasted, fit to be shown as their name. Empty if nothing of it would show. */
export function cleanName(written: string): string {
  const visible = written
    .slice(0, MAX_PASTED_LENGTH)
    .replace(INVISIBLE, "")
    .replace(/\p{Cc}/gu, " ");
  const name = shorten(withoutBotMark(visible).replace(/\s+/g, " ").trim()).trim();
  return VISIBLE.test(name) ? name : "";
}

/** The limit counts code points, of which an accented letter, a flag or an emoji may have several. None is split. */
function shorten(name: string): string {
  const longest = [...name].slice(0, MAX_NAME_LENGTH).join("");
  if (longest === name) return name;
  // A first character that is over the limit by itself has to be.
  return longest.slice(0, CHARACTERS.segment(name).containing(longest.length)?.index || undefined);
}

/** Bots' names end in "(bot)". */
function withoutBotMark(name: string): string {
  const cleaned = name.replace(BRACKETED, (whole, inside: string) =>
    BOT.test(inside.normalize("NFKD").replace(/[^\p{L}\d]|\p{Default_Ignorable_Code_Point}/gu, "")) ? " " : whole,
  );
  return cleaned === name ? name : withoutBotMark(cleaned);
}
