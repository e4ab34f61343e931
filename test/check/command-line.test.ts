import { expect, test } from "vitest";
import { commandLine } from "../../src/check/failures/command-line.ts";

test.each([
  ["--seed", "--seed", "--seed"],
  ["", "''", '""'],
  ["C:\\my game", "'C:\\my game'", '"C:\\my game"'],
  ["packs\\raid\\", "'packs\\raid\\'", '"packs\\raid\\\\"'],
  ["Ada's & Bo's", "'Ada'\\''s & Bo'\\''s'", `"Ada's & Bo's"`],
  ['["a\\"b"]', `'["a\\"b"]'`, '"[""a\\\\""b""]"'],
])("a command has %j as %s, and on Windows as %s", (word, posix, windows) => {
  expect([commandLine([word], "darwin"), commandLine([word], "win32")]).toEqual([posix, windows]);
});
