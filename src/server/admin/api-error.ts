import type { z } from "zod";
import { parseOrRefuse, parseSafely } from "../../rooms/refusal.ts";

/** A request that is turned down. Its message goes to the caller. */
export class ApiError extends Error {
  readonly status: number;
  /** The body field, query parameter or header at fault. */
  readonly field: string | undefined;

  constructor(status: number, message: string, field?: string) {
    super(message);
    this.status = status;
    this.field = field;
  }
}

/** Whatever the check throws becomes a 400 that names the field. */
export function checkField<T>(field: string | undefined, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new ApiError(400, (error as Error).message, field);
  }
}

export function parseInput<T>(schema: z.ZodType<T>, data: unknown, what: string): T {
  const [issue] = parseSafely(schema, data).error?.issues ?? [];
  const path = issue?.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue?.path;
  return checkField(path?.join(".") || undefined, () => parseOrRefuse(schema, data, "badOptions", what));
}
