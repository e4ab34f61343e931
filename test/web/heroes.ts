import { onTestFinished } from "vitest";
import { type ShipView, sceneAt } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { loadPhysics } from "../../src/sim/index.ts";

/** Three idle paladins, who have every kind of ability: one at the origin, one to its east and one to its south. */
export async function paladinScene() {
  await loadPhysics();
  const content = await loadContent({ folders: ["test/browser/packs/heroes"], builtIn: false });
  const run = startBotRun({ content, seed: "web", mode: "boss", boss: "statue" }, Array(3).fill({ skill: "idle" }));
  onTestFinished(() => run.dispose());
  run.advance();
  run.advance();
  const scene = sceneAt(run.state, run.state.tick);
  const places = [
    { x: 0, y: 0 },
    { x: 200, y: 0 },
    { x: 0, y: 200 },
  ];
  for (const [index, ship] of scene.ships.entries()) Object.assign(ship, places[index]);
  Object.assign(scene.enemies[0] ?? {}, { x: 0, y: -400 });
  return { scene, ship: scene.ships[0] as ShipView, state: run.state };
}
