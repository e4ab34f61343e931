import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { generatedFiles } from "../../scripts/clients/files.ts";

const FILES = generatedFiles();

it.each(Object.keys(FILES))("%s is what the schema gives today, or else needs `npm run clients`", (file) => {
  expect(readFileSync(file, "utf8")).toBe(FILES[file]);
});

it("leaves no generated file of a class that has gone", () => {
  const folders = new Set(Object.keys(FILES).map((file) => path.posix.dirname(file)));
  const sources = [...folders].flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
  expect(folders.size).toBe(2);
  expect(sources.filter((file) => /\.(cs|gd)$/.test(file)).sort()).toEqual(Object.keys(FILES).sort());
});
