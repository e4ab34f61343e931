import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BossroomClient, type ClientOptions } from "../../src/client/index.ts";
import { compileContent } from "../../src/content/compile.ts";
import { loadContent } from "../../src/content/index.ts";
import { Parts } from "../../src/rooms/catalogue/parts.ts";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { defineEffect } from "../../src/sim/index.ts";
import { catalogueData } from "../../src/sync/catalogue.ts";
import { parseCatalogue } from "../../src/view/index.ts";
import { holdControls, hostOf, record, startLink } from "../client/play.ts";
import { startStoring } from "../server/recovery/rig.ts";
import { line, mapOf, point } from "../support/maps.ts";
import { FIRE_NORTH, hold, ROOM_PACK, roomContent, startTestServer, until, wordyEnemies } from "../support/server.ts";
import { idsOf, spyOnParts, watch } from "./watch.ts";

const NEEDED = { catalogue: "needed" } as const;
/** Makes the base too large to be sent. */
const wordyModes = [..."abcdefghij"].map((id) => ({
  runs: { [id]: { meta: { story: id.repeat(4000) }, levels: [{ kind: "boss" }] } },
}));
const paper = (id: string, more = {}) => ({ boss: { id, bodies: { core: { health: 10, at: { y: -300 } } }, ...more } });
/** Everything moves along, since the new entries come first in their lists. */
const shifted = () => {
  const first = { statuses: { early: { duration: 1 } }, enemies: { early: { health: 1 } }, ...paper("early") };
  return compileContent({ packs: [[first, ...ROOM_PACK].map((data, at) => ({ file: `${at}.yaml`, data }))] });
};

async function start(options: ServerOptions = {}) {
  const server = await startTestServer(options);
  const client = (more: ClientOptions = NEEDED) => new BossroomClient(server.url, more);
  return { server, content: server.service.content, client };
}

async function resume(url: string, { roomId, secret }: { roomId: string; secret: string }) {
  const storage = { getItem: () => `player ${roomId} ${secret} none `, setItem() {}, removeItem() {} };
  return (await new BossroomClient(url, { ...NEEDED, storage }).resume()) ?? expect.unreachable();
}

describe("by default", () => {
  it("a session has every entry, in its kinds and in its state, also after a reload and a reconnection", async () => {
    const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
    const { server, content } = await start({ content: await loadContent({ folders: ["templates/dungeon"] }) });
    const link = await startLink(server.url);
    const fetched = spyOnParts();
    const session = await new BossroomClient(link.url).createParty();
    onTestFinished(() => session.leave());
    const expectWhole = (data: ReturnType<typeof catalogueData>) => {
      expect(session.state.catalogue.toJSON()).toEqual(data);
      expect(session.kinds).toEqual(parseCatalogue(data));
    };
    expectWhole(catalogueData(content));
    for (const next of [roomContent(), roomContent()]) {
      const { catalogue } = session.state;
      server.service.content = next;
      await until(() => session.state.catalogue !== catalogue);
      expectWhole(catalogueData(next));
    }
    const { room } = session;
    link.cut();
    await until(() => session.room !== room);
    expectWhole(catalogueData(server.service.content));
    expect(fetched).toEqual(["whole", "whole"]);
    for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
  });
});

describe("with only what is needed", () => {
  it("a player, a late joiner, a spectator and one who reconnects all see a busy fight whole, and no other boss", async () => {
    const { server, content, client } = await start();
    const link = await startLink(server.url);
    const fetched = spyOnParts();
    const first = watch(
      await new BossroomClient(link.url, NEEDED).quickPlay({ boss: "busy", bots: "expert" }),
      content,
    );
    expect(fetched).toEqual(["base", "mode", "boss"]);
    await first.ready();
    await until(() => first.state.tick > 20);
    const late = watch(await client().joinRoom(first.roomId), content);
    const spectator = watch(await client().spectate({ roomId: first.roomId }), content);
    const { room } = first;
    link.cut();
    await until(() => first.room !== room && first.state.tick > 75);
    for (const { kinds } of [first, late, spectator])
      expect([idsOf(kinds.bosses), idsOf(kinds.ships)]).toEqual([["busy"], ["scout", "hauler"]]);
    expect(fetched).toHaveLength(9);
  });

  it("bosses that are drawn at random are told of as each appears, with no fetch and no wait", async () => {
    const pool = ["a", "b", "c", "d", "e", "f"];
    const level = { kind: "mini_boss", boss: pool, victoryPause: 0.2 };
    const extra = [...pool.map((id) => paper(id)), { runs: { tour: { levels: [level, level, level] } } }];
    const { content, client } = await start({ content: roomContent(extra) });
    const session = watch(await client().createParty({ mode: "tour" }), content);
    const fetched = spyOnParts();
    const met = new Set<string | undefined>();
    const toldEarly: string[] = [];
    session.on("change", () => {
      met.add(session.kinds.bosses[session.state.boss.kind]?.id);
      toldEarly.push(...idsOf(session.kinds.bosses).filter((id) => !met.has(id)));
    });
    holdControls(session, FIRE_NORTH);
    await session.ready();
    const { result } = await until(() => session.result);
    expect([result.bossesKilled.length, toldEarly, fetched]).toEqual([3, [], []]);
  });

  it("what only a mechanic's code or a ticket names comes with the patch that shows it", async () => {
    const ambush = defineEffect({
      id: "ambush",
      run: ({ fight }) => void fight.spawn("lurker", { x: 0, y: 200 }),
    });
    const bite = { pattern: "aimed_volley", bullet: { speed: 900, damage: 1e6, radius: 30 } };
    const extra = [
      { enemies: { lurker: { health: 50, behaviour: "hold", abilities: ["bite"] } }, abilities: { bite } },
      paper("trapper", { phases: { only: { loop: false, timeline: [{ wait: 0.2 }, "ambush"] } } }),
    ];
    const authenticate = (userId = "") => ({ userId, loadout: { weapon: "cannon" } });
    const { content, client } = await start({ content: roomContent(extra, [ambush]), authenticate });
    const session = watch(await client({ ...NEEDED, ticket: "ada" }).quickPlay({ boss: "trapper" }), content);
    expect([idsOf(session.kinds.enemies), idsOf(session.kinds.weapons)]).toEqual([["trapper.core"], ["gun"]]);
    await session.ready();
    const { result } = await until(() => session.result);
    expect([idsOf(session.kinds.enemies).sort(), idsOf(session.kinds.weapons)]).toEqual([
      ["lurker", "trapper.core"],
      ["gun", "cannon"],
    ]);
    expect(session.kinds.mechanics.map(({ cause }) => cause)).toContain(result.players[0]?.downs[0]?.cause);
  });

  it("a leader's choice comes with the lobby that shows it, and the rest when it is asked for", async () => {
    const { server, content, client } = await start();
    const leader = watch(await client().createParty({ boss: "dummy" }), content, shifted());
    await leader.chooseFight({ boss: "busy" });
    await until(() => leader.state.lobby.boss === "busy");
    const { bosses } = leader.kinds;
    expect(bosses.map(({ id }) => id)).toEqual(["dummy", "", "", "", "busy"]);
    const [dummy] = bosses;
    expect(await leader.loadCatalogue()).toEqual(parseCatalogue(catalogueData(content)));
    expect(leader.kinds.bosses[0]).toBe(dummy);
    expect(leader.state.catalogue.toJSON()).toEqual(catalogueData(content));
    server.service.content = shifted();
    await until(() => leader.kinds.hash !== content.hash);
    expect(leader.kinds).toEqual(parseCatalogue(catalogueData(shifted())));
  });

  it("a reload in mid-fight in dev mode moves every index, for it and for protocol 1 beside it", async () => {
    const { server, content, client } = await start({ dev: true });
    const next = shifted();
    const session = watch(await client().quickPlay({ boss: "busy" }), content, next);
    await session.ready();
    await until(() => session.state.tick > 10);
    const { room: old } = await server.join((sdk) => sdk.joinById(session.roomId));
    const expectWhole = ({ enemies, bosses, bullets }: ReturnType<typeof catalogueData>) =>
      expect(old.state.catalogue.toJSON()).toMatchObject({ enemies, bosses, bullets });
    expectWhole(catalogueData(content));
    server.service.content = next;
    await until(() => session.kinds.hash === next.hash && session.state.run === 2 && session.state.tick > 20);
    expectWhole(catalogueData(next));
    expect(old.state.catalogue.bosses[old.state.boss.kind]?.id).toBe("busy");
    expect(hostOf(session).state.catalogue.bosses).toHaveLength(0);
  });

  it("a random boss's large map is fetched, and until then the state stands still and says so", async () => {
    const outlines = Array.from({ length: 900 }, (_, at) => line([at - 450, 900, at - 450, 910]));
    const map = mapOf({ outlines, places: [point("start", 0, 0), point("boss", 0, -300)] });
    const files = [...ROOM_PACK, paper("mapped", { arena: { map: map.id } })];
    const runs = { runs: { drawn: { levels: [{ kind: "boss", boss: "mapped" }] } } };
    const packs = [[...files, runs].map((data, at) => ({ file: `${at}.yaml`, data }))];
    const { content, client } = await start({ content: compileContent({ packs, maps: [{ file: map.id, map }] }) });
    const session = watch(await client().createParty({ mode: "drawn" }), content);
    let isLetThrough = false;
    const fetched = spyOnParts((real) => until(() => isLetThrough).then(real));
    await session.ready();
    await until(() => session.isLoading && hostOf(session).state.tick > 10);
    expect([session.state.run, session.frame(0).map, session.status]).toEqual([0, undefined, "connected"]);
    isLetThrough = true;
    await until(() => session.state.tick > 10);
    expect([fetched, session.isLoading, session.frame(1).map?.kind.outlines.length]).toEqual([["map"], false, 900]);
  });

  it("a run that is restored on a process with other content is seen with its own", async () => {
    const first = await startStoring();
    const { place } = await first.fight({ boss: "busy" });
    await until(() => first.journalledTick() >= 20);
    const second = await startStoring({ data: await first.crash(), content: shifted() });
    const statuses: number[] = [];
    spyOnParts(async (real) => {
      const response = await real();
      statuses.push(response.status);
      return response;
    });
    const session = await resume(second.url, place);
    const { kinds, state } = watch(session, roomContent());
    expect([kinds.hash, kinds.bosses[state.boss.kind]?.id]).toEqual([roomContent().hash, "busy"]);
    expect(statuses).toEqual([200, 200, 200]);
  });

  it("a result that outlives its run's picture comes with the boss that it names", async () => {
    const content = roomContent([{ runs: { short: { levels: [{ kind: "boss", boss: "paper" }] } } }]);
    const first = await startStoring({ content });
    const { place, room, messages } = await first.fight({ mode: "short" });
    hold(room, FIRE_NORTH);
    await until(() => messages.result?.[0]);
    const second = await startStoring({ data: await first.crash(), content });
    const { result, kinds, state } = watch(await resume(second.url, place), content);
    expect([result?.result.bossesKilled, idsOf(kinds.bosses), state.boss.kind]).toEqual([["paper"], ["paper"], -1]);
  });
});

describe("while a fetch is under way", () => {
  /** Holds every fetch of a part until `open` is called. */
  function holdFetches() {
    let isOpen = false;
    const fetched = spyOnParts((real) => until(() => isOpen).then(real));
    const open = () => {
      isOpen = true;
    };
    return { fetched, open };
  }

  it("a listener that throws at a held patch is reported, and the patches behind it keep their order", async () => {
    const { server, client } = await start({ dev: true });
    const session = await client({}).quickPlay({ boss: "busy" });
    onTestFinished(() => session.leave());
    await session.ready();
    await until(() => session.state.tick > 0);
    const { open } = holdFetches();
    server.service.content = shifted();
    await until(() => session.isLoading && hostOf(session).state.run === 2 && hostOf(session).state.tick > 10);
    const [mistake, reported, ticks] = [new Error("A game's mistake."), [] as unknown[], [] as number[]];
    process.setUncaughtExceptionCaptureCallback((error) => reported.push(error));
    onTestFinished(() => process.setUncaughtExceptionCaptureCallback(null));
    session.on("change", () => {
      if (ticks.push(session.state.tick) === 1) throw mistake;
    });
    open();
    await until(() => session.state.tick > 20);
    expect(ticks).toEqual(expect.arrayContaining([4, 6, 8].map((later) => (ticks[1] ?? 0) + later)));
    expect([reported, ticks]).toEqual([[mistake], ticks.toSorted((a, b) => a - b)]);
  });

  /** A spectator is cut off in the lobby, and is on the way back once a boss that it never saw has died. */
  async function missRun() {
    const { server, content, client } = await start();
    const link = await startLink(server.url);
    const player = watch(await client({}).createParty({ boss: "dummy" }), content);
    const away = await new BossroomClient(link.url, NEEDED).spectate({ code: player.state.lobby.code });
    onTestFinished(() => away.leave());
    const bossesAtResult: string[][] = [];
    away.on("result", () => bossesAtResult.push(idsOf(away.kinds.bosses)));
    const real = globalThis.fetch;
    vi.spyOn(globalThis, "fetch").mockImplementation((...request) =>
      until(() => player.result).then(() => real(...request)),
    );
    link.cut();
    await player.chooseFight({ mode: "boss", boss: "paper" });
    holdControls(player, FIRE_NORTH);
    await player.ready();
    await until(() => player.result);
    return { away, bossesAtResult };
  }

  it("a new socket's result waits for the kinds that it names", async () => {
    const { bossesAtResult } = await missRun();
    await until(() => bossesAtResult.length > 0);
    expect(bossesAtResult).toEqual([["paper"]]);
  });

  it.each(["a reload", "a new socket"])("loadCatalogue gives the whole of what %s is about to show", async (cause) => {
    const { server } = await start();
    const link = await startLink(server.url);
    const session = await new BossroomClient(link.url, NEEDED).createParty({ boss: "busy" });
    onTestFinished(() => session.leave());
    const { fetched, open } = holdFetches();
    const next = cause === "a reload" ? roomContent(wordyModes) : shifted();
    if (cause === "a new socket") link.cut();
    server.service.content = next;
    await until(() => fetched.length > 0);
    const loading = session.loadCatalogue();
    open();
    expect(await loading).toEqual(parseCatalogue(catalogueData(next)));
  });
});

describe("when HTTP fails", () => {
  const stall = (_real: unknown, request?: RequestInit) =>
    new Promise<Response>((_, reject) => request?.signal?.addEventListener("abort", reject));
  const large = () => roomContent([wordyEnemies(8, "勇者é".repeat(1300))]);

  it.each([
    ["as on a process with other content", async () => Response.json({ code: 404 }, { status: 404 })],
    ["with someone's page in its place", async () => new Response("<html>")],
    ["with someone's JSON in its place", async () => Response.json({ error: "Log in first." })],
    ["for want of a network", () => Promise.reject(new TypeError("fetch failed"))],
    ["by never answering", stall],
  ])("%s, the room is asked", async (_how, answer) => {
    const { content, client } = await start({ content: large() });
    spyOnParts(answer);
    const session = watch(await client({}).quickPlay(), content);
    expect(session.kinds).toEqual(parseCatalogue(catalogueData(content)));
  });

  it("and the content is reloaded meanwhile, the join goes on with the new one", async () => {
    const { server, client } = await start();
    const next = shifted();
    spyOnParts(async (real) => {
      server.service.content = next;
      await until(() => [...server.service.rooms].every(({ party }) => party.content === next));
      return real();
    });
    const session = watch(await client().quickPlay({ boss: "busy" }), next);
    expect([session.kinds.hash, session.seat, session.state.seats.size]).toEqual([next.hash, 1, 1]);
  });

  it("and the room declines too, the join is refused in words, and a fight is left with them", async () => {
    const { server, client } = await start();
    const playing = await client({}).createParty();
    const closures = record(playing, "closed");
    vi.spyOn(Parts.prototype, "find").mockReturnValue(undefined);
    await expect(client().quickPlay()).rejects.toMatchObject({
      reason: "unavailable",
      message: expect.stringContaining("could not be fetched"),
    });
    server.service.content = shifted();
    await until(() => closures.length > 0);
    expect(closures).toEqual([{ reason: "lost", message: expect.stringContaining("could not be fetched") }]);
    expect(() => playing.frame(0)).not.toThrow();
    await until(() => server.service.rooms.size === 0);
  });
});
