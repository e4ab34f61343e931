import { expect, it, onTestFinished } from "vitest";
import { BossroomClient, type PingOptions, type Session } from "../../src/client/index.ts";
import { awardsOf, heroContent, replayOf, SURVEY, startParty } from "../rooms/heroes.ts";
import { startWatchedServer } from "../server/watched.ts";
import { scratchFolder } from "../support/replay.ts";
import { until } from "../support/server.ts";
import { hostOf, record, trueShip } from "./play.ts";

const start = (data?: string) => startWatchedServer({ content: heroContent(), data });
const VOTE = { way: "left", weight: 3, sure: true, backer: 1 };
const TOO_MANY = /^Too many of these\. Send the next in \d+\.\d s\.$/;

function centreOf({ state: { arena } }: Session) {
  return { x: arena.x, y: arena.y };
}

it("a ping marks its sender, a spot or a body for everyone, and is a signal from its sender", async () => {
  const { url } = await start();
  const [ada, bo] = await startParty([url, url]);
  const spectator = await new BossroomClient(url).spectate({ code: ada.state.lobby.code });
  onTestFinished(() => spectator.leave());
  const [heard, watched] = [record(bo, "ping"), record(spectator, "ping")];
  const boss = ada.frame(0).enemies[0] ?? expect.unreachable();
  const orders: PingOptions[] = [{}, { kind: "danger", at: boss }, { kind: "attack", on: boss.id }];
  for (const order of orders) expect(await ada.ping(order)).toBeUndefined();

  await until(() => heard.length === 3 && watched.length === 3);
  const { x, y } = trueShip(ada);
  expect(heard).toMatchObject([
    { seat: 1, kind: "look", on: 0, x: expect.closeTo(x), y: expect.closeTo(y) },
    { seat: 1, kind: "danger", on: 0, x: boss.x, y: boss.y },
    { seat: 1, kind: "attack", on: boss.id },
  ]);
  expect(spectator.frame(0).pings?.map(({ id }) => id)).toEqual(heard.map(({ id }) => id));
  expect([awardsOf(ada), awardsOf(bo)]).toEqual([{ pings: 3 }, {}]);
});

it("a declared message is a signal with its fields, and with its sender as `source`", async () => {
  const { url } = await start();
  const [ada, bo] = await startParty([url, url]);
  const cues = record(ada, "cue");
  const spot = { x: centreOf(bo).x + 70, y: centreOf(bo).y - 20 };
  expect(await bo.send("rally", { spot })).toBeUndefined();
  expect(await bo.send("vote", VOTE)).toBeUndefined();
  await until(() => cues.length > 0 && awardsOf(ada).votes);
  expect(cues).toMatchObject([{ x: expect.closeTo(spot.x), y: expect.closeTo(spot.y) }]);
  expect([awardsOf(ada), awardsOf(bo)]).toEqual([{ votes: 3 }, { rallies: 1 }]);
});

it("a message can have as many fields as a pack can declare", async () => {
  const [ada] = await startParty([(await start()).url]);
  expect(await ada.send("survey", SURVEY)).toBeUndefined();
});

it("a bad one is declined with its cause, costs its sender nothing, and is not in the replay", async () => {
  const data = await scratchFolder();
  const server = await start(data);
  const [ada] = await startParty([server.url]);
  const vote = (change: object) => ada.send("vote", { ...VOTE, ...change });
  const ask = (type: string, payload: unknown) => ada.room.request(type, payload).catch(({ reason }) => reason);
  const cases: [Promise<unknown>, string][] = [
    [ada.send("raly"), 'There is no message "raly". This fight takes: ping, open, rally, vote, survey.'],
    [ada.send("gift", { coins: 9, spot: { x: 0, y: 0 } }), 'There is no message "gift"'],
    [ada.send("__proto__"), 'There is no message "__proto__"'],
    [ada.send(""), 'Bad message: "name"'],
    [ada.send("open", { wide: true }), '"open" has no field "wide". It takes: none.'],
    [ada.send("rally"), 'The field "spot" of "rally" must be a point'],
    [ada.send("rally", { spot: { x: 1 } }), "must be a point"],
    [ada.send("rally", { spot: { x: 1, y: 1e9 } }), "must be a point"],
    [ada.send("rally", { spot: { x: 1, y: 2, z: 3 } }), "must be a point"],
    [vote({ way: "up" }), '"way" of "vote" must be one of: left, right.'],
    ...[0, 6, 1.5, "3", Number.NaN, null].map((weight): [Promise<unknown>, string] => [
      vote({ weight }),
      '"weight" of "vote" must be a whole number from 1 to 5.',
    ]),
    [vote({ sure: 1 }), '"sure" of "vote" must be true or false.'],
    [vote({ backer: 7 }), '"backer" of "vote" must be the id of a body that is in the fight.'],
    [ada.ping({ kind: "dance" as never }), "must be one of: look, attack, danger, help."],
    [ada.ping({ at: { x: Number.NaN, y: 0 } }), '"at" of "ping" must be a point'],
    [ada.ping({ on: 4242 }), '"on" of "ping" must be the id of a body'],
    [ask("ping", "here"), "Bad message"],
    [ask("message", undefined), "Bad message"],
    [ask("message", { name: "open", fields: [] }), '"fields"'],
    [ask("message", { name: "open", seat: 2 }), 'unknown key "seat"'],
    [ask("chooseUpgrade", 1), "Bad message"],
    [ada.chooseUpgrade("keen"), "You have no upgrade to choose now."],
  ];
  for (const [answer, cause] of cases) expect(await answer).toContain(cause);

  // Its burst is 1, so none of those has counted.
  expect(await vote({})).toBeUndefined();
  expect(await ada.send("open")).toBeUndefined();
  const { commands } = await replayOf(data, (await until(() => ada.result)).result);
  expect(commands).toEqual([
    expect.objectContaining({ type: "join" }),
    { type: "message", seat: 1, name: "vote", fields: VOTE },
    { type: "message", seat: 1, name: "open", fields: {} },
  ]);
  expect([ada.status, server.logs]).toEqual(["connected", []]);
});

it("what no frame could carry is declined before it costs the socket", async () => {
  const [ada] = await startParty([(await start()).url]);
  const loop: Record<string, unknown> = {};
  loop.spot = loop;
  expect(await ada.send("rally", { spot: new Date() })).toContain("must be a point");
  expect(await ada.send("rally", { spot: "é".repeat(2100) })).toContain("too large");
  expect(await ada.send("rally", loop)).toContain("plain data");
  expect(await ada.send("rally", { spot: ada.frame(0).ships[0] })).toContain("too large");
  expect(await ada.ping()).toBeUndefined();
});

it("each player has a burst of each message, and gets one back with each cooldown", async () => {
  const { url } = await start();
  const [ada, bo] = await startParty([url, url]);
  const rally = (session: Session) => session.send("rally", { spot: centreOf(session) });
  expect(await Promise.all([ada, ada, ada, bo].map(rally))).toEqual([
    undefined,
    undefined,
    expect.stringMatching(TOO_MANY),
    undefined,
  ]);
  const pings = await Promise.all([1, 2, 3, 4].map(() => ada.ping()));
  expect(pings).toEqual([undefined, undefined, undefined, expect.stringMatching(TOO_MANY)]);

  // A new socket is the same player.
  const { room } = ada;
  room.connection.close(4010);
  await until(() => ada.room !== room);
  expect(await rally(ada)).toMatch(TOO_MANY);

  expect(await ada.send("vote", VOTE)).toBeUndefined();
  const { tick } = hostOf(ada).state;
  await until(() => ada.state.tick >= tick + 8);
  expect(await ada.send("vote", VOTE)).toBeUndefined();
  await until(() => awardsOf(ada).votes === 6);
  expect([awardsOf(ada), awardsOf(bo)]).toEqual([{ rallies: 2, pings: 3, votes: 6 }, { rallies: 1 }]);
});

it("only a player with a ship in the run can send, and between levels only a ping", async () => {
  const client = new BossroomClient((await start()).url);
  const ada = await client.createParty({ mode: "trek" });
  const { code } = ada.state.lobby;
  const [sitter, spectator] = [await client.joinParty(code), await client.spectate({ code })];
  for (const session of [ada, sitter, spectator]) onTestFinished(() => session.leave());
  const answers = (session: Session) =>
    Promise.all([session.ping(), session.send("open"), session.chooseUpgrade("none")]);
  expect(await answers(ada)).toEqual(Array(3).fill("You have no ship in a run."));

  await ada.start();
  await until(() => ada.state.enemies.size > 0);
  expect(await answers(sitter)).toEqual(Array(3).fill("You have no ship in a run."));
  expect(await answers(spectator)).toEqual(Array(3).fill("Spectators cannot do that."));

  await ada.send("open");
  await until(() => ada.state.level.cleared);
  expect(await answers(ada)).toEqual([
    undefined,
    "No level is being played, so nothing would hear the message.",
    expect.stringContaining("That is not on offer"),
  ]);
  await until(() => spectator.state.pings.size === 1);
});
