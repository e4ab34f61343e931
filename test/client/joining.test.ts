import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BossroomClient, JoinError, type JoinFailure } from "../../src/client/index.ts";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { until } from "../support/server.ts";
import { startClient } from "./play.ts";

const SECRET = "a secret that is long enough to sign with";
const ticketFor = (identity: { userId: string; name?: string }) =>
  mintTicket(identity, { secret: SECRET, expiresInSeconds: 60 });

async function expectFailure(join: Promise<unknown>, reason: JoinFailure, message: RegExp) {
  await expect(join).rejects.toBeInstanceOf(JoinError);
  await expect(join).rejects.toMatchObject({ reason, message: expect.stringMatching(message) });
}

describe("ways in", () => {
  it("quick play, a room's id and spectating all lead to one public room", async () => {
    const { server, client } = await startClient();
    const first = await client.quickPlay({ name: "Ann", ship: "hauler" });
    const second = await new BossroomClient(`${server.url.replace("http", "ws")}/`).quickPlay();
    const third = await client.joinRoom(first.roomId);
    const watchers = await Promise.all([client.spectate(), client.spectate({ roomId: first.roomId })]);
    const sessions = [first, second, third, ...watchers];
    expect(sessions.map(({ seat }) => seat)).toEqual([1, 2, 3, undefined, undefined]);
    expect(new Set(sessions.map(({ roomId }) => roomId)).size).toBe(1);
    const { name, ship = -1 } = third.state.seats.get("1") ?? {};
    expect([name, third.kinds.ships[ship]?.id]).toEqual(["Ann", "hauler"]);
    expect(await client.catalogue()).toEqual({ ...first.kinds, assetUrl: expect.stringMatching(/\/assets\/$/) });
  });

  it("a party is joined and watched by its code alone", async () => {
    const { client } = await startClient();
    const founder = await client.createParty();
    const { code } = founder.state.lobby;
    const [friend, watcher, stranger] = await Promise.all([
      client.joinParty(code.toLowerCase()),
      client.spectate({ code }),
      client.quickPlay(),
    ]);
    expect([friend.roomId, watcher.roomId]).toEqual([founder.roomId, founder.roomId]);
    expect(stranger.roomId).not.toBe(founder.roomId);
    await expectFailure(client.joinRoom(founder.roomId), "wrongCode", /private party/);
    expect(await watcher.ready()).toBe("Spectators cannot do that.");
  });

  it("a ticket is given, or fetched afresh for each join", async () => {
    const { server } = await startClient({ ticketSecret: SECRET });
    const given = await new BossroomClient(server.url, {
      ticket: await ticketFor({ userId: "a", name: "Ann" }),
    }).quickPlay();
    const users = ["b", "c"];
    const client = new BossroomClient(server.url, { ticket: () => ticketFor({ userId: users.shift() ?? "" }) });
    expect([(await client.quickPlay()).seat, (await client.quickPlay()).seat]).toEqual([2, 3]);
    expect(given.state.seats.get("1")?.name).toBe("Ann");
  });

  it("the lobby's requests resolve to the server's reason when it declines", async () => {
    const { client } = await startClient();
    const session = await client.quickPlay();
    expect([await session.chooseShip("hauler"), await session.addBot({ skill: "expert" })]).toEqual([
      undefined,
      undefined,
    ]);
    await until(() => session.state.seats.get("2")?.bot && session.state.seats.get("1")?.ship === 1);
    expect(await session.removeBot(2)).toBeUndefined();
    expect(await session.removeBot(2)).toBe("No bot has that seat.");
    expect(await session.chooseShip("barge")).toMatch(/Unknown ship/);
    expect(await session.dev({})).toMatch(/--dev/);
    await session.leave();
    expect(await session.ready()).toBe("The server did not answer.");
  });
});

describe("a JoinError", () => {
  it("names bad options, wrong codes, a full room and too many guesses", async () => {
    const { client } = await startClient({ maxPlayers: 1, wrongCodesPerMinute: 1 });
    await expectFailure(client.quickPlay({ boss: "dumy" }), "badOptions", /dummy/);
    await expectFailure(client.spectate(), "wrongCode", /no fight to watch/);
    await expectFailure(client.joinRoom("no/such room"), "wrongCode", /closed/);
    await expectFailure(client.joinRoom((await client.quickPlay()).roomId), "roomFull", /full/);
    await expectFailure(client.joinParty("NOPE"), "wrongCode", /No party/);
    await expectFailure(client.joinParty("NOPE"), "tooManyRequests", /wrong codes/);
  });

  it("names a missing ticket, one that could not be fetched, and a server that makes its own rooms", async () => {
    const { server, client } = await startClient({ ticketSecret: SECRET, clientRooms: false });
    await expectFailure(client.quickPlay(), "badTicket", /ticket/);
    const offline = new BossroomClient(server.url, { ticket: () => Promise.reject(new Error("offline")) });
    await expectFailure(offline.quickPlay(), "badTicket", /Could not get/);
    const known = new BossroomClient(server.url, { ticket: await ticketFor({ userId: "a" }) });
    await expectFailure(known.createParty(), "forbidden", /backend/);
  });

  it("names a server that is full, has no such room type, or is down", async () => {
    const { server, client } = await startClient({ maxRooms: 1 });
    await client.createParty();
    await expectFailure(client.createParty(), "unavailable", /full/);
    await expectFailure(new BossroomClient(server.url, { roomName: "raid" }).quickPlay(), "unavailable", /raid/);
    await server.close();
    await expectFailure(client.quickPlay(), "unreachable", /cannot be reached/);
    await expectFailure(client.catalogue(), "unreachable", /cannot be reached/);
  });

  it("names a client that is newer than the server", async () => {
    const { server } = await startClient();
    vi.resetModules();
    vi.doMock("../../src/schema/protocol.ts", async (original) => {
      const protocol = await original<{ PROTOCOL_VERSION: number }>();
      return { ...protocol, PROTOCOL_VERSION: protocol.PROTOCOL_VERSION + 1 };
    });
    onTestFinished(() => vi.doUnmock("../../src/schema/protocol.ts"));
    const next = await import("../../src/client/index.ts");
    await expect(new next.BossroomClient(server.url).quickPlay()).rejects.toMatchObject({
      reason: "clientTooNew",
      message: expect.stringContaining("newer than the server"),
    });
  });
});
