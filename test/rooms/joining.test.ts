import { describe, expect, it } from "vitest";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { TICKET_SECRET } from "../support/process.ts";
import { hold, startTestServer, until } from "../support/server.ts";

describe("join options", () => {
  it("refuses a bad one by name, and makes no room for it", async () => {
    const server = await startTestServer();
    const cases: [object, number, string][] = [
      [{ seed: "lucky" }, 400, '"seed"'],
      [{ hull: 9999 }, 400, '"hull"'],
      [{ plan: { difficulty: 0.1 } }, 400, '"plan"'],
      [{ applicant: {}, fight: "x" }, 400, '"applicant"'],
      [{ mode: "bos" }, 400, 'Unknown mode "bos". Did you mean "boss"?'],
      [{ boss: "constructor" }, 400, "Unknown boss"],
      [{ ship: "scoot" }, 400, '"scout"'],
      [{ name: 7 }, 400, '"name"'],
      [{ secret: "mine" }, 400, "goes with joinById"],
      [{ private: true, code: "ABC" }, 400, '"private"'],
      [["a"], 400, "join options"],
      [{ protocol: 3, newThing: true }, 426, "newer than the server"],
    ];
    for (const [options, code, text] of cases) {
      await expect(server.play(options)).rejects.toMatchObject({ code, message: expect.stringContaining(text) });
    }
    expect(server.service.rooms.size).toBe(0);
  });

  it("keeps a name as the text that it is", async () => {
    const name = "<b>Zoë</b> 🚀'; --";
    const { room } = await (await startTestServer()).play({ name });
    await until(() => room.state.seats.size);
    expect(room.state.seats.get("1")?.name).toBe(name);
  });
});

describe("quick play", () => {
  it("never overfills a room, however many join at once", async () => {
    const server = await startTestServer();
    await Promise.all(Array.from({ length: 12 }, () => server.play()));
    const sizes = [...server.service.rooms].map((room) => room.party.roster.players.length);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(12);
    expect(Math.max(...sizes)).toBe(4);
  });

  it("puts together only those who asked for the same fight", async () => {
    const server = await startTestServer();
    const [plain, explicit, other] = [
      await server.play(),
      await server.play({ mode: "boss" }),
      await server.play({ boss: "paper" }),
    ];
    expect(explicit.room.roomId).toBe(plain.room.roomId);
    expect(other.room.roomId).not.toBe(plain.room.roomId);
  });

  it("gives a late joiner a bot's seat and its ship", async () => {
    const server = await startTestServer();
    const first = await server.fight({ bots: "novice" });
    expect([...first.room.state.seats.values()].map(({ bot }) => bot)).toEqual([false, true, true, true]);
    const late = await server.play({ bots: "novice", name: "Late" });
    await until(() => late.ship());
    expect(late.room.state.seats.get("2")?.toJSON()).toMatchObject({ name: "Late", bot: false });
    expect(late.room.state.ships.size).toBe(4);
  });

  it("lets a spectator into a full room, but no fifth player", async () => {
    const server = await startTestServer({ maxPlayers: 1 });
    const { room } = await server.fight();
    const byId = (options: object) => server.join((sdk) => sdk.joinById(room.roomId, options));
    await expect(byId({})).rejects.toMatchObject({ code: 409 });
    const spectator = await byId({ spectate: true });
    hold(spectator.room, { moveX: 1 });
    await until(() => room.state.lobby.spectators === 1);
    await expect(spectator.room.request("ready")).rejects.toMatchObject({ reason: "Spectators cannot do that." });
    expect(spectator.room.state.ships.size).toBe(1);
  });

  it("gives a guest who leaves and comes back the kind that they ask for, still down", async () => {
    const server = await startTestServer();
    const stayer = await server.fight();
    const leaver = await server.play();
    await until(() => leaver.ship());
    Object.assign(stayer.hosted.runs.current?.simulation.world.ships[1] ?? {}, { hp: 0, alive: false });
    hold(stayer.room, { moveX: -1 });
    await leaver.room.leave();
    const back = await server.play({ ship: "hauler" });
    await until(() => back.ship());
    expect(back.ship()?.toJSON()).toMatchObject({ downed: true, hull: 0, maxHull: 300 });
  });
});

describe("a private party", () => {
  it("has its code as the only way in", async () => {
    const server = await startTestServer();
    const { room } = await server.play({ private: true });
    const { code } = room.state.lobby;
    expect(code).toMatch(/^[A-Z2-9]{6}$/);
    expect((await server.play()).room.roomId).not.toBe(room.roomId);
    expect((await server.play({ private: true })).room.roomId).not.toBe(room.roomId);
    for (const options of [{}, { spectate: true }, { code: "AAAAAA" }]) {
      await expect(server.join((sdk) => sdk.joinById(room.roomId, options))).rejects.toMatchObject({ code: 404 });
    }
    expect((await server.play({ code: ` ${code.toLowerCase()} ` })).room.roomId).toBe(room.roomId);
  });

  it("limits guesses, also those made at once, but not right codes", async () => {
    const server = await startTestServer({ wrongCodesPerMinute: 2 });
    const { code } = (await server.play({ private: true })).room.state.lobby;
    for (let friend = 0; friend < 3; friend++) await server.play({ code });
    const guesses = await Promise.all(
      [1, 2, 3, 4].map((guess) => server.play({ code: `GUESS${guess}` }).catch((error) => error.code)),
    );
    expect(guesses.sort()).toEqual([404, 404, 429, 429]);
    await expect(server.play({ code, spectate: true })).rejects.toMatchObject({ code: 429 });
  });
});

describe("with accounts", () => {
  const authenticate = (token: string | undefined) => (token ? JSON.parse(token) : undefined);
  const as = (userId: string, more = {}) => JSON.stringify({ userId, ...more });

  it("refuses guests, and tickets that name unknown content", async () => {
    const server = await startTestServer({ authenticate });
    await expect(server.play()).rejects.toMatchObject({ code: 401 });
    await expect(server.play({}, "not json")).rejects.toMatchObject({ code: 401 });
    const ticket = as("ada", { loadout: { weapon: "canon" } });
    await expect(server.play({}, ticket)).rejects.toMatchObject({
      code: 401,
      message: expect.stringContaining('"cannon"'),
    });
  });

  it("takes a ticket that names a room to that room, and to no other", async () => {
    const server = await startTestServer({ authenticate });
    const named = (await server.play({ boss: "paper" }, as("bo"))).room.roomId;
    const other = (await server.play({}, as("cy"))).room.roomId;
    const ticket = as("ada", { room: named });
    await expect(server.join((sdk) => sdk.joinById(other), ticket)).rejects.toMatchObject({
      code: 403,
      message: "This ticket is for another room.",
    });
    expect((await server.play({}, ticket)).room.roomId).toBe(named);
  });

  it("holds a ticket to the issuer and the audience that the server was given", async () => {
    const server = await startTestServer({
      ticketSecret: TICKET_SECRET,
      ticketIssuer: "studio",
      ticketAudience: "game",
    });
    const play = async (issuer: string, audience: string) =>
      server.play(
        {},
        await mintTicket({ userId: "ada" }, { secret: TICKET_SECRET, expiresInSeconds: 600, issuer, audience }),
      );
    await expect(play("other", "game")).rejects.toThrow("its issuer");
    await expect(play("studio", "other")).rejects.toThrow("its audience");
    await play("studio", "game");
  });

  it("lets a user take their own ship over from another device, even in a full room", async () => {
    const server = await startTestServer({ authenticate, maxPlayers: 1 });
    const phone = await server.fight({ private: true }, as("ada"));
    const laptop = await server.play({}, as("ada"));
    await phone.closed;
    expect(phone.messages.farewell).toMatchObject([{ reason: "replaced" }]);
    expect(laptop.room.roomId).toBe(phone.room.roomId);
    hold(laptop.room, { moveX: 1 });
    await until(() => (laptop.ship()?.x ?? 0) > 50);
    expect(laptop.room.state.toJSON()).toMatchObject({ phase: "playing", run: 1 });
  });

  it("lets them do so while their dropped socket is still awaited", async () => {
    const server = await startTestServer({ authenticate, maxPlayers: 1 });
    const phone = await server.fight({}, as("ada"));
    await phone.room.leave(false);
    const relaunched = await server.play({}, as("ada"));
    await until(() => relaunched.ship());
    expect(relaunched.room.roomId).toBe(phone.room.roomId);
    await expect(server.join((sdk) => sdk.reconnect(phone.room.reconnectionToken))).rejects.toThrow();
  });

  it("takes a user's seat away when they sit down in another room", async () => {
    const server = await startTestServer({ authenticate });
    const first = await server.play({}, as("ada"));
    await server.play({ private: true }, as("ada"));
    await first.closed;
    expect(first.messages.farewell).toMatchObject([{ reason: "replaced" }]);
  });

  it("flies the ticket's ship and loadout, whatever the client asks for", async () => {
    const server = await startTestServer({ authenticate });
    const loadout = { weapon: "cannon", modifiers: { hull: 2, speed: 1.5 } };
    const { room, ship } = await server.fight(
      { ship: "scout", name: "Fake" },
      as("ada", { name: "Ada", ship: "hauler", loadout }),
    );
    expect(room.state.seats.get("1")?.name).toBe("Ada");
    expect(ship()?.toJSON()).toMatchObject({ maxHull: 600, hull: 600, speed: 450, weapon: 1 });
  });
});
