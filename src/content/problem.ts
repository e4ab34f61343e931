/** One thing wrong with a pack. `line` and `column` count from 1. */
export interface Problem {
  /** As the user would type it. */
  file: string;
  line?: number;
  column?: number;
  /** Where in the file's data, such as `boss.phases.opening.timeline[2].cast`. */
  field?: string;
  /** What is wrong, and what to do about it. */
  message: string;
}

/** A pack that cannot be used, with everything that is wrong with it. */
export class ContentError extends Error {
  override name = "ContentError";
  /** By file, and in each by line. */
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(formatProblem).join("\n"));
    this.problems = problems;
  }
}

/** `file:line:column field: message`, on one line whatever the pack's text contains. */
export function formatProblem({ file, line, column, field, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  const text = `${place} ${field ? `${field}: ` : ""}${message}`;
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** As `formatProblem`, marked as compilers mark one: `file:line:column warning: field: message`. */
export function formatWarning({ field, message, ...place }: Problem): string {
  return formatProblem({ ...place, message: `warning: ${field ? `${field}: ` : ""}${message}` });
}
