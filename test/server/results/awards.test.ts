import { expect, test } from "vitest";
import { openReplay } from "../../../src/replay/format/index.ts";
import { verifyReplay } from "../../../src/replay/verify.ts";
import { mintTicket } from "../../../src/server/tickets/index.ts";
import { GAUNTLET } from "../../support/gauntlet.ts";
import { scratchFolder } from "../../support/replay.ts";
import { roomContent, startTestServer, until } from "../../support/server.ts";
import { expectToFit, KEY } from "../admin/api.ts";
import { startReceiver, WEBHOOK_SECRET } from "./rig.ts";

const ticketSecret = "a-shared-secret-of-32-characters";

test.each([
  ["won", "squire", "victory"],
  ["lost", "tyrant", "defeat"],
  ["endless", "statue", "aborted"],
])("a run that is %s gives its bosses, awards and loadouts to all who are told of it", async (mode, last, outcome) => {
  const receiver = await startReceiver();
  const settings = { adminKey: KEY, ticketSecret, webhookUrl: receiver.url, webhookSecret: WEBHOOK_SECRET };
  const server = await startTestServer({ ...settings, content: roomContent(GAUNTLET), data: await scratchFolder() });
  const get = (path: string) => fetch(`${server.url}/api${path}`, { headers: { authorization: `Bearer ${KEY}` } });
  const loadout = { weapon: "cannon", modifiers: { damage: 1.5 } };
  const ticket = await mintTicket({ userId: "ada", loadout }, { secret: ticketSecret, expiresInSeconds: 600 });
  const { hosted, messages } = await server.fight({ mode }, ticket);
  if (outcome === "aborted") {
    await until(() => hosted.runs.current?.result("aborted").players[0]?.awards?.stood_fast === 4);
    await hosted.close();
  }

  const delivered = JSON.parse((await until(() => receiver.deliveries[0])).body);
  expectToFit("#/webhooks/run.finished/post/requestBody", delivered);
  const result = delivered.data;
  expect(result).toMatchObject({ outcome, awards: { bosses_met: 2 }, players: [{ awards: { stood_fast: 4 } }] });
  expect(result.bosses).toEqual([
    { id: "page", outcome: "victory", seconds: 0.53 },
    { id: last, outcome, seconds: outcome === "aborted" ? expect.any(Number) : 0.53 },
  ]);
  const modifiers = { hull: 1, shield: 1, speed: 1, damage: 1.5 };
  expect(result.players[0].loadout).toEqual({ weapon: "cannon", abilities: [], modifiers });
  expect(await until(() => messages.result?.[0])).toEqual({ saved: true, result });
  expect(await (await get(`/results/${result.id}`)).json()).toMatchObject({ result });

  const replay = await until(async () => {
    const bytes = new Uint8Array(await (await get(`/results/${result.id}/replay`)).arrayBuffer());
    const opened = await openReplay(bytes).catch(() => undefined);
    return opened?.verdict && opened;
  });
  expect(replay.verdict?.result).toEqual(result);
  expect(await verifyReplay(replay)).toMatchObject({ status: "verified", message: expect.stringContaining("outcome") });
});
