import { describe, expect, it, vi } from "vitest";
import { BossroomClient } from "../../src/client/index.ts";
import { openSocket, reserve } from "../server/raw.ts";
import { until } from "../support/server.ts";
import { authenticate, readyUp, seatOf, shipOf, startGame } from "./party.ts";
import { hostOf, memoryStorage, record, startLink, trueShip } from "./play.ts";

const secretIn = ({ items }: ReturnType<typeof memoryStorage>) => [...items.values()][0]?.split(" ")[2];

const reserveById = (url: string, roomId: string, options: object) => reserve(url, options, `joinById/${roomId}`);

describe("a seat's secret", () => {
  it("gets the ship back after a second drop, between the server's taking the socket and the client's hearing of it", async () => {
    const { server } = await startGame();
    const link = await startLink(server.url);
    const ada = await new BossroomClient(link.url).quickPlay();
    await readyUp(ada);
    trueShip(ada).hp = 77;
    const hosted = hostOf(ada);
    const onJoin = hosted.onJoin.bind(hosted);
    const joins = vi.spyOn(hosted, "onJoin").mockImplementation((client, options) => {
      onJoin(client, options);
      if (joins.mock.calls.length <= 2) link.cut();
    });
    vi.spyOn(console, "warn").mockImplementation(() => {});
    const statuses = record(ada, "status");
    link.cut();
    await until(() => statuses.length === 2);
    expect([statuses, joins.mock.calls.length]).toEqual([["reconnecting", "connected"], 3]);
    expect([ada.seat, ada.state.run, ada.state.seats.size, shipOf(ada)?.hull]).toEqual([1, 1, 1, 77]);
    await ada.leave();
  });

  it("needs no ticket and has a rate limit of its own, while a wrong one counts against the address", async () => {
    const { server, enter } = await startGame({ authenticate, joinsPerMinute: 2 });
    const storage = memoryStorage();
    const { roomId } = await enter((client) => client.createParty(), { ticket: "ada", storage });
    const tryTwice = async (secret?: string) => [
      (await reserveById(server.url, roomId, { secret })).status,
      (await reserveById(server.url, roomId, { secret })).status,
    ];
    expect(await tryTwice("guess")).toEqual([404, 429]);
    const back = await new BossroomClient(server.url, { storage }).resume();
    expect(back?.seat).toBe(1);
    expect(JSON.stringify([hostOf(back as never).metadata, hostOf(back as never).inspect()])).not.toContain(
      secretIn(storage),
    );
    expect(await tryTwice(secretIn(storage))).toEqual([200, 429]);
    await back?.leave();
  });

  it("does not let a tab that slept take the seat back from its copy", async () => {
    const { server, enter } = await startGame();
    const [link, storage] = [await startLink(server.url), memoryStorage()];
    const sleeper = await new BossroomClient(link.url, { storage }).quickPlay();
    const closures = record(sleeper, "closed");
    const [place = ""] = storage.items.values();
    vi.spyOn(console, "warn").mockImplementation(() => {});
    link.stall(1000);
    const copy = await enter(async (client) => (await client.resume()) ?? expect.unreachable(), {
      storage: { ...memoryStorage(), getItem: () => place },
    });
    link.cut();
    await until(() => closures.length > 0);
    expect([closures[0]?.reason, await copy.stay(), copy.status]).toEqual(["replaced", undefined, "connected"]);
  });

  it("is not lost by watching the same party", async () => {
    const { enter, createParty } = await startGame();
    const [{ code }, storage] = [(await createParty()).state.lobby, memoryStorage()];
    await enter((client) => client.joinParty(code), { storage });
    await enter((client) => client.spectate({ code }), { storage });
    expect((await enter((client) => client.joinParty(code), { storage })).seat).toBe(2);
  });

  it("does not let a try that was given up on take the seat from the one that worked", async () => {
    const { server, enter } = await startGame();
    const storage = memoryStorage();
    const { roomId } = await enter((client) => client.quickPlay(), { storage });
    const slow = await reserveById(server.url, roomId, { protocol: 2, secret: secretIn(storage) });
    const back = (await new BossroomClient(server.url, { storage }).resume()) ?? expect.unreachable();
    await (await openSocket(server.url, slow)).closed;
    expect([await back.stay(), back.status]).toEqual([undefined, "connected"]);
    await back.leave();
  });

  it("is worthless once its holder has been removed, or has joined again with a ticket", async () => {
    const { server, enter } = await startGame({ authenticate });
    const [first, second] = [memoryStorage(), memoryStorage()];
    const phone = await enter((client) => client.quickPlay(), { ticket: "ada", storage: first });
    const secrets = [secretIn(first)];
    await enter((client) => client.quickPlay(), { ticket: "bo" });
    await enter((client) => client.quickPlay(), { ticket: "ada", storage: second });
    secrets.push(secretIn(second));
    expect((await reserveById(server.url, phone.roomId, { secret: secrets[0] })).status).toBe(404);
    hostOf(phone).kick({ userId: "ada" });
    expect((await reserveById(server.url, phone.roomId, { secret: secrets[1] })).status).toBe(404);
  });
});

it("an invite opened again gives one's own seat back, and a copied tab takes it and the first is told", async () => {
  const { enter, createParty } = await startGame();
  const ada = await createParty();
  const link = `https://example.com/?party=${ada.state.lobby.code}`;
  const storage = memoryStorage();
  let bo = await enter((client) => client.joinParty(link), { storage });
  for (let opened = 0; opened < 4; opened++) bo = await enter((client) => client.joinParty(link), { storage });
  const [closures, copy] = [record(bo, "closed"), memoryStorage()];
  for (const [key, value] of storage.items) copy.setItem(key, value);
  const copied = await enter((client) => client.joinParty(link), { storage: copy });
  await until(() => closures.length > 0);
  expect([closures[0]?.reason, copied.seat, copied.state.seats.size]).toEqual(["replaced", 2, 2]);

  const other = await createParty();
  const moved = await enter((client) => client.joinParty(other.state.lobby.code), { storage: copy });
  expect(moved.roomId).toBe(other.roomId);
});

it("a guest flies the kind that they chose, and is told of the damage that it inherits", async () => {
  const { quickPlay } = await startGame();
  const ada = await quickPlay();
  await readyUp(ada);
  const stranger = await quickPlay({ ship: "scout" });
  await until(() => shipOf(stranger));
  expect(seatOf(stranger)?.inheritedDamage).toBe(false);
  trueShip(stranger).hp = 25;
  await stranger.leave();
  const bo = await quickPlay({ ship: "hauler" });
  expect((await until(() => shipOf(bo))).toJSON()).toMatchObject({ maxHull: 300, hull: 75 });
  expect(seatOf(bo)?.inheritedDamage).toBe(true);

  Object.assign(hostOf(ada).runs.current?.simulation.world.progress ?? {}, { isConceded: true });
  await until(() => bo.result);
  expect([bo.result?.playerIndex, bo.result?.result.players.map(({ seat }) => seat)]).toEqual([2, ["1", "2", "2"]]);
  await readyUp(ada, bo);
  expect([shipOf(bo)?.hull, seatOf(bo)?.inheritedDamage]).toEqual([300, false]);
});

it("a guest is not healed by way of the seat of someone who sat out", async () => {
  const { createParty, joinParty } = await startGame();
  const ada = await createParty();
  const [hurt, sitter] = [await joinParty(ada), await joinParty(ada)];
  await hurt.ready();
  await ada.start();
  await until(() => shipOf(hurt));
  trueShip(hurt).hp = 25;
  await hurt.leave();
  await sitter.leave();
  const back = await joinParty(ada);
  expect((await until(() => shipOf(back))).hull).toBe(25);
});

it("a friend who joins between runs gets no result, though one who was there gets it again after a reload", async () => {
  const { server, enter, joinParty } = await startGame();
  const storage = memoryStorage();
  const ada = await enter((client) => client.createParty({ boss: "reaper" }), { storage });
  await readyUp(ada);
  await until(() => ada.result);
  const bo = await joinParty(ada);
  await bo.stay();
  const back = await new BossroomClient(server.url, { storage }).resume();
  expect([bo.result, back?.result?.playerIndex]).toEqual([undefined, 0]);
  await back?.leave();
});

it("a run that ends during a drain gives its phase, its result and then the notice", async () => {
  const { server, quickPlay } = await startGame();
  const ada = await quickPlay();
  await readyUp(ada);
  const heard: string[] = [];
  ada.on("result", ({ result }) => heard.push(ada.state.phase, result.outcome));
  ada.on("closed", ({ reason }) => heard.push(reason));
  const drained = server.drain();
  Object.assign(trueShip(ada), { hp: 0, alive: false });
  await drained;
  await until(() => ada.status === "closed");
  expect(heard).toEqual(["defeat", "defeat", "shutdown"]);
});

it("a spectator finds a public fight with no code, and takes a seat once one is free", async () => {
  const { server, enter, quickPlay } = await startGame({ maxPlayers: 2 });
  const [ada, bo] = [await quickPlay(), await quickPlay()];
  await readyUp(ada, bo);
  const storage = memoryStorage();
  const cy = await enter((client) => client.spectate({ name: "Cy" }), { storage });
  expect([cy.roomId, await cy.takeSeat(), await ada.takeSeat()]).toEqual([
    ada.roomId,
    "There is no free seat.",
    "You have a seat already.",
  ]);
  await bo.leave();
  expect(await cy.takeSeat({ ship: "hauler" })).toBeUndefined();
  await until(() => shipOf(cy));
  expect([seatOf(cy)?.name, shipOf(cy)?.maxHull, cy.state.lobby.spectators]).toEqual(["Cy", 300, 0]);
  const again = await new BossroomClient(server.url, { storage }).joinRoom(ada.roomId);
  expect(again.seat).toBe(2);
  await again.leave();
});

it("leaving closes the session at once, and ends, while the server does not answer", async () => {
  const link = await startLink((await startGame()).server.url);
  const ada = await new BossroomClient(link.url).quickPlay();
  link.stall(600_000);
  const leaving = ada.leave();
  expect(ada.status).toBe("closed");
  await leaving;
});

it("an invite can be checked without joining, at the price of a guess", async () => {
  const { server, createParty, quickPlay } = await startGame({ maxPlayers: 1, wrongCodesPerMinute: 2 });
  const [party, full] = [await createParty(), await quickPlay()];
  const client = new BossroomClient(server.url);
  const invites = [
    { code: party.state.lobby.code },
    { roomId: full.roomId },
    { roomId: "gone" },
    { roomId: party.roomId },
  ];
  const answers = [];
  for (const invite of [...invites, { code: "AAAA22" }, { code: "?&" }]) answers.push(await client.checkInvite(invite));
  expect(answers).toEqual([true, true, false, false, false, false]);
  await expect(client.checkInvite({ code: "AAAA23" })).rejects.toMatchObject({ reason: "tooManyRequests" });
  await expect(client.checkInvite({})).rejects.toMatchObject({ reason: "badOptions" });
  expect((await fetch(`${server.url}/invite?room=a&room=b`)).status).toBe(400);
});

it("with accounts, checking an invite takes a ticket", async () => {
  const { server, enter } = await startGame({ authenticate });
  const { code } = (await enter((client) => client.createParty(), { ticket: "ada" })).state.lobby;
  await expect(new BossroomClient(server.url).checkInvite({ code })).rejects.toMatchObject({ reason: "badTicket" });
  expect(await new BossroomClient(server.url, { ticket: "bo" }).checkInvite({ code })).toBe(true);
});
