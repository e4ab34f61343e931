import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import { compileContent, type PackSources } from "../../content/compile.ts";
import { type Content, ContentError, formatProblem, type Problem } from "../../content/index.ts";
import { readSources } from "../../content/load.ts";
import { formatWarning } from "../../content/problem.ts";
import { isContentSchema, schemaText } from "../../content/schema-file.ts";
import { quote } from "../../content/suggest.ts";
import { needsOfFight } from "../../sim/boss-choice.ts";
import type { Need } from "../../sim/definitions/content.ts";

interface ValidateOptions {
  builtIn: boolean;
  json?: boolean;
  writeSchema?: string;
}

/** A definition that protocol 1 clients cannot play. */
interface Needing {
  kind: "boss" | "ship" | "mode";
  id: string;
  needs: readonly Need[];
}

/** What `--json` prints. The counts include the built-in pack. */
type Report =
  | {
      valid: true;
      problems: [];
      warnings: readonly Problem[];
      hash: string;
      counts: Record<string, number>;
      needsProtocol2: Needing[];
    }
  | { valid: false; problems: readonly Problem[]; warnings: readonly Problem[] };

const COUNTED = [
  ["bosses", "boss"],
  ["enemies", "enemy"],
  ["abilities", "ability"],
  ["ships", "ship"],
  ["statuses", "status"],
  ["runs", "run"],
] as const;
const ALL_NEED_PROTOCOL_2 =
  "The browser game can play this pack, but no client that was written for protocol 1. --json says why.";

export function validateCommand(): Command {
  return new Command("validate")
    .argument("<dir...>", "the pack's folder; with several, each goes on top of those before it")
    .option("--no-built-in", "check it in place of the built-in pack, not on top of it")
    .option("--write-schema <file>", "write the JSON Schema for editors, with the pack's own mechanics")
    .option("--json", "print the report as JSON")
    .action(async (folders: string[], options: ValidateOptions): Promise<void> => {
      const sources = await readSources({ folders, builtIn: options.builtIn });
      const report = await validate(sources, options.writeSchema);
      if (options.json) console.log(JSON.stringify(report, null, 2));
      else print(report, sources.packs.length > folders.length);
      if (!report.valid) process.exitCode = 1;
    });
}

async function validate(sources: Required<PackSources>, writeSchema: string | undefined): Promise<Report> {
  // Whatever else is wrong: completion is wanted most while a pack is half written.
  const unwritten = writeSchema === undefined ? [] : await saveSchema(writeSchema, schemaText(sources.mechanics));
  try {
    const content = compileContent(sources);
    const { warnings } = content;
    if (unwritten.length > 0) return { valid: false, problems: unwritten, warnings };
    return {
      valid: true,
      problems: [],
      warnings,
      hash: content.hash,
      counts: countsOf(content),
      needsProtocol2: needingIn(content),
    };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    // How a file was read may be the cause of its problems.
    const warnings = sources.packs.flat().flatMap((document) => document.warnings ?? []);
    return { valid: false, problems: [...error.problems, ...unwritten], warnings };
  }
}

async function saveSchema(file: string, text: string): Promise<Problem[]> {
  try {
    await writeFile(file, text, { flag: (await isContentSchema(file)) ? "w" : "wx" });
    return [];
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "something else has this name" : message;
    return [
      { file, message: `The schema was not written: ${cause}. Give another file, such as bossroom.schema.json.` },
    ];
  }
}

function countsOf(content: Content): Record<string, number> {
  return Object.fromEntries(COUNTED.map(([plural]) => [plural, content[plural].size]));
}

/** A mode is listed only if no draw of its bosses will do. */
function needingIn(content: Content): Needing[] {
  const { bosses, ships } = content.needs;
  const all = [
    ...Array.from(bosses, ([id, needs]): Needing => ({ kind: "boss", id, needs })),
    ...Array.from(ships, ([id, needs]): Needing => ({ kind: "ship", id, needs })),
    ...Array.from(content.runs.keys(), (id): Needing => ({ kind: "mode", id, needs: needsOfFight(content, id) })),
  ];
  return all.filter(({ needs }) => needs.length > 0);
}

function describeNeeding({ kind, id, needs }: Needing): string {
  const lines = needs.map(({ reason, ...place }) => `  ${formatProblem({ ...place, message: reason })}`);
  return [`The ${kind} ${quote(id)} needs protocol 2:`, ...lines].join("\n");
}

function print(report: Report, withBuiltIn: boolean): void {
  for (const warning of report.warnings) console.error(formatWarning(warning));
  if (!report.valid) {
    console.error(describeProblems(report.problems));
    return;
  }
  const { needsProtocol2: needing, counts } = report;
  const isForNoOlderClient = needing.filter(({ kind }) => kind === "ship").length === counts.ships;
  for (const text of isForNoOlderClient ? [ALL_NEED_PROTOCOL_2] : needing.map(describeNeeding)) console.log(text);
  console.log(describeCounts(counts, withBuiltIn));
}

function describeCounts(counts: Record<string, number>, withBuiltIn: boolean): string {
  const parts = COUNTED.map(([plural, singular]) => `${counts[plural]} ${counts[plural] === 1 ? singular : plural}`);
  return `Valid${withBuiltIn ? ", with the built-in pack" : ""}: ${parts.join(", ")}.`;
}

function describeProblems(problems: readonly Problem[]): string {
  const total = `${problems.length} ${problems.length === 1 ? "problem" : "problems"}.`;
  return [...problems.map(formatProblem), "", total].join("\n");
}
