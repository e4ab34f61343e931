import { it } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { expectWholeRun, RUN_TIMEOUT_MS } from "./whole-run.ts";

it("the three clients win the dungeon together", { timeout: RUN_TIMEOUT_MS }, async () => {
  await expectWholeRun(await loadContent({ folders: ["templates/dungeon"] }), "delve", ["ranger", "knight", "mage"]);
});
