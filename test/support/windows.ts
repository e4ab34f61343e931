import { symlinkSync } from "node:fs";
import { TestRunner } from "vitest";

export const IS_WINDOWS = process.platform === "win32";

/** Ends the running test as skipped, where Windows has nothing like what it is about. Not for concurrent tests. */
export function skipOnWindows(why: string) {
  TestRunner.getCurrentTest()?.context.skip(IS_WINDOWS, why);
}

export function symlink(target: string, file: string) {
  skipOnWindows("A symbolic link needs a privilege.");
  symlinkSync(target, file);
}

/** For comparing paths in output with those written in a test or in the docs. */
export function withSlashes(text: string) {
  return IS_WINDOWS ? text.replaceAll("\\", "/") : text;
}
