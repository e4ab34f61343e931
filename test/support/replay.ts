import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { Encoder } from "@colyseus/schema";
import { chunkBytes, filePrefix, splitChunks, unpack } from "../../src/replay/format/container.ts";
import type { ReplayContent, ReplayHeader, Segment } from "../../src/replay/format/records.ts";
import { fileSink } from "../../src/replay/sink.ts";
import { ReplayWriter } from "../../src/replay/writer.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { loadPhysics, type SimulationOptions } from "../../src/sim/index.ts";

export { scratchFolder } from "./scratch-folder.ts";

/** Plays a run with bots as a room would, with no sockets, and records it to `file`. */
export async function recordRun(
  file: string,
  options: SimulationOptions,
  bots: number,
  maxTicks: number,
  onFrame?: (state: BossRoomState) => void,
) {
  await loadPhysics();
  const state = new BossRoomState();
  const encoder = new Encoder(state);
  const failures: unknown[] = [];
  const writer = new ReplayWriter(fileSink(file), (error) => failures.push(error));
  const header = { id: "run", roomId: "room", startedAt: "2026-01-01T00:00:00.000Z", metadata: "private" };
  const run = startBotRun(options, Array(bots).fill({ skill: "competent" }), { header, state, replay: writer });
  const { simulation } = run;
  while (!simulation.outcome && simulation.tick < maxTicks) {
    try {
      run.step();
    } catch {
      break; // As in a room, the run is then aborted.
    }
    if (simulation.tick % 2 === 0) continue;
    run.sync();
    run.updateBots();
    onFrame?.(state);
    encoder.discardChanges();
    await writer.drained();
  }
  const result = run.decide(simulation.outcome ?? "aborted");
  run.dispose();
  await writer.drained();
  if (failures.length > 0) throw failures[0];
  return { result, bytes: await readFile(file) };
}

/** Unpacks a replay, lets a test change it, and packs it again with valid checksums. */
export async function rewrite(
  file: Uint8Array,
  edit: (header: ReplayHeader, content: ReplayContent, segments: Segment[]) => void,
) {
  const [header, content, ...segments] = await Promise.all(
    splitChunks(file).map(async (chunk) => JSON.parse(await unpack(chunk))),
  );
  edit(header, content, segments);
  const chunks = [header, content, ...segments].map((record) => {
    const text = Buffer.from(JSON.stringify(record));
    return chunkBytes({ packed: gzipSync(text), unpackedBytes: text.length });
  });
  return Buffer.concat([filePrefix(), ...chunks]);
}
