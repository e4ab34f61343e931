import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkClientCommand } from "../../src/cli/commands/check-client.ts";
import { readRecording, readVectors, recordingNames } from "../../src/conformance/kit.ts";
import { runCommand } from "../content/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const RESULTS = Object.fromEntries(
  Object.entries(readVectors()).map(([formula, cases]) => [formula, cases.map(({ result }) => result)]),
);

function checkMotion(answers: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, "motion-vectors.json"), answers);
  return runCommand(checkClientCommand(), folder, "--only", "motion");
}

test.each([
  ["on one line", JSON.stringify(RESULTS)],
  ["as .NET saves text on Windows", `\ufeff${JSON.stringify(RESULTS, null, 2).replaceAll("\n", "\r\n")}`],
  ["as PowerShell saves output", Buffer.from(`\ufeff${JSON.stringify(RESULTS)}`, "utf16le")],
])("right answers pass %s", async (_, text) => {
  expect(await checkMotion(text)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^motion-vectors: all \d+ right$/),
  });
});

test("a wrong answer is named, with the right one", async () => {
  const [right, ...rest] = RESULTS.stackedFactor as number[];
  const { code, out } = await checkMotion(JSON.stringify({ ...RESULTS, stackedFactor: [99, ...rest] }));
  expect(code).toBe(1);
  expect(out).toMatch(new RegExp(`^motion-vectors: 1 of \\d+ wrong\n  stackedFactor\\[0\\] is 99, not ${right}$`));
});

test.each([
  ["cut short", '{"fan":['],
  ["Windows-1252", Buffer.from('{"é":1}', "latin1")],
])("a file that is %s fails by name", async (_, bytes) => {
  const { code, out } = await checkMotion(bytes);
  expect([code, out]).toEqual([1, expect.stringContaining("motion-vectors.json cannot be read as JSON")]);
});

test("each recording needs its answers, and one that has them passes by itself", async () => {
  const folder = scratchFolder();
  const states = readRecording("closing-arena").steps.map((step) => ({ state: step.expect?.state }));
  writeFileSync(path.join(folder, "closing-arena.json"), JSON.stringify(states));
  const { code, out } = await runCommand(checkClientCommand(), folder, "--only", "state");
  expect(code).toBe(1);
  expect(out).toMatch(/^closing-arena: all \d+ right$/m);
  expect(out.match(/ENOENT/g)).toHaveLength(recordingNames().length - 1);
});

test("a topic that there is not is refused with those that there are", async () => {
  const command = checkClientCommand().configureOutput({ writeErr: () => {} });
  await expect(runCommand(command, ".", "--only", "motion,sound")).rejects.toThrow(/one of motion, state, kinds/);
});
