import { expect, inject, it } from "vitest";
import { ENGINES, runEngine } from "../../scripts/engines.ts";
import { checkClientCommand } from "../../src/cli/commands/check-client.ts";
import { KIT_FOLDER, recordingNames } from "../../src/conformance/kit.ts";
import { runCommand } from "../content/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

it.each(ENGINES)("%s passes the conformance kit", async (engine) => {
  const answers = scratchFolder();
  const { stderr } = await runEngine(...inject("engines")[engine].program, "answer", KIT_FOLDER, answers);
  const { code, out } = await runCommand(checkClientCommand(), answers);
  expect([code, stderr], out).toEqual([0, ""]);
  expect(out.match(/: all \d+ right$/gm)).toHaveLength(1 + recordingNames().length);
});

// The C# projects are checked as they are built.
it("every GDScript file is typed, and has no warning", async () => {
  const { folder, program } = inject("engines").godot;
  const { stdout, stderr } = await runEngine(
    program[0],
    "--headless",
    "--path",
    folder,
    "--script",
    "res://test/lint.gd",
  );
  expect([stdout, stderr]).toEqual([expect.stringMatching(/Checked \d{3} scripts, and found 0 faults/), ""]);
});
