import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import Database from "libsql";
import { openReplay } from "../../../src/replay/format/index.ts";
import type { RunResult } from "../../../src/schema/index.ts";
import type { ServerOptions } from "../../../src/server/create-server.ts";
import { adopt, type StockRoom, startTestServer, until } from "../../support/server.ts";
import { recordingLog, tempFolder } from "../results/rig.ts";

export function query<Row>(data: string, sql: string) {
  const database = new Database(path.join(data, "results.db"));
  database.exec("PRAGMA busy_timeout = 5000");
  try {
    const statement = database.prepare(sql);
    return (/^select/i.test(sql) ? statement.all() : [statement.run()]) as Row[];
  } finally {
    database.close();
  }
}

/** A server on a data folder, with protocol 2 players who keep their secrets. */
export async function startStoring(options: ServerOptions = {}) {
  const { lines, log } = recordingLog();
  const data = options.data ?? tempFolder();
  const server = await startTestServer({ log, ...options, data });
  const enter = async (request: (sdk: Client) => Promise<unknown>, token?: string) => {
    const sdk = new Client(server.url);
    if (token) sdk.http.authToken = token;
    const room = (await request(sdk)) as StockRoom;
    const place = { roomId: room.roomId, secret: "" };
    room.onMessage("secret", (secret: string) => Object.assign(place, { secret }));
    return { ...(await adopt(room)), place };
  };
  const play = async (wish: object = {}, token?: string) => {
    const player = await enter((sdk) => sdk.joinOrCreate("boss", { protocol: 2, ...wish }), token);
    await until(() => player.place.secret);
    return player;
  };
  const fight = async (wish: object = {}, token?: string) => {
    const player = await play(wish, token);
    player.room.send("ready");
    await until(() => player.room.state.run > 0);
    return player;
  };
  const comeBack = async (place: { roomId: string; secret: string }) => {
    await until(() => matchMaker.getLocalRoomById(place.roomId));
    const player = await enter((sdk) => sdk.joinById(place.roomId, { protocol: 2, secret: place.secret }));
    await until(player.seat);
    return { ...player, place };
  };
  /** Gives a folder that is as a kill at this moment would leave it. */
  const crash = async () => {
    const left = tempFolder();
    query(data, `VACUUM INTO '${path.join(left, "results.db")}'`);
    const replays = path.join(data, "replays");
    if (existsSync(replays)) cpSync(replays, path.join(left, "replays"), { recursive: true });
    await server.close();
    return left;
  };
  const results = () =>
    query<{ json: string }>(data, "SELECT json FROM results").map(({ json }): RunResult => JSON.parse(json));
  const journalledTick = () =>
    query<{ tick: number }>(data, "SELECT max(last_tick) AS tick FROM journal")[0]?.tick ?? 0;
  const replayOf = (id: string) => openReplay(readFileSync(path.join(data, "replays", `${id}.replay`)));
  const logged = (msg: string) => lines.filter((line) => line.msg === msg);
  return {
    ...server,
    server,
    data,
    lines,
    logged,
    enter,
    play,
    fight,
    comeBack,
    crash,
    results,
    journalledTick,
    replayOf,
  };
}
