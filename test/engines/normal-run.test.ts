import { it } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { expectWholeRun, RUN_TIMEOUT_MS } from "./whole-run.ts";

it("the three clients win the ship game's normal run together", { timeout: RUN_TIMEOUT_MS }, async () => {
  await expectWholeRun(await loadContent(), "normal", ["lancer", "bulwark", "mender"]);
});
