import { waitFor } from "../../scripts/wait.ts";
import { compileContent } from "../../src/content/compile.ts";
import { createServer } from "../../src/server/index.ts";
import { defineAffix } from "../../src/sim/index.ts";
import { ScriptedClients } from "../sockets/clients.ts";

/** What a hook takes in each tick. */
export const HOOK_MS = { hangs: Number.POSITIVE_INFINITY, "takes 50 ms": 50, "takes 500 ms": 500 };

/** The seconds from a hook's turning bad until its players' sockets are closed. */
export async function timeEnding(hookMs: number, id: string): Promise<number> {
  let badSinceMs = 0;
  const affix = defineAffix({
    ...{ id, name: "Bad", priority: 1 },
    onUpdate({ fight }) {
      if (fight.tick < 30) return;
      badSinceMs ||= performance.now();
      for (const endMs = performance.now() + hookMs; performance.now() < endMs; );
    },
  });
  const pack = {
    ships: { ship: { weapon: "gun", hull: 1e6 } },
    weapons: { gun: { cooldown: 1, bullet: { speed: 500 } } },
    boss: { id: "boss", bodies: { core: { health: 1e6, affixes: [id] } } },
  };
  const content = compileContent({ packs: [[{ file: "", data: pack }]], mechanics: [{ file: "", mechanic: affix }] });
  const server = await createServer({ port: 0, logLevel: "silent", content });
  const crowd = new ScriptedClients(server.url);
  try {
    const [room] = await crowd.addRoom(1);
    await waitFor("the room to be closed", 120_000, () => !room || crowd.patchesOf(room) === undefined, 1);
    return (performance.now() - badSinceMs) / 1000;
  } finally {
    await crowd.close();
    await server.close();
  }
}
