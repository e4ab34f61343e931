import { writeFileSync } from "node:fs";
import path from "node:path";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import { commandArguments } from "../support/compiled.ts";
import { ADMIN_KEY, scratchFolder, startProcess, TICKET_SECRET, visit } from "../support/process.ts";
import { ROOM_PACK } from "../support/server.ts";

const secretOf = (text: string) => `whsec_${Buffer.from(text.repeat(32)).toString("base64")}`;
const WEBHOOK_SECRET = secretOf("a");

const FROM_SOURCE = ["--import", "tsx"];

/** The example's tsconfig points `bossroom/*` at the sources, so no build is needed. */
function runScript(args: string[], env: Record<string, string> = {}) {
  const options = { env: { TSX_TSCONFIG_PATH: "examples/backend/tsconfig.json", ...env } };
  return startProcess(process.execPath, args, options);
}

test("the example backend orders a fight, admits its player, and pays for the signed result once", async () => {
  const [pack, data] = [scratchFolder(), scratchFolder()];
  const [base, ...bosses] = ROOM_PACK;
  const files = [{ ...base, runs: { boss: { levels: [{ kind: "boss", boss: "paper" }] } } }, ...bosses];
  for (const [index, file] of files.entries()) writeFileSync(path.join(pack, `${index}.json`), JSON.stringify(file));
  const [gamePort, backendPort] = await Promise.all([freePort(), freePort()]);
  const [gameUrl, backendUrl] = [`http://127.0.0.1:${gamePort}`, `http://127.0.0.1:${backendPort}`];
  const env = {
    BOSSROOM_TICKET_SECRET: TICKET_SECRET,
    BOSSROOM_ADMIN_KEY: ADMIN_KEY,
    BOSSROOM_WEBHOOK_SECRET: WEBHOOK_SECRET,
    BOSSROOM_WEBHOOK_URL: `${backendUrl}/results`,
    BOSSROOM_PORT: String(gamePort),
    BACKEND_GAME_URL: gameUrl,
    BACKEND_PORT: String(backendPort),
    BACKEND_DATABASE: path.join(data, "loot.db"),
  };
  const start = async (...args: string[]) => {
    const started = runScript(args, env);
    await started.waitFor(() => started.output.stdout.includes("http://"));
    return started;
  };
  const [backend] = await Promise.all([
    start(...FROM_SOURCE, "examples/backend/main.ts"),
    start(...commandArguments("serve", "--no-built-in", "--content", pack, "--data", data, "--no-client-rooms")),
  ]);
  const game = visit(gameUrl);
  const goldOf = async (userId: string) => (await (await fetch(`${backendUrl}/gold/${userId}`)).json()).gold;
  const post = (route: string, body: string, headers: object = {}) =>
    fetch(backendUrl + route, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });

  const player = runScript([...FROM_SOURCE, "examples/backend/player.ts", "ada", backendUrl]);
  expect(await player.exited, player.output.stderr).toBe(0);
  const [, id = ""] = /The run (\S+) ended in victory/.exec(player.output.stdout) ?? [];
  const stored = async () => (await game.api("GET", `/results/${id}`)).body;
  const delivered = () => expect.poll(stored, { timeout: 30_000 }).toMatchObject({ delivery: { status: "delivered" } });
  await delivered();
  expect(await goldOf("ada")).toBe(100);

  // What was paid is remembered across a restart.
  await backend.stop("SIGKILL");
  await start(...FROM_SOURCE, "examples/backend/main.ts");
  expect((await game.api("POST", `/results/${id}/redeliver`)).body).toMatchObject({ delivery: { status: "pending" } });
  await delivered();
  expect(await goldOf("ada")).toBe(100);

  const { result } = await stored();
  const deliver = async (secret: string, changes: { id: string; [field: string]: unknown }) => {
    const [body, now] = [JSON.stringify({ type: "run.finished", data: { ...result, ...changes } }), new Date()];
    const { status } = await post("/results", body, {
      "webhook-id": changes.id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign(changes.id, now, body),
    });
    return [status, await goldOf("ada")];
  };
  expect(await deliver(secretOf("b"), { id: "second" })).toEqual([401, 100]);
  expect(await deliver(WEBHOOK_SECRET, { id: "lost", outcome: "defeat" })).toEqual([204, 100]);
  expect(await deliver(WEBHOOK_SECRET, { id: "quit", players: [{ userId: "ada", left: true }] })).toEqual([204, 100]);
  // A failure halfway pays nobody and does not use up the id.
  expect(await deliver(WEBHOOK_SECRET, { id: "second", players: [...result.players, null] })).toEqual([500, 100]);
  expect(await deliver(WEBHOOK_SECRET, { id: "second" })).toEqual([204, 200]);

  const order = (party: string[]) => post("/fights", JSON.stringify({ party }));
  const [first, second] = [await (await order(["bob"])).json(), await (await order(["bob"])).json()];
  await expect(game.enter(second.roomId, first.tickets[0])).rejects.toMatchObject({ code: 403 });
  expect((await order([])).status).toBe(400);
});
