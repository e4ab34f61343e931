/** No 0, O, 1, I or L, which people mix up. */
export const CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$`, "i");
/** A code in a message is one word, two halves or three pairs. */
const GROUP_COUNTS = [1, 2, 3];

/** Every code that a server makes has both, so that no word or number in a message is taken for one. */
export function mixesLettersAndDigits(text: string): boolean {
  return /\d/.test(text) && /\D/.test(text);
}

/** The code in what a person typed or pasted: the code alone however it is spaced, a link, or a whole message. */
export function findPartyCode(typed: string): string | undefined {
  // A link that has been through a chat's redirect has its punctuation escaped.
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/%(25)*[\dA-F]{2}/gi, " ");
  const words: string[] = (/[?&]party=([^&#]+)/.exec(text)?.[1] ?? text).match(/[A-Za-z\d]+/g) ?? [];
  if (CODE.test(words.join(""))) return words.join("").toUpperCase();
  const candidates = words.flatMap((_, start) =>
    GROUP_COUNTS.map((count) => words.slice(start, start + count))
      .filter((groups) => groups.every(({ length }) => length * groups.length === CODE_LENGTH))
      .filter((groups) => CODE.test(groups.join("")) && mixesLettersAndDigits(groups.join("")))
      .map((groups) => ({
        code: groups.join("").toUpperCase(),
        score: scoreOf(groups, words.slice(0, start).slice(-2)),
      })),
  );
  // Of equals the last, since a message starts with its sender's name.
  return candidates.sort((a, b) => a.score - b.score).at(-1)?.code;
}

/** In "the 2nd one is ap2 3s9", both halves of only one pair have a digit. */
function scoreOf(groups: readonly string[], wordsBefore: readonly string[]): number {
  const isAnnounced = /\b(code|party)( is)?$/i.test(wordsBefore.join(" "));
  const isInCapitals = !/[a-z]/.test(groups.join(""));
  const plainWords = groups.filter((group) => !/\d/.test(group)).length;
  return 8 * Number(isAnnounced) + 4 * Number(isInCapitals) + (groups.length === 1 ? 3 : 2 - plainWords);
}
