import { expect } from "vitest";
import { splitChunks, unpack } from "../../../src/replay/format/container.ts";
import { hashSecret } from "../../../src/rooms/joining/request.ts";
import type { RunResult } from "../../../src/schema/index.ts";
import { backAgain, enter, type Player, playOn, secretOf, send, startFight, win } from "./player.ts";
import { downloadReplay, expectRecorded } from "./records.ts";
import type { Server, Site } from "./site.ts";

// Each of these brings a room to one moment of its life. It returns what to expect once another process has the room.

type Situation = (site: Site, first: Server) => Promise<Sequel>;
type Sequel = (next: Server, maxLostTicks: number) => Promise<void>;

/** Every situation, side by side. */
export async function startEveryKindOfRoom(site: Site, first: Server): Promise<Sequel> {
  const situations = [partyInSecondLevel, betweenLevels, orderedFight, waitingOrder, lobby, resultScreen];
  const sequels = await Promise.all(situations.map((situation) => situation(site, first)));
  return async (...rest) => void (await Promise.all(sequels.map((sequel) => sequel(...rest))));
}

const partyInSecondLevel: Situation = async (site) => {
  const [ada, bo] = await startParty(site, "trek");
  await ada.session.addBot({ skill: "competent" });
  await ada.session.promote(2);
  await Promise.all([ada.session.ready(), bo.session.ready()]);
  await playOn(ada, 30);
  await send(bo, "mark");
  await clearLevel(ada);
  await Promise.all([ada.session.chooseUpgrade("keen"), bo.session.chooseUpgrade("swift")]);
  await ada.waitFor(() => ada.session.state.level.number === 2);
  await send(bo, "mark");
  await playOn(ada, 45);
  const before = [ada, bo].map(viewOf);

  return async (next, maxLostTicks) => {
    for (const player of [ada, bo]) await expectResumed(player, maxLostTicks);
    expect([ada, bo].map(viewOf)).toEqual(before);
    const { x } = bo.ship();
    bo.controls.moveX = 1;
    await bo.waitFor(() => bo.ship().x > x + 20);
    const result = await expectRecorded(site, next, ada.roomId, await win(ada));
    expect(result).toMatchObject({ levelReached: 2, bossesKilled: ["gate", "gate"] });
    expect(result.players).toMatchObject([
      { name: "Ada", ship: "scout", upgrades: ["keen"], left: false },
      { name: "Bo", ship: "hauler", upgrades: ["swift"], left: false, awards: { marks: 2 } },
      { bot: true },
    ]);
    await bo.waitFor(() => bo.session.result);
    expect([ada, bo].map(({ session }) => session.result?.playerIndex)).toEqual([0, 1]);
    await expectKeptOut(next, result, [ada.session.state.lobby.code, ...secretsOf(ada), ...secretsOf(bo)]);
  };
};

const betweenLevels: Situation = async (site) => {
  const player = await enter(site, (client) => client.createParty({ mode: "trek" }));
  const { session, waitFor } = player;
  await session.ready();
  await playOn(player);
  await clearLevel(player);
  await playOn(player, 30);

  return async (next, maxLostTicks) => {
    await expectResumed(player, maxLostTicks);
    expect(session.state.level).toMatchObject({ number: 1, cleared: true });
    expect(await session.chooseUpgrade("swift")).toBeUndefined();
    await waitFor(() => session.state.level.number === 2);
    const { players } = await expectRecorded(site, next, player.roomId, await win(player));
    expect(players).toMatchObject([{ upgrades: ["swift"] }]);
  };
};

const orderedFight: Situation = async (site, first) => {
  const metadata = { raid: "known-to-the-backend-alone" };
  const roomId = await first.order({ boss: "gate", seed: "seven", difficulty: 2, metadata });
  const player = await enter(site, (client) => client.joinRoom(roomId));
  const watcher = await enter(site, (client) => client.spectate({ roomId }));
  await player.session.ready();
  await playOn(player, 30);
  const { run } = (await first.api("GET", `/rooms/${roomId}`)).body;

  return async (next, maxLostTicks) => {
    await expectResumed(player, maxLostTicks);
    await backAgain(watcher);
    expect(watcher.session.seat).toBeUndefined();
    const result = await expectRecorded(site, next, roomId, await win(player));
    expect(result).toMatchObject({ id: run.id, seed: "seven", difficulty: 2, metadata });
    await expectKeptOut(next, result, [metadata.raid, ...secretsOf(player)]);
  };
};

const waitingOrder: Situation = async (site, first) => {
  const roomId = await first.order({ boss: "gate", waitFor: { players: 2, seconds: 600 }, metadata: 8 });
  const early = await enter(site, (client) => client.joinRoom(roomId));
  await early.session.ready();

  return async (next) => {
    await backAgain(early);
    expect(early.session.state).toMatchObject({ run: 0, lobby: { access: "ordered", awaitedPlayers: 1 } });
    const late = await enter(site, (client) => client.joinRoom(roomId));
    await Promise.all([early.session.ready(), late.session.ready()]);
    await playOn(late);
    const result = await expectRecorded(site, next, roomId, await win(late));
    expect(result).toMatchObject({ metadata: 8, players: [{ seat: "1" }, { seat: "2" }] });
  };
};

const lobby: Situation = async (site) => {
  const [ada, bo] = await startParty(site, "boss");
  await ada.session.chooseFight({ mode: "trek" });
  await bo.waitFor(() => bo.session.state.lobby.mode === "trek");
  const before = viewOf(bo);

  return async () => {
    await Promise.all([backAgain(ada), backAgain(bo)]);
    expect(viewOf(bo)).toEqual(before);
    const friend = await enter(site, (client) => client.joinParty(before.code));
    expect([friend.roomId, friend.session.seat]).toEqual([ada.roomId, 3]);
  };
};

const resultScreen: Situation = async (site) => {
  const player = await startFight(site);
  const told = await win(player);

  return async (next) => {
    const { session, results } = player;
    await backAgain(player);
    expect(session.state).toMatchObject({ run: 1, phase: "victory" });
    expect([results.length, session.result]).toMatchObject([1, { saved: true, result: told, playerIndex: 0 }]);
    await expectRecorded(site, next, player.roomId, told);
    await session.ready();
    await playOn(player);
    expect([session.state.run, session.result]).toEqual([2, undefined]);
  };
};

async function startParty(site: Site, mode: string) {
  const ada = await enter(site, (client) => client.createParty({ name: "Ada", ship: "scout", mode }));
  const { code } = ada.session.state.lobby;
  return [ada, await enter(site, (client) => client.joinParty(code, { name: "Bo", ship: "hauler" }))] as const;
}

async function clearLevel(player: Player) {
  await send(player, "open");
  await player.waitFor(() => player.ship().offer.length > 0);
}

/** They are back in the same run, after a countdown. */
export async function expectResumed(player: Player, maxLostTicks: number, times = 1) {
  const { lostTicks, holds } = await backAgain(player, times);
  expect(lostTicks).toBeLessThanOrEqual(maxLostTicks);
  expect(holds.filter((hold) => hold !== "resuming")).toEqual(["counting", "none"]);
  expect(player.session.state).toMatchObject({ run: 1, phase: "playing" });
}

/** All that a player should find as they left it. */
function viewOf({ session }: Player) {
  const { run, level, lobby, seats } = session.state;
  const ships = session.frame(performance.now()).ships;
  return {
    ...{ roomId: session.roomId, seat: session.seat, run, level: level.number },
    ...{ code: lobby.code, leader: lobby.leader, mode: lobby.mode },
    seats: Object.fromEntries(Array.from(seats, ([seat, { name, ship, bot }]) => [seat, { name, ship, bot }])),
    ships: Object.fromEntries(
      ships.map(({ id, kind, statuses }) => [id, [kind.id, statuses.map(({ kind }) => kind.id)]]),
    ),
  };
}

function secretsOf(player: Player) {
  return [secretOf(player), hashSecret(secretOf(player))];
}

async function expectKeptOut(server: Server, result: RunResult, secrets: string[]) {
  const text = (await Promise.all(splitChunks(await downloadReplay(server, result)).map(unpack))).join();
  expect(text).toContain(result.id);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
}
