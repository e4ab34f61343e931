import { readFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { checkRecording, checkVectors, TOPICS, type Topic, type Verdict } from "../../conformance/check.ts";
import { KIT_FOLDER, readRecording, readVectors, recordingNames, VECTORS } from "../../conformance/kit.ts";
import { decodeText } from "../../content/files/decode-text.ts";
import { listOf, oneOf } from "../flags/values.ts";

const MAX_LISTED = 5;

export function checkClientCommand(): Command {
  return new Command("check-client")
    .argument("<dir>", "where the client wrote them")
    .option("--only <topics>", `some of ${TOPICS.join(", ")}`, listOf(oneOf(TOPICS)))
    .addHelpText("after", `\nThe kit, with its README, is in ${KIT_FOLDER}`)
    .action(checkClient);
}

function checkClient(folder: string, { only = TOPICS }: { only?: readonly Topic[] }): void {
  const checks = new Map<string, (answers: unknown) => Verdict>();
  if (only.includes("motion")) checks.set(VECTORS, (answers) => checkVectors(readVectors(), answers));
  if (only.some((topic) => topic !== "motion"))
    for (const name of recordingNames())
      checks.set(name, (answers) => checkRecording(readRecording(name), answers, only));

  for (const [name, check] of checks) {
    const { checked, mistakes } = judge(path.join(folder, `${name}.json`), check);
    console.log(`${name}: ${mistakes.length > 0 ? `${mistakes.length} of ${checked} wrong` : `all ${checked} right`}`);
    for (const mistake of mistakes.slice(0, MAX_LISTED)) console.log(`  ${mistake}`);
    if (mistakes.length > 0) process.exitCode = 1;
  }
}

function judge(file: string, check: (answers: unknown) => Verdict): Verdict {
  let answers: unknown;
  try {
    const decoded = decodeText(readFileSync(file));
    if ("problem" in decoded) throw new Error(decoded.problem.message);
    answers = JSON.parse(decoded.text);
  } catch (error) {
    return { checked: 1, mistakes: [`${file} cannot be read as JSON: ${(error as Error).message}`] };
  }
  return check(answers);
}
