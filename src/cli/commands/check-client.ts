import { readFileSync } from "node:fs";
import path from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { checkRecording, checkVectors, TOPICS, type Topic, type Verdict } from "../../conformance/check.ts";
import { KIT_FOLDER, readRecording, readVectors, recordingNames, VECTORS } from "../../conformance/kit.ts";

const MAX_LISTED = 5;

export function checkClientCommand(): Command {
  return new Command("check-client")
    .description("Check a client's answers to the conformance kit.")
    .argument("<dir>", "where the client wrote them")
    .option("--only <topics>", `some of ${TOPICS.join(", ")}`, parseTopics)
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
    answers = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    return { checked: 1, mistakes: [`${file} cannot be read as JSON in UTF-8: ${(error as Error).message}`] };
  }
  return check(answers);
}

function parseTopics(text: string): Topic[] {
  return text.split(",").map((word) => {
    const topic = TOPICS.find((known) => known === word.trim());
    if (!topic) throw new InvalidArgumentError(`It must be some of ${TOPICS.join(", ")}, with commas between.`);
    return topic;
  });
}
