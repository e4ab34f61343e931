import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Client } from "@colyseus/sdk";
import { expect, inject, onTestFinished } from "vitest";
import { SHORT_LIVED } from "./compiled.ts";
import { scratchFolder } from "./scratch-folder.ts";
import { adopt, ROOM_PACK, type StockRoom, until } from "./server.ts";

export const ADMIN_KEY = "admin-key-for-tests";
export const TICKET_SECRET = "a-ticket-secret-that-is-long-enough";

export { scratchFolder };

/** Flags for a pack whose boss `id` carries an affix of that name. `code` declares its `onUpdate`. */
export function packWithHook(id: string, code: string) {
  const pack = scratchFolder();
  const core = { health: 1e6, at: { y: -300 }, affixes: [id] };
  writeFileSync(path.join(pack, "boss.yaml"), JSON.stringify({ boss: { id, bodies: { core } } }));
  mkdirSync(path.join(pack, "mechanics"));
  const module = `import { defineAffix } from "bossroom/sim";
    ${code}
    export default defineAffix({ id: "${id}", name: "${id}", priority: 1, onUpdate });`;
  writeFileSync(path.join(pack, "mechanics/affix.js"), module);
  return ["--content", pack];
}

/** A real process, ended with `lastSignal` when the test is. */
export function startProcess(
  program: string,
  args: string[],
  options: SpawnOptions = {},
  lastSignal: NodeJS.Signals = "SIGKILL",
) {
  const child = spawn(program, args, options);
  const output = { stdout: "", stderr: "" };
  child.stdout?.on("data", (chunk) => (output.stdout += chunk));
  child.stderr?.on("data", (chunk) => (output.stderr += chunk));
  const exited = once(child, "close").then(([code]) => code as number | null);
  const signal = (name: NodeJS.Signals) => void child.kill(name);
  const stop = (name: NodeJS.Signals) => {
    signal(name);
    return exited;
  };
  onTestFinished(async () => void (await stop(lastSignal)));
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const waitFor = <T>(condition: () => T | Promise<T>) =>
    until(() => (isRunning() ? condition() : expect.unreachable(`${program} exited:\n${output.stderr}`)));
  return { output, exited, signal, stop, isRunning, waitFor };
}

/** `bossroom serve` from the production install, with the rooms' test pack. */
export function spawnServe(flags: string[], env: Record<string, string> = {}) {
  const pack = scratchFolder();
  for (const [index, data] of ROOM_PACK.entries())
    writeFileSync(path.join(pack, `${index}.yaml`), JSON.stringify(data));
  const main = path.join(inject("installFolder"), "dist/src/cli/main.js");
  const args = [...SHORT_LIVED, main, "serve", "--no-built-in", "--content", pack, ...flags];
  return startProcess(process.execPath, args, { env: { PORT: "0", NODE_ENV: "production", ...env } });
}

/** Waits until it listens. The test fails if its log has a stray error, a secret, or a line that is not JSON. */
export async function serve(flags: string[] = [], env: Record<string, string> = {}) {
  const server = spawnServe(flags, { BOSSROOM_ADMIN_KEY: ADMIN_KEY, BOSSROOM_LOG_LEVEL: "debug", ...env });
  const url = await server.waitFor(() => /http:\S+/.exec(server.output.stdout)?.[0]);
  const logs = () =>
    server.output.stderr
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  onTestFinished(() => {
    expect(logs().filter(({ msg }) => /unhandled|uncaught/.test(msg))).toEqual([]);
    expect(server.output.stderr).not.toMatch(new RegExp(`${ADMIN_KEY}|${TICKET_SECRET}|whsec_|hunter2|eyJ\\w+\\.`));
  });
  const { processId } = await until(() => logs().find(({ msg }) => msg === "listening"));
  return { ...server, ...visit(url), logs, processId: processId as string };
}

/** What a player, a backend and an operator can do at an address. */
export function visit(url: string) {
  const join = async (request: (sdk: Client) => Promise<unknown>, token?: string) => {
    const sdk = new Client(url);
    if (token) sdk.http.authToken = token;
    return adopt((await request(sdk)) as StockRoom);
  };
  const play = (options: object = {}, token?: string) => join((sdk) => sdk.joinOrCreate("boss", options), token);
  const enter = (roomId: string, token?: string) => join((sdk) => sdk.joinById(roomId, {}), token);
  const fight = async (options: object = {}, token?: string) => begin(await play(options, token));
  const api = async (method: string, route: string, body?: object, headers: object = {}) => {
    const response = await fetch(`${url}/api${route}`, {
      method,
      headers: { authorization: `Bearer ${ADMIN_KEY}`, ...headers },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: JSON.parse((await response.text()) || "null") };
  };
  const order = async (plan: object = {}) => {
    const { status, body } = await api("POST", "/rooms", plan);
    expect(status, JSON.stringify(body)).toBe(201);
    return body.roomId as string;
  };
  const status = async (route: string) => (await fetch(url + route)).status;
  const metric = async (name: string) => readMetric(await (await fetch(`${url}/metrics`)).text(), name);
  return { url, join, play, enter, fight, api, order, status, metric };
}

export async function begin<Player extends { room: StockRoom }>(player: Player) {
  player.room.send("ready");
  await until(() => player.room.state.run > 0);
  return player;
}

export async function expectPlaying({ room }: { room: StockRoom }, ticks = 6) {
  const { tick } = room.state;
  await until(() => room.state.tick >= tick + ticks);
  expect(room.state.phase).toBe("playing");
}

export function readMetric(text: string, name: string) {
  const line = text.split("\n").find((candidate) => candidate.startsWith(`${name} `));
  return line === undefined ? undefined : Number(line.slice(name.length));
}
