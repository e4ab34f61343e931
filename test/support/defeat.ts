import path from "node:path";
import { recordRun, scratchFolder } from "./replay.ts";
import { roomContent } from "./server.ts";

/** Green, which nothing else is. */
const core = { health: 1e6, radius: 120, speed: 0, at: { y: -100 }, meta: { shape: "hive", color: "#00ff00" } };
const boss = {
  id: "judge",
  name: "The Judge",
  bodies: { core },
  abilities: { doom: { name: "Doom", pattern: "zone", on: "self", radius: 4000, telegraph: 0.5, damage: 1e4 } },
  phases: {
    hearing: { timeline: [{ wait: 60 }], until: [{ after: 3, next: "verdict" }] },
    // An odd tick, so that the defeat has a frame, as it does in a room.
    verdict: { timeline: [{ wait: 91 / 30 }, { cast: "doom" }, { wait: 60 }] },
  },
};
const levels = [
  { kind: "normal", duration: 3, victoryPause: 1 },
  { kind: "boss", name: "The Court" },
];

/** A run of two levels, which ends as the boss downs the whole party at once. */
export async function recordDefeat(bots: number) {
  const content = roomContent([{ boss }, { runs: { trial: { name: "Trial", levels } } }]);
  const options = { content, seed: "seed", mode: "trial", boss: "judge" };
  return (await recordRun(path.join(await scratchFolder(), "run.replay"), options, bots, 3000)).bytes;
}
