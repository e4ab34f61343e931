/** What is wrong with a database URL, worded to follow the name of its setting. It never quotes the URL. */
export function checkDatabaseUrl(url: string): string | undefined {
  if (!/^postgres(ql)?:\/\//.test(url)) return "must be a URL such as postgres://USER:PASSWORD@HOST:5432/NAME";
  // Part of such a password would be taken for the host or the name, which errors quote.
  if (/^\w+:\/\/[^/?#]*[/?#].*@/s.test(url) || !URL.canParse(url.replace("@/", "@host/")))
    return "is not a valid URL. In a password, write / ? # and @ as %2F %3F %23 and %40";
  return undefined;
}
