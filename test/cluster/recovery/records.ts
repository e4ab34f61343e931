import { expect } from "vitest";
import { readSources } from "../../../src/content/load.ts";
import { openReplay, Playback } from "../../../src/replay/format/index.ts";
import { verifyReplay } from "../../../src/replay/verify.ts";
import { type RunResult, TICKS_PER_PATCH } from "../../../src/schema/index.ts";
import { poll } from "../../server/raw.ts";
import { ADMIN_KEY } from "../../support/process.ts";
import type { Server, Site } from "./site.ts";

export const CRASHED = { outcome: "aborted", reason: "The server stopped unexpectedly." };

interface Entry {
  result: RunResult;
  delivery: { status: string };
}

export async function storedResults(server: Server) {
  const { status, body } = await server.api("GET", "/results?limit=200");
  return status === 200 ? (body.results as Entry[]) : [];
}

/** Waits until a room's result is stored and delivered. The backend must have heard of that one result, and of no other. */
export async function onlyResultOf(site: Site, server: Server, roomId: string) {
  const entries = await poll(async () => {
    const own = (await storedResults(server)).filter(({ result }) => result.roomId === roomId);
    return own.some(({ delivery }) => delivery.status === "delivered") && own;
  });
  expect(entries).toHaveLength(1);
  const { result } = entries[0] as Entry;
  const heard = site.receiver.deliveries.map(({ body }) => JSON.parse(body).data as RunResult);
  const own = heard.filter((delivered) => delivered.roomId === roomId);
  expect(own).toEqual(Array(Math.max(1, own.length)).fill(result));
  return result;
}

export async function downloadReplay(server: Server, { id }: RunResult) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  const response = await fetch(`${server.url}/api/results/${id}/replay`, { headers });
  expect(response.status).toBe(200);
  return new Uint8Array(await response.arrayBuffer());
}

/** The run's one file holds its result, verifies, and has a picture for every patch from its start to that result. */
export async function expectWholeReplay(server: Server, result: RunResult, pack: string[] = []) {
  const replay = await openReplay(await downloadReplay(server, result));
  const { mechanics } = await readSources({ folders: pack.slice(1), builtIn: false });
  expect(await verifyReplay(replay, mechanics)).toMatchObject({ status: "verified" });
  const { id, outcome, durationSeconds, players } = result;
  const figures = players.map(({ name, seat, damageDealt, awards }) => ({ name, seat, damageDealt, awards }));
  expect(replay.verdict?.result).toMatchObject({ id, outcome, durationSeconds, players: figures });

  const playback = new Playback(replay);
  for (let tick = TICKS_PER_PATCH; tick <= (replay.verdict?.tick ?? 0); tick++) {
    await playback.seek(tick);
    expect(playback.state.tick, `the frame shown at tick ${tick}`).toBeGreaterThanOrEqual(tick - TICKS_PER_PATCH);
    expect(playback.state.ships.size).toBeGreaterThan(0);
  }
  const joined = replay.timeline.filter(({ kind }) => kind === "joined");
  expect(joined.map(({ detail }) => detail)).toEqual(players.map(({ name }) => name));
  expect(replay.timeline.filter(({ kind }) => kind === "level")).toHaveLength(result.levelReached);
}

/** A room has one result, it is this one if the players were told of one, and its replay is whole. */
export async function expectRecorded(site: Site, server: Server, roomId: string, told?: RunResult, pack?: string[]) {
  const result = await onlyResultOf(site, server, roomId);
  if (told) expect({ ...result, metadata: null }).toEqual(told);
  await expectWholeReplay(server, result, pack);
  return result;
}

/** A room's one result is that of a run which ended with its process. Its replay verifies as far as it goes, if that is a tick. */
export async function expectCutOff(site: Site, server: Server, roomId: string) {
  const result = await onlyResultOf(site, server, roomId);
  expect(result).toMatchObject({ ...CRASHED, players: [{ seat: "1" }] });
  const replay = await openReplay(await downloadReplay(server, result));
  if (replay.lastTick === 0) await expect(verifyReplay(replay)).rejects.toThrow("ends before its first tick");
  else expect(await verifyReplay(replay)).toMatchObject({ status: "verified" });
  return result;
}
