import type { Command } from "commander";
import { vi } from "vitest";

/** Runs a command in this process, and gives what a shell would see. */
export async function runCommand(command: Command, ...args: string[]) {
  const [log, error] = [vi.spyOn(console, "log"), vi.spyOn(console, "error")].map((spy) =>
    spy.mockImplementation(() => {}),
  );
  try {
    await command.exitOverride().parseAsync(args, { from: "user" });
    return {
      code: process.exitCode ?? 0,
      out: log?.mock.calls.join("\n") ?? "",
      err: error?.mock.calls.join("\n") ?? "",
    };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}
