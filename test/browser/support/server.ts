import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { BossroomClient, type Session } from "../../../src/client/index.ts";
import { inviteIn, inviteLink } from "../../../web/app/invite.ts";
import { SHORT_LIVED } from "../../support/compiled.ts";
import { packFolder } from "./packs.ts";

export const TEST_PACK = packFolder("basic");
const MAIN = fileURLToPath(new URL("../../../dist/src/cli/main.js", import.meta.url));

/** A test's own flags come after these, and win. No limit may turn a test away, however busy the machine is. */
const DEFAULT_FLAGS = [
  ["--port", "0"],
  ["--log-level", "error"],
  ["--max-players", "2"],
  ["--intro-seconds", "0"],
  ["--rooms-per-minute", "1000"],
  ["--joins-per-minute", "1000"],
  ["--max-load", "0"],
].flat();

/** The real command, in a process of its own. */
export async function serve(pack = TEST_PACK, ...flags: string[]) {
  const options = [...DEFAULT_FLAGS, "--no-built-in", "--content", pack, ...flags];
  const child = spawn(process.execPath, [...SHORT_LIVED, MAIN, "serve", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    await exited;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error("The server stopped before it said where it listens.");
}

/** One server for a file. Its `url` is set by the time that a test runs. */
export function useServer(...flags: string[]) {
  const server = { url: "", stop: async () => {} };
  beforeAll(async () => {
    Object.assign(server, await serve(TEST_PACK, ...flags));
  });
  afterAll(() => server.stop());
  return server;
}

/** A player with no browser, who leaves when the test ends. */
export async function player(serverUrl: string, join: (client: BossroomClient) => Promise<Session>) {
  const session = await join(new BossroomClient(serverUrl));
  onTestFinished(() => session.leave());
  return session;
}

export function linkTo(serverUrl: string, { state, roomId }: Session) {
  return inviteLink(serverUrl, state.lobby.code ? { code: state.lobby.code } : { roomId });
}

/** Joins as a spectator, to see what the server makes of a page's input. */
export async function watch(link: string) {
  const { origin, search } = new URL(link);
  const session = await player(origin, (client) => client.spectate(inviteIn(search)));
  const ship = (seat: number) => {
    const found = session.state.ships.get(String(seat));
    if (!found) throw new Error(`Seat ${seat} has no ship.`);
    return found;
  };
  const shotAngles = (seat: number) =>
    [...session.state.volleys.values()].filter((volley) => volley.seat === seat).map(({ angle }) => angle);
  return { session, ship, shotAngles };
}

/** A TCP proxy that a test can cut and mend, or stall so that the server seems to hang. */
export async function proxyTo(serverUrl: string) {
  const sockets = new Set<Socket>();
  let isCut = false;
  let isStalled = false;
  const proxy = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on("error", () => to.destroy());
      if (!isStalled) from.pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    proxy.close();
  });
  const mend = () => {
    isCut = false;
  };
  const stall = () => {
    isStalled = true;
    for (const socket of sockets) socket.unpipe();
  };
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, cut, mend, stall };
}
