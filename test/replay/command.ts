import { execFile } from "node:child_process";
import { commandArguments } from "../support/compiled.ts";

/** Runs the command in a fresh process. */
export function bossroom(...args: string[]) {
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    execFile(process.execPath, commandArguments(...args), (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}
