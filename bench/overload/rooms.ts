import { setTimeout as delay } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import { waitFor } from "../../scripts/wait.ts";
import { Refusal, TICKS_PER_PATCH } from "../../src/schema/index.ts";
import { SEATS } from "../fight/workload.ts";
import { ScriptedClients } from "../sockets/clients.ts";
import { type ServerProcess, withServer } from "../sockets/server-process.ts";

export const FULL_PACE = 29;
export const WINDOW_SECONDS = 5;
const STREAM_SECONDS = 30;
/** Longer than the last room of a rush waits for headroom. */
const AFTER_SECONDS = 45;
const SEARCH_STEP_ROOMS = 4;

/** Rooms come one after another and start at once, or all fill their lobbies first and then ready together. */
export type Arrival = "stream" | "rush" | "rush with intros";

export interface Outcome {
  /** Steps a second, in each window, of the fight that was there first. */
  paces: number[];
  playing: number;
  /** With 503. */
  refused: number;
  /** Lobbies that were let in, and closed before their run. */
  sentAway: number;
  cpuShare: number;
}

/** The most rooms that keep their pace on a server that refuses none. */
export function findCapacity(): Promise<number> {
  return withCrowd(false, async (crowd) => {
    const [watched] = (await crowd.addRoom(SEATS.length)) as [Room];
    for (let rooms = 1; ; rooms += SEARCH_STEP_ROOMS) {
      for (let added = 0; added < SEARCH_STEP_ROOMS; added++) await crowd.addRoom(SEATS.length);
      await delay(1000);
      // Twice, since the machine has slow moments.
      if ((await paceOf(crowd, watched)) < FULL_PACE && (await paceOf(crowd, watched)) < FULL_PACE) return rooms;
    }
  });
}

/** Offers a new server this many rooms. Any error but a 503 fails it. */
export function offer(rooms: number, arrival: Arrival, sheds: boolean): Promise<Outcome> {
  return withCrowd(sheds, async (crowd, server) => {
    const [watched] = (await crowd.addRoom(SEATS.length)) as [Room];
    const intro = arrival === "rush with intros";
    const paces: number[] = [];
    let isOver = false;
    const watching = (async () => {
      while (!isOver) paces.push(await paceOf(crowd, watched));
    })();
    const arrive = async (index: number): Promise<Room[] | undefined> => {
      await delay(((arrival === "stream" ? STREAM_SECONDS : 3) * 1000 * index) / rooms);
      const lobby = await crowd.fillLobby(SEATS.length, { intro }).catch(unlessRefused);
      return lobby && arrival === "stream" ? crowd.start(lobby) : lobby;
    };
    const answers = await Promise.all(Array.from({ length: rooms - 1 }, (_, index) => arrive(index)));
    const lobbies = answers.filter((lobby) => lobby !== undefined);
    if (arrival !== "stream") for (const lobby of lobbies) crowd.start(lobby);
    for (let second = 0; second < AFTER_SECONDS - WINDOW_SECONDS; second++) {
      await delay(1000);
      // They decode nothing, so they cannot tell when their intro waits for them.
      for (const room of intro ? lobbies.flat() : []) if (crowd.patchesOf(room)) room.send("begin");
    }
    const before = await server.read();
    await delay(1000 * WINDOW_SECONDS);
    const after = await server.read();
    isOver = true;
    await watching;
    return {
      paces,
      playing: after.worlds,
      refused: answers.length - lobbies.length,
      sentAway: lobbies.filter(([first]) => crowd.patchesOf(first as Room) === undefined).length,
      cpuShare: (after.cpuMs - before.cpuMs) / (after.atMs - before.atMs),
    };
  });
}

function withCrowd<T>(sheds: boolean, work: (crowd: ScriptedClients, server: ServerProcess) => Promise<T>): Promise<T> {
  const play = async (server: ServerProcess): Promise<T> => {
    const crowd = new ScriptedClients(server.url);
    return work(crowd, server).finally(() => crowd.close());
  };
  return withServer("recording", play, { sheds });
}

/** As a player sees it. All rooms of a process are stepped alike. */
async function paceOf(crowd: ScriptedClients, room: Room): Promise<number> {
  const read = async (): Promise<{ patches: number; atMs: number }> => {
    const last = crowd.patchesOf(room);
    if (last === undefined) throw new Error("The first fight was closed.");
    // From one patch to another, or a window would gain or lose a part of one.
    await waitFor("a patch", 60_000, () => crowd.patchesOf(room) !== last, 1);
    return { patches: crowd.patchesOf(room) ?? 0, atMs: performance.now() };
  };
  const before = await read();
  await delay(1000 * WINDOW_SECONDS);
  const after = await read();
  return (1000 * TICKS_PER_PATCH * (after.patches - before.patches)) / (after.atMs - before.atMs);
}

function unlessRefused(error: { code?: unknown }): undefined {
  if (error.code !== Refusal.unavailable) throw error;
  return undefined;
}
