import { onTestFinished } from "vitest";
import { BossroomClient, type ClientOptions, type PlayOptions, type Session } from "../../src/client/index.ts";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { startTestServer, until } from "../support/server.ts";

/** Whoever gives a ticket is the user that it spells. */
export const authenticate = (token: string | undefined) => (token ? { userId: token } : undefined);

export async function startGame(options: ServerOptions = {}) {
  const server = await startTestServer(options);
  const enter = async (join: (client: BossroomClient) => Promise<Session>, clientOptions?: ClientOptions) => {
    const session = await join(new BossroomClient(server.url, clientOptions));
    onTestFinished(() => session.leave());
    return session;
  };
  const quickPlay = (wish: PlayOptions = {}) => enter((client) => client.quickPlay(wish));
  const createParty = (wish: PlayOptions = {}) => enter((client) => client.createParty(wish));
  const joinParty = (friend: Session, wish: PlayOptions = {}) =>
    enter((client) => client.joinParty(friend.state.lobby.code, wish));
  return { server, enter, quickPlay, createParty, joinParty };
}

export const seatOf = (session: Session) => session.state.seats.get(String(session.seat));
export const shipOf = (session: Session) => session.state.ships.get(String(session.seat));

export async function readyUp(...sessions: Session[]) {
  const run = sessions[0]?.state.run;
  for (const session of sessions) await session.ready();
  await until(() => sessions.every(({ state }) => state.run !== run));
}
