import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../scripts/engines.ts";
import { startLink } from "../client/play.ts";
import { startSite } from "../cluster/recovery/site.ts";
import { scratchFolder } from "../support/process.ts";
import { startTestServer } from "../support/server.ts";
import { expectBack, expectToSteer, type Game, startFight, startGame } from "./game.ts";

/** The boss `gate` is beaten by a message. Its one result shows that the same run went on to its end. */
async function expectToWin(game: Game) {
  expect(await game.session("send", "open")).toBeNull();
  await game.waitFor(() => game.events("result").length > 0);
  expect(game.events("result")).toMatchObject([{ saved: true, result: { outcome: "victory" } }]);
  expect(game.events("runStarted")).toEqual([{ run: 1 }]);
}

describe.each(ENGINES)("%s gets its seat back", (engine) => {
  it("after a link that is cut, and after one that goes silent", async () => {
    const link = await startLink((await startTestServer()).url);
    link.setRoundTrip(150);
    const game = await startFight(engine, link.url);
    await expectBack(game, link.cut);
    await expectBack(game, link.silence);
  });

  it("after the game has stood still for so long that the server gave up on its socket", async () => {
    const game = await startFight(engine, (await startTestServer()).url);
    await expectBack(game, () => game.freeze(12_000));
  });

  it("after the server is killed and restarted", async () => {
    const site = await startSite("--data");
    const first = await site.start();
    const game = await startFight(engine, site.url, { boss: "gate" });
    await expectBack(game, () => site.replace(first, () => first.signal("SIGKILL")));
    await expectToWin(game);
  });

  it("on another process, which a deploy has handed the fight to", async () => {
    const site = await startSite("--database");
    const first = await site.start();
    const game = await startFight(engine, site.url, { boss: "gate" });
    const next = await site.start();
    await expectBack(game, () => first.stop("SIGTERM"));
    expect(await next.metric('bossroom_restores_total{cause="handover"}')).toBe(1);
    await expectToWin(game);
  });

  it("after the game itself has crashed, from its storage", async () => {
    const { url } = await startTestServer();
    const options = { storage: path.join(scratchFolder(), "seat") };
    const crashed = await startFight(engine, url, {}, options);
    const roomId = await crashed.get("roomId");
    await crashed.kill();

    const game = await startGame(engine, url, options);
    expect(await game.client("resume")).toBe(true);
    expect([await game.get("roomId"), await game.get("seat")]).toEqual([roomId, 1]);
    await expectToSteer(game);
    await game.session("leave");
    expect(await game.client("resume")).toBeNull();
  });

  it("or else finds none in a storage that is damaged, and can still join", async () => {
    const { url } = await startTestServer();
    const storage = path.join(scratchFolder(), "seat");
    const game = await startGame(engine, url, { storage });
    await game.client("createParty", {});
    const kept = readFileSync(storage, "utf8");
    const withoutSecret = kept.replace(/[\w-]{22}/, "");
    expect(withoutSecret).not.toBe(kept);
    for (const damaged of [withoutSecret, kept.slice(0, 20), Buffer.from([0xff, 0xfe, 0, 0x80])]) {
      writeFileSync(storage, damaged);
      expect(await game.client("resume")).toBeNull();
    }
    expect(await game.client("createParty", {})).toBe(true);
  });

  it("or else closes as lost, once the time for that is up", async () => {
    const link = await startLink((await startTestServer()).url);
    const game = await startFight(engine, link.url, {}, { reconnectSeconds: 1 });
    await link.close();
    await game.waitFor(() => game.events("closed").length > 0);
    expect([game.events("status"), game.events("closed")]).toMatchObject([
      ["reconnecting", "closed"],
      [{ reason: "lost" }],
    ]);
    expect(await game.session("ready")).toBe("The server did not answer.");
  });
});
