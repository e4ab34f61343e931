import { createHash } from "node:crypto";
import type { MechanicSource } from "./mechanics.ts";

/**
 * Changes with a mechanic's fields and code. Of one that was given as an object only the hooks' own text is in reach,
 * so its `version` has to stand for the rest.
 */
export function fingerprintOf({ mechanic, codeDigest, fingerprint }: MechanicSource): string {
  if (fingerprint) return fingerprint;
  // A loaded hook's text is the compiler's, and would change with that.
  return codeDigest
    ? hashOf([mechanic, codeDigest], () => "")
    : hashOf(mechanic, (hook) => hook.replace(/\r\n?/g, "\n"));
}

/** The source under a fingerprint that was stored, if that is of the same code as far as it can tell. */
export function underFingerprint(source: MechanicSource, fingerprint: string): MechanicSource | undefined {
  const ofRelease1 = hashOf(source.mechanic, (hook) => hook);
  return [fingerprintOf(source), ofRelease1].includes(fingerprint) ? { ...source, fingerprint } : undefined;
}

function hashOf(fields: object, describe: (hook: string) => string): string {
  const text = JSON.stringify(fields, (_key, value) => (typeof value === "function" ? describe(String(value)) : value));
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
