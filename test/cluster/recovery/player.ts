import { expect, onTestFinished } from "vitest";
import { BossroomClient, type ClientOptions, type Controls, type Session } from "../../../src/client/index.ts";
import { memoryStorage, record, TICK_MS } from "../../client/play.ts";
import { FIRE_NORTH, until } from "../../support/server.ts";
import type { Site } from "./site.ts";

export type Player = Awaited<ReturnType<typeof enter>>;
type Options = ClientOptions & { storage?: ReturnType<typeof memoryStorage> };

/** A session that gives up at its first failure, as if its page had been closed. `resume` still has its seat. */
export const WALKS_AWAY = { reconnectSeconds: 0.001 };

/** A guest who fires at the boss until the test ends, and remembers what they saw. */
export async function enter(site: Site, join: (client: BossroomClient) => Promise<Session>, options: Options = {}) {
  const { storage = memoryStorage() } = options;
  const session = await join(new BossroomClient(site.url, { ...options, storage }));
  const controls: Partial<Controls> = { ...FIRE_NORTH };
  const timer = setInterval(() => session.frame(performance.now(), controls), TICK_MS);
  onTestFinished(() => {
    clearInterval(timer);
    return session.leave();
  });

  /** For each reconnection: how far the run had gone back, and each hold since. */
  const returns: { lostTicks: number; holds: string[] }[] = [];
  let { state } = session;
  session.on("change", () => {
    if (session.state !== state) returns.push({ lostTicks: state.tick - session.state.tick, holds: [] });
    state = session.state;
    const { holds } = returns.at(-1) ?? {};
    if (holds && holds.at(-1) !== state.lobby.hold) holds.push(state.lobby.hold);
  });
  const [results, closures] = [record(session, "result"), record(session, "closed")];
  /** Fails at once if the session has closed. */
  const waitFor = <T>(condition: () => T) =>
    until(() => condition() || (closures[0] && expect.unreachable(`${session.roomId}: ${closures[0].message}`)));
  const ship = () => session.state.ships.get(String(session.seat)) ?? expect.unreachable();
  return { session, roomId: session.roomId, storage, controls, returns, results, closures, waitFor, ship };
}

/** Alone in a private room, a second into the fight. */
export async function startFight(site: Site, options?: Options, boss = "gate") {
  const player = await enter(site, (client) => client.createParty({ boss }), options);
  await player.session.ready();
  await playOn(player, 30);
  return player;
}

/** Waits until the run is this many ticks further on. */
export async function playOn({ session, waitFor }: Player, ticks = 6) {
  await waitFor(() => session.status === "connected" && session.state.phase === "playing");
  const { tick } = session.state;
  await waitFor(() => session.state.tick >= tick + ticks);
}

/** Waits until they have come back this many times in all, and any countdown is over. */
export async function backAgain({ session, returns, waitFor }: Player, times = 1) {
  await waitFor(() => returns.length >= times && session.state.lobby.hold === "none");
  return returns.at(-1) ?? expect.unreachable();
}

export async function send({ session }: Player, message: string) {
  expect(await session.send(message)).toBeUndefined();
}

/** Beats the gate, and gives the result that the player is told of as saved. */
export async function win(player: Player) {
  await send(player, "open");
  await player.waitFor(() => player.session.result);
  expect(player.session.result).toMatchObject({ saved: true, result: { outcome: "victory" } });
  return player.session.result?.result ?? expect.unreachable();
}

export function secretOf({ storage }: Player) {
  const [, , secret] = storage.items.values().next().value?.split(" ") ?? [];
  return secret || expect.unreachable();
}
