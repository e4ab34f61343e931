/** A command line for a POSIX shell or, on Windows, for the Command Prompt, to which a single quote is a letter. */
export function commandLine(words: readonly string[], platform: NodeJS.Platform = process.platform): string {
  const quote = platform === "win32" ? inDoubleQuotes : inSingleQuotes;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quote(word))).join(" ");
}

function inSingleQuotes(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A quote is doubled, and so are backslashes, but only before a quote. */
function inDoubleQuotes(word: string): string {
  return `"${word.replace(/\\+(?="|$)/g, "$&$&").replaceAll('"', '""')}"`;
}
