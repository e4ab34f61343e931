// Records the conformance kit's fights afresh: those that are named, or else all. With --keep, only what is expected of them.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { type Recording, readRecording, recordingFile } from "../../src/conformance/kit.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { startServer } from "../../src/server/create-server.ts";
import { withExpectations } from "./expectations.ts";
import { type Fight, GAMES, type Game } from "./fights.ts";
import { record } from "./record.ts";

const { values, positionals } = parseArgs({ options: { keep: { type: "boolean" } }, allowPositionals: true });
const isWanted = (name: string): boolean => !values.keep && (positionals.length === 0 || positionals.includes(name));

async function recordGame({ load, fights }: Game): Promise<Map<string, Recording>> {
  const wanted = Object.entries(fights).filter(([name]) => isWanted(name));
  if (wanted.length === 0) return new Map();
  const server = await startServer({ port: 0, logLevel: "error", dev: true, maxLoad: 0, content: await load() });
  const fightsByRoom = new Map<string, Fight>();
  const { observer, rooms } = server.service;
  server.service.observer = {
    ...observer,
    stepped: () => {
      for (const room of rooms) fightsByRoom.get(room.roomId)?.meddle?.(room as BossRoom);
    },
  };
  const recording = wanted.map(
    async ([name, fight]): Promise<[string, Recording]> => [
      name,
      await record(server.url, name, fight, (roomId) => fightsByRoom.set(roomId, fight)),
    ],
  );
  return new Map(await Promise.all(recording).finally(() => server.close()));
}

const seen = new Set<string>();
for (const game of GAMES) {
  const fresh = await recordGame(game);
  for (const [name, fight] of Object.entries(game.fights)) {
    const file = recordingFile(name);
    const bytes = gzipSync(
      JSON.stringify(await withExpectations(fresh.get(name) ?? readRecording(name), seen, fight)),
      {
        level: 9,
      },
    );
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, bytes);
    console.log(`Wrote ${file}, ${Math.round(bytes.length / 1000)} kB.`);
  }
}
