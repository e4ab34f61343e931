import { expect, it } from "vitest";
import type { Session } from "../../src/client/index.ts";
import { heroContent, startParty } from "../rooms/heroes.ts";
import { expectToFit } from "../server/admin/api.ts";
import { startReceiver, WEBHOOK_SECRET } from "../server/results/rig.ts";
import { scratchFolder } from "../support/replay.ts";
import { startTestServer, until } from "../support/server.ts";
import { hostOf, record, startLink } from "./play.ts";

const shipOf = (session: Session) => session.frame(0).ships.find(({ id }) => id === session.seat);
const offerTo = (session: Session) => shipOf(session)?.offer?.map(({ id }) => id) ?? [];
const statusesOf = (session: Session) => shipOf(session)?.statuses.map(({ kind }) => kind.id);

async function winLevel(session: Session, number: number) {
  await until(() => session.state.level.number === number && session.state.enemies.size > 0);
  expect(await session.send("open")).toBeUndefined();
  await until(() => session.state.level.cleared);
}

it("each player chooses once, the next level waits for all, and the result and the webhook list the choices", async () => {
  const receiver = await startReceiver();
  const settings = { data: await scratchFolder(), webhookUrl: receiver.url, webhookSecret: WEBHOOK_SECRET };
  const { url } = await startTestServer({ ...settings, content: heroContent() });
  const [ada, bo] = await startParty([url, url], { mode: "trek" });
  const offers = record(bo, "offer");
  await winLevel(ada, 1);
  await until(() => offers.length === 2);
  expect(offers.map(({ seat, upgrades }) => [seat, upgrades.map(({ id }) => id)])).toEqual([
    [1, offerTo(ada)],
    [2, offerTo(bo)],
  ]);
  const [[adaFirst = "", adaSecond = ""], [, boSecond = ""]] = [offerTo(ada), offerTo(bo)];
  const { endTick } = ada.state.level;
  expect(endTick - ada.state.tick).toBeGreaterThan(50 * 30);

  const notOffered = ["keen", "swift", "stout"].find((id) => !offerTo(ada).includes(id)) ?? "";
  expect(await ada.chooseUpgrade(notOffered)).toBe(`That is not on offer. Choose from: ${adaFirst}, ${adaSecond}.`);
  expect(await Promise.all([ada.chooseUpgrade(adaSecond), ada.chooseUpgrade(adaFirst)])).toEqual([
    undefined,
    "You have no upgrade to choose now.",
  ]);
  await until(() => offerTo(ada).length === 0);
  expect(ada.state.level.endTick).toBe(endTick);

  expect(await bo.chooseUpgrade(boSecond)).toBeUndefined();
  await winLevel(ada, 2);
  expect(ada.state.tick).toBeLessThan(endTick);
  const { result } = await until(() => ada.result);
  expect(result.players.map(({ upgrades }) => upgrades)).toEqual([[adaSecond], [boSecond]]);
  expect(offers).toHaveLength(2);
  const delivered = JSON.parse((await until(() => receiver.deliveries[0])).body);
  expectToFit("#/webhooks/run.finished/post/requestBody", delivered);
  expect(delivered.data).toEqual(result);
});

it("whoever has not chosen in time gets the first, connected or not", async () => {
  const { url } = await startTestServer({ content: heroContent() });
  const link = await startLink(url);
  const [ada, bo] = await startParty([url, link.url], { mode: "hurry" });
  const offers = record(ada, "offer");
  await link.close();
  await until(() => ada.state.seats.get("2")?.connected === false);
  await ada.send("open");
  await until(() => ada.state.level.number === 2);
  const firsts = offers.map(({ upgrades }) => [upgrades[0]?.id]);
  expect(firsts).toHaveLength(2);
  expect(await ada.chooseUpgrade(offers[0]?.upgrades[1]?.id ?? "")).toBe("You have no upgrade to choose now.");
  await until(() => statusesOf(ada)?.length);
  expect(statusesOf(ada)).toEqual(firsts[0]);
  await winLevel(ada, 2);
  expect((await until(() => ada.result)).result.players.map(({ upgrades }) => upgrades)).toEqual(firsts);
  expect(bo.status).toBe("reconnecting");
});

it("a player who drops during the choice comes back to the same offer", async () => {
  const { url } = await startTestServer({ content: heroContent() });
  const [ada] = await startParty([url], { mode: "trek" });
  await winLevel(ada, 1);
  const [offer, { room }] = [offerTo(ada), ada];
  hostOf(ada).clients[0]?.leave(4010);
  await until(() => ada.room !== room);
  expect(offerTo(ada)).toEqual(offer);
  expect(await ada.chooseUpgrade(offer[1] ?? "")).toBeUndefined();
  await until(() => statusesOf(ada)?.length);
  expect(statusesOf(ada)).toEqual([offer[1]]);
});
