import { SignJWT } from "jose";
import { expect, it } from "vitest";
import { BossroomClient } from "../../src/client/index.ts";
import { holdControls, trueShip } from "../client/play.ts";
import { awardsOf, heroContent, KIT, startParty } from "../rooms/heroes.ts";
import { startTestServer, until } from "../support/server.ts";
import { expectToFit } from "./admin/api.ts";

const ticketSecret = "a-shared-secret-of-32-characters";

async function start() {
  const server = await startTestServer({ content: heroContent(), ticketSecret });
  /** Signed as any JWT library would, since `mintTicket` refuses some of these itself. */
  const clientWith = (claims: object) => {
    const token = new SignJWT({ sub: "ada", ...claims }).setProtectedHeader({ alg: "HS256" }).setExpirationTime("10m");
    return new BossroomClient(server.url, { ticket: () => token.sign(Buffer.from(ticketSecret)) });
  };
  return { ...server, clientWith };
}

it("a ticket gives six abilities, an ability as the weapon, and upgrades, and the result lists them", async () => {
  const loadout = { weapon: "hop", abilities: ["jab", ...KIT.slice(0, 5)], upgrades: ["keen", "swift", "keen"] };
  const [ada] = await startParty([(await start()).clientWith({ ship: "hero", loadout })], { mode: "trek" });
  const ship = ada.frame(0).ships[0];
  expect(ship?.slots?.map(({ kind }) => kind.id)).toEqual([...loadout.abilities, "hop"]);
  expect(ship?.statuses.map(({ kind, stacks }) => [kind.id, stacks])).toEqual([
    ["keen", 2],
    ["swift", 1],
  ]);
  holdControls(ada, { fire: true, ability6: true });
  await until(() => awardsOf(ada).hop && awardsOf(ada).glow);

  await ada.send("open");
  // It has all the stacks of the other two.
  const offer = await until(() => ada.state.level.cleared && ada.state.ships.get("1")?.offer);
  expect(Array.from(offer, (index) => ada.kinds.statuses[index]?.id)).toEqual(["stout"]);
  await ada.chooseUpgrade("stout");
  await until(() => ada.state.level.number === 2);
  await ada.send("open");
  const { result } = await until(() => ada.result);
  expect(result.players).toMatchObject([{ loadout, upgrades: [...loadout.upgrades, "stout"] }]);
  expectToFit("#/webhooks/run.finished/post/requestBody", {
    ...{ type: "run.finished", timestamp: result.startedAt },
    data: result,
  });
});

it("a loadout that the content cannot give is refused, with what is wrong", async () => {
  const { clientWith, service } = await start();
  const cases: [object, string][] = [
    [{ abilities: [...KIT, "jab"] }, '"loadout.abilities"'],
    [{ abilities: ["hopp"] }, 'Unknown ability in the ticket: "hopp". Did you mean "hop"?'],
    [{ abilities: ["gun"] }, 'Unknown ability in the ticket: "gun"'],
    [{ weapon: "jabb" }, 'Unknown weapon in the ticket: "jabb". Did you mean "jab"?'],
    [{ upgrades: ["kean"] }, 'Unknown upgrade in the ticket: "kean". Did you mean "keen"?'],
    [{ upgrades: ["mended"] }, 'Unknown upgrade in the ticket: "mended"'],
    [{ upgrades: "keen" }, '"loadout.upgrades"'],
    [{ upgrades: Array(65).fill("keen") }, '"loadout.upgrades"'],
    [{ abilities: ["glow"] }, 'The ability "glow" costs "mana", and the ship "scout" has no such meter'],
    [{ weapon: "glow" }, 'The ability "glow" costs "mana"'],
  ];
  for (const [loadout, words] of cases) {
    const refusal = { reason: "badTicket", message: expect.stringContaining(words) };
    await expect(clientWith({ ship: "scout", loadout }).quickPlay()).rejects.toMatchObject(refusal);
  }
  expect(service.rooms.size).toBe(0);
});

it("on a ship that its player picks, an ability that it cannot pay for is blocked", async () => {
  const client = (await start()).clientWith({ loadout: { abilities: ["glow", "hop"] } });
  const [ada] = await startParty([client], { ship: "scout" });
  expect(ada.frame(0).ships[0]?.slots).toMatchObject([{ blocked: true }, { ready: true }]);
  holdControls(ada, { ability1: true, ability2: true });
  await until(() => awardsOf(ada).hop);
  expect(awardsOf(ada)).toEqual({ hop: 1 });
});

it("an upgrade has no more stacks than its status allows, however often a ticket names it", async () => {
  const [ada] = await startParty([(await start()).clientWith({ loadout: { upgrades: Array(64).fill("keen") } })]);
  expect(trueShip(ada).statuses.map(({ stacks }) => stacks)).toEqual([2]);
});
