import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { BossroomClient } from "../../src/client/index.ts";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { serve } from "../server/results/rig.ts";
import { startTestServer } from "../support/server.ts";
import { ticketOfLength } from "../support/ticket.ts";

const ticketSecret = "a secret that is long enough to sign with";
const TOO_LONG = { reason: "badTicket", message: expect.stringContaining("it is too long") };

test("a ticket at the limit works, from a stock client too", async () => {
  const server = await startTestServer({ ticketSecret });
  const ticket = await ticketOfLength(16_384, ticketSecret);
  const client = new BossroomClient(server.url, { ticket });
  const session = await client.quickPlay();
  onTestFinished(() => session.leave());
  expect(await client.checkInvite({ roomId: session.roomId })).toBe(true);
  expect((await server.play({}, ticket)).room.roomId).toBe(session.roomId);
});

test.each([16_388, 17_000, 100_000, 2_000_000])("a ticket of %d characters is refused as too long", async (length) => {
  const server = await startTestServer({ ticketSecret });
  const client = new BossroomClient(server.url, { ticket: await ticketOfLength(length, ticketSecret) });
  await expect(client.quickPlay()).rejects.toMatchObject(TOO_LONG);
  await expect(client.checkInvite({ code: "ABCDEF" })).rejects.toMatchObject(TOO_LONG);
});

test("a stock client is told the limit, and so is a backend that would mint such a ticket", async () => {
  const sdk = new Client((await startTestServer({ ticketSecret })).url);
  sdk.http.authToken = await ticketOfLength(17_000, ticketSecret);
  const refusal = { code: 401, message: expect.stringContaining("The limit is 16384") };
  await expect(sdk.joinOrCreate("boss")).rejects.toMatchObject(refusal);
  const minting = mintTicket(
    { userId: "ada", name: "a".repeat(17_000) },
    { secret: ticketSecret, expiresInSeconds: 1 },
  );
  await expect(minting).rejects.toMatchObject(refusal);
});

test("a long ticket is not blamed for a server that is down, or for bad options", async () => {
  const ticket = await ticketOfLength(10_000, ticketSecret);
  const down = await serve((request) => request.destroy());
  await expect(new BossroomClient(down, { ticket }).quickPlay()).rejects.toMatchObject({ reason: "unreachable" });
  const client = new BossroomClient((await startTestServer({ ticketSecret })).url, { ticket });
  await expect(client.quickPlay({ boss: "nobody" })).rejects.toMatchObject({ reason: "badOptions" });
});

test("a ticket may end in a line break, and one that cannot be sent is not called unreachable", async () => {
  const { url } = await startTestServer({ ticketSecret });
  const ticket = await ticketOfLength(400, ticketSecret);
  await (await new BossroomClient(url, { ticket: `${ticket}\r\n` }).quickPlay()).leave();
  for (const mangled of [ticket.replace(".", ".\n"), `${ticket}…`])
    await expect(new BossroomClient(url, { ticket: mangled }).quickPlay()).rejects.toMatchObject({
      reason: "badTicket",
    });
});
