import type { z } from "zod";
import type { FieldPath } from "../document.ts";
import { quote, suggest } from "../suggest.ts";

export interface Complaint {
  path: FieldPath;
  message: string;
}

const EXPECTED: Readonly<Record<string, string>> = {
  number: "a number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a set of `key: value` fields",
  record: "a set of `name: definition` entries",
};

/** Parses, and words what is wrong for someone who is editing a content file. */
export function parseField<T>(schema: z.ZodType<T>, data: unknown): { value: T } | { complaints: Complaint[] } {
  const result = schema.safeParse(data, { error: describe });
  return result.success ? { value: result.data } : { complaints: result.error.issues.flatMap(toComplaints) };
}

function toComplaints(issue: z.core.$ZodIssue): Complaint[] {
  if (issue.code === "invalid_key") return issue.issues.map(({ message }) => ({ path: issue.path, message }));
  if (issue.code !== "unrecognized_keys") return [{ path: issue.path, message: issue.message }];
  const validKeys = issue.message.split(" ").filter(Boolean);
  return issue.keys.map((key) => ({
    path: [...issue.path, key],
    message: `Unknown key ${quote(key)}. ${suggest(key, validKeys)}`,
  }));
}

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    // Zod reports all of an object's unknown keys as one issue, so the message carries the valid keys to `toComplaints`.
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodObject).shape).join(" ");
    case "invalid_type":
      return describeWrongType(input, issue.expected);
    case "invalid_value":
      if (input === undefined) return `This is required. Choose from: ${issue.values.join(", ")}.`;
      return `${quote(input)} is not allowed here. ${suggest(String(input), issue.values.map(String))}`;
    case "too_small":
      if (typeof input !== "number") return issue.minimum === 1 ? "This cannot be empty." : undefined;
      return `${input} is out of range: it must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      if (typeof input !== "number") return `This is too long: the limit is ${issue.maximum}.`;
      return `${input} is out of range: it must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}.`;
    default:
      return undefined;
  }
}

export function describeWrongType(input: unknown, expected: string): string {
  const wanted = EXPECTED[expected] ?? expected;
  if (input === undefined) return `This is required, and must be ${wanted}.`;
  if (input === null) return `This is empty, but must be ${wanted}.`;
  const hint = typeof input === "string" && (expected === "number" || expected === "int") ? numberHint(input) : "";
  return `${quote(input)} must be ${wanted}.${hint}`;
}

function numberHint(text: string): string {
  if (/^-?\d+,\d+$/.test(text))
    return " A comma is ambiguous: write decimals with a point, and no thousands separator.";
  if (/^-?[\d.]+\s*%$/.test(text)) return " Write a share as a fraction, such as 0.5.";
  if (/^-?[\d.]+\s*[a-z°]+$/i.test(text)) return " Leave the unit out: times are seconds, and angles are degrees.";
  return text.trim() !== "" && Number.isFinite(Number(text)) ? " Remove the quotes." : "";
}
