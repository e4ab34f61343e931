import { expect, it } from "vitest";
import { until } from "../support/server.ts";
import { authenticate, readyUp, seatOf, shipOf, startGame } from "./party.ts";
import { record } from "./play.ts";

it("changes mode and boss between runs, under one code, and nobody is ready for what they did not choose", async () => {
  const { createParty, joinParty } = await startGame();
  const ada = await createParty({ boss: "reaper" });
  const bo = await joinParty(ada);
  const { code } = ada.state.lobby;
  expect([ada.isLeader, bo.isLeader, bo.state.lobby.leader, bo.state.lobby.access]).toEqual([true, false, 1, "party"]);
  await readyUp(ada, bo);
  await until(() => ada.result && bo.result);

  await bo.ready();
  expect(await ada.chooseFight({ boss: "papr" })).toContain('"paper"');
  expect(await ada.chooseFight({ mode: "boss", boss: "busy" })).toBeUndefined();
  await until(() => bo.state.lobby.boss === "busy");
  expect(seatOf(bo)?.ready).toBe(false);
  await readyUp(ada, bo);
  expect(bo.frame(0).boss?.kind.id).toBe("busy");
  expect(bo.state.lobby.code).toBe(code);
  expect(await ada.chooseFight({})).toBe("The fight can only be changed between runs.");
});

it("starts without the unready, who can change ship and then enter", async () => {
  const { createParty, joinParty } = await startGame();
  const ada = await createParty();
  const bo = await joinParty(ada);
  expect(await ada.start()).toBeUndefined();
  await until(() => bo.state.phase === "playing");
  expect([seatOf(bo)?.sittingOut, [...bo.state.ships.keys()]]).toEqual([true, ["1"]]);
  expect(await bo.chooseShip("hauler")).toBeUndefined();
  await bo.ready();
  expect((await until(() => shipOf(bo))).maxHull).toBe(300);
  expect(seatOf(bo)?.sittingOut).toBe(false);
});

it("cannot start a fight that needs more players", async () => {
  const ada = await (await startGame()).createParty({ boss: "pair" });
  expect(await ada.start()).toContain("needs 2 players");
  await ada.addBot();
  expect(await ada.start()).toBeUndefined();
});

it("removes a player, who is told why and cannot come back", async () => {
  const { enter } = await startGame({ authenticate });
  const ada = await enter((client) => client.createParty(), { ticket: "ada" });
  const joinAsBo = () => enter((client) => client.joinParty(ada.state.lobby.code), { ticket: "bo" });
  const closures = record(await joinAsBo(), "closed");
  expect([await ada.kick(1), await ada.kick(3)]).toEqual(Array(2).fill("No other player has that seat."));
  expect(await ada.kick(2)).toBeUndefined();
  await until(() => closures.length > 0 && ada.state.seats.size === 1);
  expect(closures).toEqual([{ reason: "kicked", message: "The party's leader removed you." }]);
  await expect(joinAsBo()).rejects.toMatchObject({ reason: "forbidden" });
});

it("hands over the lead, which passes on when its holder goes, but never to a protocol 1 client", async () => {
  const { server, createParty, joinParty } = await startGame();
  const ada = await createParty();
  await server.play({ code: ada.state.lobby.code });
  const [bo, cy] = [await joinParty(ada), await joinParty(ada)];
  expect(await ada.promote(2)).toContain("too old");
  expect(await ada.promote(4)).toBeUndefined();
  await until(() => cy.isLeader && !ada.isLeader);
  await cy.leave();
  await until(() => ada.isLeader);
  await ada.leave();
  await until(() => bo.isLeader);
});

it("is the only one who may, and a public room has none", async () => {
  const { createParty, joinParty, quickPlay } = await startGame();
  for (const session of [await joinParty(await createParty()), await quickPlay()]) {
    const answers = await Promise.all([session.start(), session.kick(1), session.promote(1), session.chooseFight({})]);
    expect(answers).toEqual(Array(4).fill("Only the leader of a private party can do that."));
  }
});
