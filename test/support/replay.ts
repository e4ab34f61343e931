import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { Encoder } from "@colyseus/schema";
import { onTestFinished } from "vitest";
import { chunkBytes, filePrefix, splitChunks, unpack } from "../../src/replay/format/container.ts";
import type { ReplayContent, ReplayHeader, Segment } from "../../src/replay/format/records.ts";
import { ReplayWriter } from "../../src/replay/writer.ts";
import { Match } from "../../src/rooms/match.ts";
import type { Occupant } from "../../src/rooms/seats.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { loadPhysics, type SimulationOptions } from "../../src/sim/index.ts";

export async function scratchFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), "bossroom-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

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
  const writer = new ReplayWriter(file, (error) => failures.push(error));
  const match = new Match(
    { id: "run", roomId: "room", startedAt: "2026-01-01T00:00:00.000Z", metadata: "private" },
    options,
    state,
    writer,
  );
  const ships = [...options.content.ships.keys()];
  for (let seat = 1; seat <= bots; seat++) {
    const ship = ships[(seat - 1) % ships.length];
    match.seat(seat, { player: `bot:${seat}`, name: `Bot ${seat}`, ship, skill: "competent" } as Occupant);
  }
  const { simulation } = match;
  while (!simulation.outcome && simulation.tick < maxTicks) {
    try {
      match.step();
    } catch {
      break; // As in a room, the run is then aborted.
    }
    if (simulation.tick % 2 === 0) continue;
    match.sync();
    onFrame?.(state);
    encoder.discardChanges();
    await writer.drained();
  }
  const result = match.decide(simulation.outcome ?? "aborted");
  match.stop();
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
