import { ServerError } from "@colyseus/core";
import { z } from "zod";
import { quote, suggest } from "../content/suggest.ts";
import { Refusal } from "../schema/index.ts";

export type RefusalReason = keyof typeof Refusal;

/** A join that is turned away. Colyseus passes its code and message on to the client. */
export class Refused extends ServerError {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(Refusal[reason], message);
    this.reason = reason;
  }
}

export function roomAwaitsRestore(): Refused {
  return new Refused("unavailable", "That room is being restored. Try again shortly.");
}

export function reasonOf(error: unknown): RefusalReason | undefined {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  return (Object.keys(Refusal) as RefusalReason[]).find((reason) => Refusal[reason] === code);
}

/** Even zod's `safeParse` throws for `{ length: { toString: 0 } }`: it checks the length of what is of the wrong type too. */
export function parseSafely<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  try {
    return schema.safeParse(data);
  } catch {
    return z.custom<T>(() => false, { error: "a value is of the wrong type" }).safeParse(data);
  }
}

/** Parses outside data, or refuses it with a message that names each bad field. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, data: unknown, reason: RefusalReason, what: string): T {
  const parsed = parseSafely(schema, data);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 5).map((issue) => {
    if (issue.code === "unrecognized_keys") return `unknown key ${issue.keys.slice(0, 5).map(quote).join(", ")}`;
    return issue.path.length > 0 ? `${quote(issue.path.join("."))}: ${issue.message}` : issue.message;
  });
  throw new Refused(reason, `Bad ${what}: ${faults.join("; ")}.`);
}

export function requireKnown(
  known: ReadonlyMap<string, unknown>,
  id: string | undefined,
  what: string,
  reason: RefusalReason,
): void {
  if (id !== undefined && !known.has(id))
    throw new Refused(reason, `Unknown ${what} ${quote(id)}. ${suggest(id, known.keys())}`);
}
