import { expect, test } from "vitest";
import { record } from "../../client/play.ts";
import { awardsOf, heroContent, runOf, startParty } from "../../rooms/heroes.ts";
import { until } from "../../support/server.ts";
import { expectToFit, startApi } from "./api.ts";

const GIFT = { name: "gift", fields: { coins: 7, spot: { x: 100, y: -40 } } };

async function start() {
  const api = await startApi(undefined, { content: heroContent() });
  const signal = (roomId: string, body: unknown) => api.call("POST", `/rooms/${roomId}/signals`, body);
  return { ...api, signal };
}

test("a signal reaches the fight's triggers, with its points counted from the arena's centre", async () => {
  const { url, signal } = await start();
  const [ada] = await startParty([url]);
  const cues = record(ada, "cue");
  // The arena goes up around the party, which is at the origin at first.
  Object.assign(runOf(ada).simulation.world.arena ?? expect.unreachable(), { x: 30, y: 20 });
  expectToFit("#/paths/~1rooms~1%7Bid%7D~1signals/post/requestBody", GIFT);
  expect(await signal(ada.roomId, GIFT)).toEqual({ status: 204, body: undefined });
  expect(await until(() => cues[0])).toMatchObject({ x: 130, y: -20 });
  expect(runOf(ada).result("aborted").awards).toEqual({ gold: 7 });
});

test("a player's message can be sent too, from nobody", async () => {
  const { url, signal } = await start();
  const [ada] = await startParty([url]);
  expect((await signal(ada.roomId, { name: "rally", fields: { spot: { x: 0, y: 0 } } })).status).toBe(204);
  await until(() => ada.state.cues.size > 0);
  expect(awardsOf(ada)).toEqual({});
  expect((await signal(ada.roomId, { name: "open" })).status).toBe(204);
  expect((await until(() => ada.result)).result.outcome).toBe("victory");
});

test("a bad signal is a 400 that says what is wrong, and a room that is not there a 404", async () => {
  const { url, signal } = await start();
  const [ada] = await startParty([url]);
  const cases: [unknown, string, string | undefined][] = [
    [undefined, '"name"', "name"],
    ["{", "must be a JSON object", undefined],
    [{ ...GIFT, seat: 1 }, 'unknown key "seat"', "seat"],
    [{ name: "gift", fields: [] }, '"fields"', "fields"],
    [{ name: "gif" }, 'There is no signal "gif". This fight takes: ', "name"],
    [{ name: "ping" }, 'There is no signal "ping"', "name"],
    [{ name: "gift" }, 'The field "coins" of "gift" must be a number', "fields.coins"],
    [{ name: "gift", fields: { coins: 1, spot: [1, 2] } }, "must be a point", "fields.spot"],
    [{ name: "gift", fields: { ...GIFT.fields, gems: 1 } }, '"gift" has no field "gems"', "fields.gems"],
  ];
  for (const [sent, words, field] of cases)
    expect((await signal(ada.roomId, sent)).body).toEqual({ code: 400, error: expect.stringContaining(words), field });
  expect((await signal("nowhere", GIFT)).status).toBe(404);
  expect((await signal(ada.roomId, { name: "x".repeat(20_000) })).status).toBe(413);
  expect(runOf(ada).result("aborted").awards).toEqual({});
});

test("it is a 409 before the run, between its levels and after it", async () => {
  const { url, call, signal } = await start();
  const conflict = (words: string) => ({ code: 409, error: expect.stringContaining(words) });
  const { roomId } = (await call("POST", "/rooms", {})).body;
  expect((await signal(roomId, GIFT)).body).toEqual(conflict("No run is under way"));
  for (const mode of ["trek", "parley"]) {
    const [ada] = await startParty([url], { mode });
    await ada.send("open");
    await until(() => ada.state.level.cleared);
    expect((await signal(ada.roomId, GIFT)).body).toEqual(conflict(mode === "trek" ? "No level is being" : "No "));
  }
});

test("past a burst of 30 it is a 429, which leaves other signals and players' messages alone", async () => {
  const { url, signal } = await start();
  const [ada] = await startParty([url]);
  const rally = { name: "rally", fields: { spot: { x: 0, y: 0 } } };
  const answers = await Promise.all(Array.from({ length: 100 }, () => signal(ada.roomId, rally)));
  const refused = answers.filter(({ status }) => status !== 204);
  expect(refused.length).toBeLessThanOrEqual(70);
  expect(new Set(refused.map(({ body }) => `${body.code} ${body.error}`))).toEqual(
    new Set(["429 Too many of these. Send the next in 0.1 s."]),
  );
  expect((await signal(ada.roomId, GIFT)).status).toBe(204);
  expect(await ada.send(rally.name, rally.fields)).toBeUndefined();
});
