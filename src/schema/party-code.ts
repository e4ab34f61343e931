/** No 0, O, 1, I or L, which people mix up. */
export const CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$`);

/** Every code that a server makes has both, so that no word or number in a message is taken for one. */
export function mixesLettersAndDigits(text: string): boolean {
  return /\d/.test(text) && /\D/.test(text);
}

/** The code in what a person typed or pasted: the code alone however it is spaced, a link, or a whole message. */
export function findPartyCode(typed: string): string | undefined {
  const text = typed.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const words = (/[?&]party=([^&#\s]+)/.exec(text)?.[1]?.replace(/%\w\w/g, " ") ?? text).match(/[A-Za-z\d]+/g) ?? [];
  const pairs = words.slice(1).map((word, index) => [words[index] as string, word]);
  const candidates = [words, ...words.map((word) => [word]), ...pairs].filter((parts) => CODE.test(codeOf(parts)));
  const [best] = candidates.sort((a, b) => likelihoodOf(b) - likelihoodOf(a));
  return best && (best === words || likelihoodOf(best) >= 0) ? codeOf(best) : undefined;
}

function codeOf(parts: readonly string[]): string {
  return parts.join("").toUpperCase();
}

/** Below 0 for what is more likely a word. In "the 2nd one is ap2 3s9", both halves of only one pair have a digit. */
function likelihoodOf(parts: readonly string[]): number {
  const isInCapitals = parts.join("") === codeOf(parts);
  const plainWords = parts.filter((part) => !/\d/.test(part)).length;
  if (!mixesLettersAndDigits(codeOf(parts))) return -1;
  return 4 * Number(isInCapitals) + (parts.length === 1 ? 3 : Math.max(0, 2 - plainWords));
}
