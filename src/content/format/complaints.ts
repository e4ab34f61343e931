import type { z } from "zod";
import type { FieldPath } from "../document.ts";
import { commaAdvice } from "../files/documents/number-commas.ts";
import { misspelt, quote, suggest } from "../suggest.ts";

export interface Complaint {
  path: FieldPath;
  message: string;
}

export type Parsing<T> = { value: T } | { complaints: Complaint[] };

const EXPECTED: Readonly<Record<string, string>> = {
  number: "a number",
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a set of `key: value` fields",
  record: "a set of `name: definition` entries",
};

/** Stands for a message where the cause has been reported elsewhere. It fails the field, and is never shown. */
export const ALREADY_REPORTED = "(already reported)";

const ASSET_WORD = /^(?:sprite|image|icon|impact|animation|backdrop|music)$|sound$/i;

const REQUIRED = "This is required";

/** Parses, and words what is wrong for someone who is editing a content file. */
export function parseField<T>(schema: z.ZodType<T>, data: unknown): Parsing<T> {
  // Most schemas are used a few times and dropped, so compiling them costs more than it saves.
  const result = schema.safeParse(data, { error: describe, jitless: true });
  if (result.success) return { value: result.data };
  const issues = withoutRulesOverFaultyParts(result.error.issues);
  const missing = new Map(issues.filter(isRequired).map((issue) => [keyOf(issue.path), issue]));
  const unknownKeys = issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? nameKeys(issue, missing) : []));
  const others = issues.filter((issue) => !isRequired(issue)).flatMap(toComplaints);
  return { complaints: [...unknownKeys, ...[...missing.values()].flatMap(toComplaints), ...others] };
}

export function isRequired({ message }: { message: string }): boolean {
  return message.startsWith(REQUIRED);
}

function keyOf(path: FieldPath): string {
  return path.map(String).join("\n");
}

/** A rule about a whole list or group means little while one of its parts is wrong. */
function withoutRulesOverFaultyParts(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const parents = new Set(issues.flatMap(({ path }) => path.map((_, depth) => keyOf(path.slice(0, depth)))));
  return issues.filter(({ code, path }) => code !== "custom" || !parents.has(keyOf(path)));
}

/** A misspelt key is one mistake, so the key that it stands for is taken out of `missing`. */
function nameKeys(issue: z.core.$ZodIssueUnrecognizedKeys, missing: Map<string, unknown>): Complaint[] {
  const validKeys = issue.message.split(" ").filter(Boolean);
  return issue.keys.map((key) => {
    const wanted = validKeys.filter((valid) => missing.has(keyOf([...issue.path, valid])));
    const meant = misspelt(key, validKeys) ?? wanted.find((valid) => valid.slice(0, 3) === key.slice(0, 3));
    if (meant !== undefined) missing.delete(keyOf([...issue.path, meant]));
    const isAsset = validKeys.includes("assets") && ASSET_WORD.test(key);
    const others = isAsset ? "Put it under `assets`." : `The keys here are: ${validKeys.join(", ")}.`;
    const hint = meant === undefined ? others : `Did you mean "${meant}"?`;
    return { path: [...issue.path, key], message: `Unknown key ${quote(key)}. ${hint}` };
  });
}

function toComplaints(issue: z.core.$ZodIssue): Complaint[] {
  if (issue.code === "invalid_key") return issue.issues.map(({ message }) => ({ path: issue.path, message }));
  return issue.code === "unrecognized_keys" ? [] : [{ path: issue.path, message: issue.message }];
}

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    // Zod reports all of an object's unknown keys as one issue, so the message carries the valid keys to `nameKeys`.
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodObject).shape).join(" ");
    case "invalid_type":
      return describeWrongType(input, issue.expected);
    case "invalid_value":
      if (input === undefined) return `${REQUIRED}. Choose from: ${issue.values.join(", ")}.`;
      return `${quote(input)} is not allowed here. ${suggest(input, issue.values.map(String))}`;
    case "too_small":
      if (typeof input !== "number") return issue.minimum === 1 ? "This cannot be empty." : undefined;
      return `${input} is out of range: it must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      if (typeof input !== "number") return `This is too long: the limit is ${issue.maximum}.`;
      return `${input} is out of range: it must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}.${issue.maximum === 1 && input <= 100 ? ` For ${input}%, write ${input / 100}.` : ""}`;
    default:
      return undefined;
  }
}

export function describeWrongType(input: unknown, expected: string): string {
  const wanted = EXPECTED[expected] ?? expected;
  if (input === undefined) return `${REQUIRED}, and must be ${wanted}.`;
  if (input === null) return `This is empty, but must be ${wanted}.`;
  if (typeof input === "number" && !Number.isFinite(input)) return `${input} must be a finite number.`;
  return `${quote(input)} must be ${wanted}.${hintFor(input, expected)}`;
}

function hintFor(input: unknown, expected: string): string {
  if (expected === "array") return " Put it in [ ], or start each item with a dash.";
  if (expected === "string" && typeof input !== "object") return " Put it in quotes.";
  return typeof input === "string" && (expected === "number" || expected === "int") ? numberHint(input) : "";
}

function numberHint(text: string): string {
  const [, number, unit = ""] =
    /^([-+]?\d[\d.]{0,20}(?:, ?\d{1,20}){1,6}(?:\.\d{1,20})?)\s*(%|[a-z°]+)?$/i.exec(text) ?? [];
  if (number) return ` ${commaAdvice(number.replaceAll(" ", ""))}${unit && numberHint(`1${unit}`)}`;
  if (/^-?[\d.]+\s*%$/.test(text)) return " Write a share as a fraction, such as 0.5.";
  if (/^-?[\d.]+\s*[a-z°]+$/i.test(text)) return " Leave the unit out: times are seconds, and angles are degrees.";
  if (/[a-z]\.[a-z]|\w ?[*/+?(] ?\w/i.test(text)) return " This key takes no expression.";
  return text.trim() !== "" && Number.isFinite(Number(text)) ? " Remove the quotes." : "";
}
