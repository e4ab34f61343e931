import { describe, expect, it } from "vitest";
import { ENGINES } from "../../scripts/engines.ts";
import { freePort } from "../../scripts/free-port.ts";
import { BossroomClient } from "../../src/client/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { mintTicket } from "../../src/server/index.ts";
import { record } from "../client/play.ts";
import { scratchFolder, TICKET_SECRET } from "../support/process.ts";
import { FIRE_NORTH, roomContent, startTestServer, until } from "../support/server.ts";
import { expectToSteer, startFight, startGame } from "./game.ts";

describe.each(ENGINES)("%s", (engine) => {
  it("leads a party: chooses the fight, seats a bot, kicks, and hands over the lead", async () => {
    const { url } = await startTestServer();
    const game = await startGame(engine, url);
    await game.client("createParty", { name: "Zoë [b]🚀" });
    const { code } = (await game.get("state")).lobby;
    const friend = await new BossroomClient(url).joinParty(code);
    const stranger = await new BossroomClient(url).joinParty(code);
    const closures = record(stranger, "closed");

    expect(await game.session("chooseFight", { boss: "paper" })).toBeNull();
    expect(await game.session("chooseShip", "hauler")).toBeNull();
    expect(await game.session("chooseShip", "yacht")).toContain("yacht");
    expect(await game.session("addBot", { skill: "novice" })).toBeNull();
    expect(await game.session("kick", stranger.seat)).toBeNull();
    expect(await game.get("isLeader")).toBe(true);
    expect(await game.session("promote", friend.seat)).toBeNull();

    await until(() => friend.isLeader && closures.length > 0);
    const { lobby, seats } = friend.state;
    expect([lobby.boss, closures[0]?.reason]).toEqual(["paper", "kicked"]);
    expect(Array.from(seats.values(), ({ bot }) => bot).sort()).toEqual([false, false, true]);
    expect([seats.get("1")?.name, friend.kinds.ships[seats.get("1")?.ship ?? -1]?.id]).toEqual(["Zoë [b]🚀", "hauler"]);
    expect(await game.session("start")).toMatch(/leader/);

    await friend.kick(1);
    await game.waitFor(() => game.events("closed").length > 0);
    expect([game.events("closed"), await game.get("status")]).toMatchObject([[{ reason: "kicked" }], "closed"]);
    await friend.leave();
  });

  it("joins by a code as it was typed, watches, takes a seat and leaves", async () => {
    const { url } = await startTestServer();
    const host = await new BossroomClient(url).createParty();
    await host.ready();
    const { code } = host.state.lobby;
    const game = await startGame(engine, `${url}/`);
    expect(await game.client("checkInvite", { code })).toBe(true);
    expect(await game.client("checkInvite", { code, roomId: "" })).toBe(true);
    await game.client("spectate", { code: ` ${code.toLowerCase()}\n` });
    await game.waitFor(async () => (await game.get("scene")).enemies.length === 1);
    expect(await game.get("seat")).toBeNull();

    expect(await game.session("takeSeat", { ship: "scout" })).toBeNull();
    await game.waitFor(() => game.get("seat"));
    expect(await game.session("ready")).toBeNull();
    await expectToSteer(game);
    await game.session("leave");
    await until(() => host.state.seats.size === 1);
    expect(game.events("closed")).toMatchObject([{ reason: "left" }]);
    await host.leave();
    await until(async () => !(await game.client("checkInvite", { code })));
  });

  it("takes an address and a ticket as they were pasted", async () => {
    const { url } = await startTestServer({ ticketSecret: TICKET_SECRET });
    const ticket = await mintTicket({ userId: "ada" }, { secret: TICKET_SECRET, expiresInSeconds: 600 });
    const game = await startGame(engine, url);
    for (const pasted of [
      ` ${url} `,
      `${url}/\r\n`,
      url.toUpperCase(),
      url.replace("http", "Ws"),
      `${url}/?boss=paper#top`,
    ]) {
      await game.newClient(pasted, { ticket: `${ticket}\r\n` });
      expect(await game.client("createParty", {}), pasted).toBe(true);
      await game.session("leave");
    }
  });

  it("sends pings and a pack's messages, and gets the result and its replay", async () => {
    const content = roomContent([{ messages: { rally: { takes: { spot: "point" } } } }]);
    const { url } = await startTestServer({ content, data: scratchFolder() });
    const game = await startFight(engine, url, { boss: "paper", replays: true });
    expect(await game.session("send", "rally", { spot: { x: 120.5, y: -40 } })).toBeNull();
    expect(await game.session("send", "rally", {})).toContain("spot");
    expect(await game.session("send", "rally", { spot: "x".repeat(5000) })).toContain("too large");
    expect(await game.session("ping", { kind: "danger", at: { x: 10, y: -20 } })).toBeNull();
    await game.waitFor(() => game.events("ping").length > 0);
    expect(game.events("ping")).toMatchObject([{ seat: 1, kind: "danger", x: 10, y: -20 }]);

    game.hold(FIRE_NORTH);
    await game.waitFor(() => game.events("result").length > 0);
    expect(game.events("result")).toMatchObject([{ saved: true, hasReplay: true, result: { outcome: "victory" } }]);
    expect([game.events("death").length, game.events("wallsDown").length]).toEqual([1, 1]);
    const replay = await openReplay(Buffer.from(await game.session("replay"), "base64"));
    expect([replay.isCut, replay.timeline.at(-1)?.detail]).toEqual([false, "victory"]);
  });

  it("hears the result and the farewell that come with the close of a server", async () => {
    const server = await startTestServer({ drainSeconds: 0 });
    const game = await startFight(engine, server.url);
    await server.close();
    await game.waitFor(() => game.events("closed").length > 0);
    expect(game.events("result")).toMatchObject([{ result: { outcome: "aborted" } }]);
    expect(game.events("closed")).toMatchObject([{ reason: "shutdown" }]);
  });

  it("fetches the catalogue for a menu, and the whole of it in a room", async () => {
    const { url } = await startTestServer();
    const game = await startGame(engine, url);
    const idsOf = ({ bosses }: { bosses: { id: string }[] }) => bosses.map(({ id }) => id);
    const all = idsOf(await new BossroomClient(url).catalogue());
    expect(idsOf(await game.client("catalogue"))).toEqual(all);
    await game.client("quickPlay", {});
    expect(idsOf(await game.get("kinds"))).not.toEqual(all);
    expect(idsOf(await game.session("loadCatalogue"))).toEqual(all);
  });

  it("joins with a ticket, and is refused with the reason and the words that JavaScript gets", async () => {
    const { url } = await startTestServer({ ticketSecret: TICKET_SECRET, maxPlayers: 1 });
    const ticketOf = (userId: string, secret = TICKET_SECRET) =>
      mintTicket({ userId, name: userId }, { secret, expiresInSeconds: 600 });
    const full = await new BossroomClient(url, { ticket: await ticketOf("bo") }).quickPlay();
    const ticket = await ticketOf("ada");
    const refusals = [
      ["badTicket", url, undefined, "quickPlay", {}],
      ["badTicket", url, await ticketOf("ada", "x".repeat(40)), "quickPlay", {}],
      ["badOptions", url, ticket, "quickPlay", { boss: "nobody" }],
      ["wrongCode", url, ticket, "joinParty", "ZZZZZZ"],
      ["wrongCode", url, ticket, "joinRoom", "no/such room"],
      ["roomFull", url, ticket, "joinRoom", full.roomId],
      ["unreachable", `http://127.0.0.1:${await freePort()}`, ticket, "quickPlay", {}],
    ] as const;

    const game = await startGame(engine, url);
    for (const [reason, address, ticket, join, argument] of refusals) {
      const expected = await new BossroomClient(address, { ticket })[join](argument as never).catch((error) => error);
      expect(expected.reason).toBe(reason);
      await game.newClient(address, { ticket });
      await expect(game.client(join, argument)).rejects.toMatchObject({ reason, message: expected.message });
    }
    await game.newClient(url, { ticket });
    await game.client("quickPlay", { name: "Not Ada" });
    expect((await game.get("state")).seats[1].name).toBe("ada");
    await full.leave();
  });
});
