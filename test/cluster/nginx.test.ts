import { describe, expect, it } from "vitest";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { png } from "../content/tiled/maps.ts";
import { poll, sendRaw } from "../server/raw.ts";
import { begin, expectPlaying, TICKET_SECRET } from "../support/process.ts";
import { startBehindNginx } from "./nginx.ts";

describe("behind deploy/nginx.conf", () => {
  it("players reach rooms on both processes, and one's death leaves the other's playable", async () => {
    const { a, b, front, logged } = await startBehindNginx(["--ticket-secret", TICKET_SECRET]);
    const ticket = (userId: string) => mintTicket({ userId }, { secret: TICKET_SECRET, expiresInSeconds: 600 });
    const rooms = [await front.order(), await front.order()];
    const players = await Promise.all(
      rooms.map(async (roomId) => begin(await front.enter(roomId, await ticket(roomId)))),
    );
    expect([await a.metric("bossroom_players"), await b.metric("bossroom_players")]).toEqual([1, 1]);

    await a.stop("SIGKILL");
    const lost = await Promise.race(players.map((player) => player.closed.then(() => player)));
    const survivor = players.find((player) => player !== lost) ?? expect.unreachable();
    for (const name of ["cy", "di", "ed"])
      await expectPlaying(await front.enter(survivor.room.roomId, await ticket(name)));
    await poll(() => logged().includes(`/a/${a.processId}/${lost.room.roomId} 101`));
    expect(logged()).not.toContain("eyJ");
  });

  it.each(["SIGSTOP", "SIGKILL"] as const)("a join by id gets past a process that had %s", async (signal) => {
    const { a, b, front, logged } = await startBehindNginx([]);
    const roomId = await front.order();
    const [owner, other] = (await a.metric("bossroom_rooms")) === 1 ? [a, b] : [b, a];
    other.signal(signal);
    // nginx takes the two in turn.
    for (const _join of [1, 2]) await front.enter(roomId);
    const tried = [other, owner].map(({ url }) => new URL(url).host).join(", ");
    await poll(() => logged().includes(`POST /matchmake/joinById/${roomId} 200 ${tried}`));
  });

  it("an asset comes from whichever process has it", async () => {
    const pack = tempPack({ "game.yaml": "game: { logo: logo.png }", "logo.png": png(4, 4) });
    const { a, b, front } = await startBehindNginx([], ["--content", pack]);
    const { manifest } = (await (await fetch(`${b.url}/catalogue`)).json()) as { manifest: string };
    expect(await a.status(`/assets/${manifest}`)).toBe(404);
    for (const _fetch of [1, 2]) expect(await front.status(`/assets/${manifest}`)).toBe(200);
    expect(await front.status("/assets/0000000000000000.png")).toBe(404);
  });

  it("so does a part of a catalogue, compressed, and the whole one is where it was", async () => {
    const pack = tempPack({ "more.yaml": "enemies: { newcomer: { health: 1 } }" });
    const { a, b, front } = await startBehindNginx([], ["--content", pack]);
    const { whole } = (await (await fetch(`${b.url}/catalogue/current`)).json()) as { whole: string };
    expect(await a.status(`/catalogue/${whole}`)).toBe(404);
    for (const _fetch of [1, 2]) {
      const response = await fetch(`${front.url}/catalogue/${whole}`);
      expect([response.headers.get("content-encoding"), await response.text()]).toEqual([
        "gzip",
        expect.stringContaining("newcomer"),
      ]);
    }
    expect((await fetch(`${front.url}/catalogue`, { redirect: "manual" })).status).toBe(200);
    expect(await front.status("/catalogue/base-0000000000000000")).toBe(404);
  });

  it("metrics are out of reach, and limits go by the client's own address", async () => {
    const { a, front } = await startBehindNginx(["--joins-per-minute", "1"]);
    expect(await a.status("/metrics")).toBe(200);
    const paths = [
      "/metrics",
      "/METRICS/",
      "//metrics",
      "/%6detrics",
      "/a/metrics",
      "/a/../metrics",
      "/assets/../metrics",
      "/catalogue/../metrics",
      "/matchmake/joinById/../../metrics",
      "/metrics#",
      "/readyz",
    ];
    for (const target of paths) expect([target, (await sendRaw(front.url, { target })).status]).toEqual([target, 404]);

    const knock = async (localAddress: string, claimed: string) => {
      const headers = { "x-forwarded-for": claimed, "x-real-ip": claimed };
      return (
        await sendRaw(front.url, { ...{ method: "POST", target: "/matchmake/create/boss" }, headers, localAddress })
      ).status;
    };
    const statuses = [];
    for (const claimed of [1, 2, 3, 4]) statuses.push(await knock("127.0.0.2", `192.0.2.${claimed}`));
    // One for each process.
    expect(statuses).toEqual([200, 200, 429, 429]);
    expect(await knock("127.0.0.3", "192.0.2.1")).toBe(200);
  });
});
