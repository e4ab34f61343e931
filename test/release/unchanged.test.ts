import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { RELEASES } from "./packages.ts";

const SURFACE_FILE = "test/compatibility/surface.txt";

// `npm test` holds the code to these files, so editing them would hide a break.
describe.each(RELEASES)("the working copy still has, from $name,", ({ folder }) => {
  it("every line of the released surface", () => {
    const linesIn = (root: string) => readFileSync(path.join(root, SURFACE_FILE), "utf8").split(/\r?\n/);
    const kept = new Set(linesIn("."));
    expect(linesIn(folder).filter((line) => !kept.has(line))).toEqual([]);
  });

  it("every fixture, byte for byte", () => {
    const fixtures = readdirSync(path.join(folder, "test/fixtures"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)));
    const isKept = (name: string) =>
      existsSync(name) && readFileSync(name).equals(readFileSync(path.join(folder, name)));
    expect(fixtures).not.toEqual([]);
    expect(fixtures.filter((name) => !isKept(name))).toEqual([]);
  });
});
