/**
 * An origin in the one spelling that can be compared, or nothing if the text is more or less than an origin.
 * `URL.origin` will not do: it is "null" for an app's own scheme, as in `capacitor://localhost`.
 */
export function parseOrigin(written: string): string | undefined {
  if (!URL.canParse(written)) return undefined;
  const { protocol, host, href } = new URL(written);
  const origin = `${protocol}//${host}`;
  const isWhole = host !== "" || protocol === "file:";
  return isWhole && [origin, `${origin}/`].includes(href) ? origin.toLowerCase() : undefined;
}
