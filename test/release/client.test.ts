import { beforeEach, describe, expect, it } from "vitest";
import { until } from "../support/server.ts";
import { startLink } from "./link.ts";
import { RELEASES, WORKING_COPY } from "./packages.ts";
import { clientOf, expectToSteer, play, startRun, watchWarnings } from "./player.ts";
import { heroPackFlags, roomPackFlags, serve } from "./server.ts";

function memoryStorage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

const core = { health: 1e6, at: { y: -300 } };
/** Its rules stay on the server, and all that they make is an ordinary attack, body or cue. */
const SCRIPTED = {
  id: "scripted",
  arena: { radius: 900, closing: 0.2 },
  bodies: { core: { ...core, guard: "amount < 1", turnRate: 90 } },
  meters: { heat: { max: 3 } },
  variables: { mark: "body" },
  statuses: { dazed: { duration: 0.5, disables: ["move"] } },
  abilities: {
    seeker: { pattern: "aimed_volley", count: 1, bullet: { speed: 100, life: 9, homing: 180 } },
    ricochet: { pattern: "radial_burst", count: 6, bullet: { speed: 1500, bounces: 2 } },
    puddle: {
      pattern: "zone",
      radius: 50,
      linger: 60,
      triggers: [{ when: { every: 0.2 }, do: [{ resize: "zone", by: 5 }] }],
    },
  },
  triggers: [
    { when: { every: 2 }, do: [{ cast: "seeker", angle: -90 }] },
    { when: "damaged", of: "boss", do: [{ add: "heat" }, { remember: { mark: "source" } }, { status: "dazed" }] },
    {
      when: { becomes: "fight.meters.heat >= 3" },
      do: [
        { cue: "marked", at: "mark", for: 60 },
        { spawn: { enemy: "orb" } },
        { attach: "adds", to: "core", gap: 90 },
        { arena: 0.8, over: 0.5 },
        { cast: "puddle" },
        { cast: "ricochet" },
      ],
    },
  ],
};
const METERED = { id: "metered", bodies: { core }, meters: { heat: { max: 3, shown: true } } };

describe.each(RELEASES)("the client of $name, on the new server", (release) => {
  beforeEach(() => {
    const warnings = watchWarnings();
    return () => expect(warnings()).toEqual([]);
  });

  it("finds others by quick play in the built-in game, and draws the fight", async () => {
    const client = clientOf(release, (await serve(WORKING_COPY)).url);
    expect((await client.catalogue()).bosses.map(({ id }) => id)).toContain("broodmother");
    const wish = { boss: "broodmother", bots: "competent" } as const;
    const ada = await play(client.quickPlay({ ...wish, name: "Ada" }));
    const bo = await play(client.quickPlay({ ...wish, name: "Bo" }));
    expect(bo.session.roomId).toBe(ada.session.roomId);

    await startRun(ada, bo);
    await expectToSteer(ada);
    await until(() => bo.draw().bullets.length > 0 && bo.draw().enemies.length > 1);
    expect(bo.draw().boss?.kind.id).toBe("broodmother");
    expect(bo.draw().ships).toHaveLength(4);
  });

  it("makes a party by code, is watched, wins, and plays again", async () => {
    const client = clientOf(release, (await serve(WORKING_COPY, roomPackFlags())).url);
    const ada = await play(client.createParty({ name: "Ada", boss: "paper" }));
    const { code } = ada.session.state.lobby;
    const bo = await play(client.joinParty(code, { name: "Bo" }));
    expect(await bo.session.chooseShip("hauler")).toBeUndefined();
    const spectator = await play(client.spectate({ code }));
    expect([ada, bo, spectator].map(({ session }) => session.seat)).toEqual([1, 2, undefined]);

    const heard = [ada, bo, spectator].map(({ session }) => {
      const results: { id: string }[] = [];
      session.on("result", ({ result }) => results.push(result));
      return results;
    });
    for (const runs of [1, 2]) {
      await startRun(ada, bo);
      const [{ x, y }, boss] = [await until(ada.ship), await until(() => [...ada.session.state.enemies.values()][0])];
      ada.controls = { fire: true, aim: Math.atan2(boss.y - y, boss.x - x) };
      await until(() => heard.every(({ length }) => length === runs) && spectator.draw().phase === "victory");
    }
    const players = [
      { name: "Ada", ship: "scout" },
      { name: "Bo", ship: "hauler" },
    ];
    const victory = { outcome: "victory", bossesKilled: ["paper"], players };
    for (const results of heard) expect(results).toMatchObject([victory, victory]);
    expect(new Set(heard.flat().map(({ id }) => id)).size).toBe(2);
  });

  it("plays a scripted boss that needs nothing new beside a new client, and is refused one that does", async () => {
    const { url } = await serve(WORKING_COPY, roomPackFlags([{ boss: SCRIPTED }, { boss: METERED }]));
    const [released, current] = [clientOf(release, url), clientOf(WORKING_COPY, url)];
    const ada = await play(released.quickPlay({ boss: "scripted" }));
    const bo = await play(current.quickPlay({ boss: "scripted" }));
    expect(bo.session.roomId).toBe(ada.session.roomId);
    await startRun(ada, bo);
    const [{ x, y }, boss] = [await until(ada.ship), await until(() => ada.draw().enemies[0])];
    ada.controls = { fire: true, aim: Math.atan2(boss.y - y, boss.x - x) };
    await until(() => ada.draw().cues.some(({ kind, on }) => kind.id === "marked" && on === 1));
    ada.controls = {};
    await until(() => ada.draw().zones.some(({ reach }) => reach > 60) && ada.draw().bounds.halfWidth === 720);
    // A seeker leaves northwards, so one that flies south has been followed through its turn.
    await until(() => ada.draw().bullets.some(({ kind, vy }) => kind.speed === 100 && vy > 0));
    await expectToSteer(ada);
    const bodiesOf = ({ draw }: typeof ada) => draw().enemies.map(({ id, kind }) => [id, kind.id]);
    expect(bodiesOf(ada)).toEqual(bodiesOf(bo));

    const refusal = { reason: "forbidden", message: expect.stringContaining('"metered" has a meter that is shown') };
    const { code } = (await play(current.createParty({ boss: "metered" }))).session.state.lobby;
    await expect(released.quickPlay({ boss: "metered" })).rejects.toMatchObject(refusal);
    await expect(released.joinParty(code)).rejects.toMatchObject(refusal);
    await expect(released.spectate({ code })).rejects.toMatchObject(refusal);
  });

  it("plays a built-in ship of a pack that has heroes beside a new client, and is refused a hero", async () => {
    const { url } = await serve(WORKING_COPY, heroPackFlags());
    const [released, current] = [clientOf(release, url), clientOf(WORKING_COPY, url)];
    expect((await released.catalogue()).ships.map(({ id }) => id)).toEqual(expect.arrayContaining(["lancer", "hero"]));
    const ada = await play(released.quickPlay({ mode: "parley", ship: "lancer" }));
    const bo = await play(current.quickPlay({ mode: "parley", ship: "mender" }), { aimDistance: 200, ally: 1 });
    expect(bo.session.roomId).toBe(ada.session.roomId);
    expect(await ada.session.chooseShip("hero")).toContain("Your game is too old");
    expect(await bo.session.chooseShip("hero")).toContain("Someone in this room");
    await startRun(ada, bo);
    expect(await bo.session.ping()).toBeUndefined();
    await expectToSteer(ada);
    ada.controls = { fire: true, ability1: true, ability2: true };
    await until(() => ada.draw().ships[0]?.abilities.every(({ ticksLeft }) => ticksLeft > 0) && ada.draw().bullets[0]);
    await expect(ada.session.room.request("emote")).rejects.toMatchObject({ reason: expect.stringContaining("emote") });
    expect(await bo.session.send("open")).toBeUndefined();
    expect((await until(() => ada.session.result)).result.outcome).toBe("victory");

    const refusal = { reason: "forbidden", message: expect.stringContaining("needs protocol 2") };
    const { code } = (await play(current.createParty({ ship: "hero" }))).session.state.lobby;
    await expect(released.quickPlay({ ship: "hero" })).rejects.toMatchObject(refusal);
    await expect(released.quickPlay({ mode: "trek" })).rejects.toMatchObject(refusal);
    await expect(released.joinParty(code)).rejects.toMatchObject(refusal);
  });

  it("gets its ship back after a cut link, and with resume()", async () => {
    const server = await serve(WORKING_COPY, roomPackFlags());
    const link = await startLink(server.port);
    const storage = memoryStorage();
    const ada = await play(clientOf(release, link.url, { storage }).createParty());
    await startRun(ada);
    await expectToSteer(ada);
    const { roomId, seat } = ada.session;
    const whereabouts = ({ session, ship }: typeof ada) => [session.roomId, session.seat, ship()?.x];

    const statuses: string[] = [];
    ada.session.on("status", (status) => statuses.push(status));
    const beforeCut = ada.ship()?.x;
    link.cut();
    await until(() => statuses.length >= 2);
    expect(statuses).toEqual(["reconnecting", "connected"]);
    expect(whereabouts(ada)).toEqual([roomId, seat, beforeCut]);
    await expectToSteer(ada);

    // A page that reloads loses its socket, and its old session does nothing about it.
    const beforeReload = ada.ship()?.x;
    ada.session.room.onLeave.clear();
    link.cut();
    const resumed = await play(clientOf(release, link.url, { storage }).resume());
    expect(whereabouts(resumed)).toEqual([roomId, seat, beforeReload]);
    await expectToSteer(resumed);
  });
});
