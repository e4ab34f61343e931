import path from "node:path";
import { expect, test } from "vitest";
import { formatProblem } from "../../src/content/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { problemsOf } from "../content/packs.ts";
import { blocksOf, MANUAL, type Page, pageWith } from "./pages.ts";
import { followBlock, loadOnBase, placeOf, startProject } from "./project.ts";

/** Follows the page, and loads the pack after each YAML block. A warning counts as a problem. */
async function problemsIn(page: Page) {
  const root = tempPack();
  startProject(root);
  const lines: string[] = [];
  for (const block of blocksOf(page)) {
    followBlock(root, block);
    if (block.language !== "yaml") continue;
    const [pack = ""] = placeOf(block)?.file.split("/") ?? [];
    const problems = await loadOnBase(path.join(root, pack)).then(({ warnings }) => warnings, problemsOf);
    const place = { file: page.file, line: block.line, column: undefined };
    lines.push(...problems.map((problem) => formatProblem({ ...problem, ...place })));
  }
  return lines;
}

const withYaml = MANUAL.filter((page) => blocksOf(page).some(({ language }) => language === "yaml"));

test.each(withYaml)("every YAML block in $file loads as content", async (page) => {
  expect(await problemsIn(page)).toEqual([]);
});

test("a mistake is found in a block by itself and in a fragment, and so is a warning", async () => {
  const page = pageWith(
    ["yaml", "enemies: { imp: { health: 1, helth: 2 } }"],
    ["yaml", "# add to my-game/bosses/cinder.yaml\n  waves: [{ enemy: orc }]"],
    ["yaml", "# my-game/bosses/cinder.yaml\nboss:\n  id: cinder\n  name: Cinder #2\n  bodies: { core: { health: 1 } }"],
  );
  expect(await problemsIn(page)).toEqual([
    expect.stringMatching(/^docs\/made-up.md:1 .*"helth"/),
    expect.stringMatching(/^docs\/made-up.md:4 .*"orc"/),
    expect.stringMatching(/^docs\/made-up.md:8 .*read as a comment/),
  ]);
});
