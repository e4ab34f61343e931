import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ALL_PAGES, type Page, proseOf, readPage } from "./pages.ts";

/** As GitHub names them: a heading that comes again gets a number. */
function anchorsOf(page: Page) {
  const names = Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name}-${earlier}`;
  });
}

function brokenLinks(page: Page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  const links = Array.from(prose.matchAll(/\]\((?!\w+:)(.*?)\)/g), ([, link = ""]) => link);
  return links.filter((link) => {
    const [name = "", anchor] = link.split("#");
    const file = name === "" ? page.file : path.join(path.dirname(page.file), name);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(readPage(file)).includes(anchor));
  });
}

test.each(ALL_PAGES)("every link in $file leads to a file, and to a heading in it", (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

test("a missing file, image or heading is found", () => {
  const text = "[a](maps.md#places) [b](map.md) ![c](images/no.png) [d](maps.md#place) [e](#no) [f](https://a.example)";
  expect(brokenLinks({ file: "docs/maps.md", text })).toEqual(["map.md", "images/no.png", "maps.md#place", "#no"]);
});

test("the README leads to every page of the manual", () => {
  const { text } = readPage("README.md");
  expect(ALL_PAGES.filter(({ file }) => file.startsWith("docs/") && !text.includes(`](${file})`))).toEqual([]);
});
