import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { tempPack } from "../content/files/temp-pack.ts";
import { run, sourceFiles } from "./project.ts";

it("a checkout with Git for Windows's settings has every file byte for byte", async () => {
  const [files, origin, checkout] = [await sourceFiles(), tempPack(), tempPack()];
  for (const name of files) cpSync(name, path.join(origin, name));
  const git = (...args: string[]) => run(origin, "git", "-c", "core.autocrlf=true", "-c", "core.eol=crlf", ...args);
  await git("init");
  await git("add", "--force", ".");
  await git("checkout-index", "--all", `--prefix=${checkout}/`);
  expect(files.filter((name) => !readFileSync(path.join(checkout, name)).equals(readFileSync(name)))).toEqual([]);
});

it("every file can be checked out on Windows and macOS", async () => {
  const files = await sourceFiles();
  const reserved = /[<>:"|?*\\]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)/i;
  expect(files.filter((name) => reserved.test(name) || name.length > 150)).toEqual([]);

  const andFolders = (name: string): string[] => (name === "." ? [] : [name, ...andFolders(path.posix.dirname(name))]);
  const names = [...new Set(files.flatMap(andFolders))];
  const lastOf = new Map(names.map((name) => [name.toLowerCase(), name]));
  expect(names.filter((name) => lastOf.get(name.toLowerCase()) !== name)).toEqual([]);
  // Git for Windows makes a text file of a link.
  expect(await run(".", "git", "ls-files", "--stage")).not.toMatch(/^120000/m);
});
