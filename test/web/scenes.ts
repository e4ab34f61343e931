import { loadContent } from "../../src/content/index.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { sceneAt } from "../../src/view/index.ts";

/** A scene for each patch of a real fight against the Warden. */
export async function wardenScenes(seconds: number) {
  await loadPhysics();
  const options = { content: await loadContent(), seed: "web", mode: "boss", boss: "warden" };
  const run = startBotRun(options, [{ skill: "competent" }, { skill: "idle" }]);
  const scenes = Array.from({ length: seconds * 15 }, () => {
    run.advance();
    run.advance();
    return sceneAt(run.state, run.state.tick);
  });
  run.dispose();
  return scenes;
}
