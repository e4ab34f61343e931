import { expect, it } from "vitest";
import { FIRE_NORTH, roomContent, until } from "../support/server.ts";
import { holdControls, hostOf, record, startClient, startFight } from "./play.ts";

const content = roomContent([
  { rules: { victoryPause: 0.1, revive: { duration: 0.2, radius: 1000 } } },
  { ships: { hauler: { weapon: "gun", role: "tank", hull: 300, shield: 20 } } },
  { boss: { id: "tissue", bodies: { core: { health: 20, radius: 200, at: { y: -300 } } } } },
  {
    boss: {
      id: "twins",
      bodies: {
        far: { health: 20, healthPool: "both", at: { x: 600, y: -300 } },
        near: { health: 20, healthPool: "both", radius: 200, at: { y: -300 } },
      },
    },
  },
  {
    boss: {
      id: "show",
      bodies: { core: { health: 1e6, affixes: ["armored"] } },
      abilities: { smite: { pattern: "strike", damage: 1000, target: { role: "tank" } } },
      phases: {
        calm: { until: [{ after: 0.2, next: "angry" }] },
        angry: { name: "Fury", timeline: [{ announce: "Kneel" }, { cast: "smite" }, { wait: 600 }] },
      },
      waves: [{ phase: "angry", enemy: "orb_legendary", elite: true }],
    },
  },
]);

it("tells of a run from its start to its result, and again for a second run in the same room", async () => {
  const session = await (await startClient({ content })).client.quickPlay({ boss: "tissue" });
  const story: unknown[][] = [];
  for (const name of ["runStarted", "levelStarted", "arenaSealed", "hit", "death", "wallsDown"] as const) {
    session.on(name, (event: unknown) => void story.push([name, event]));
  }
  const results = record(session, "result");
  const resultsAtStart: unknown[] = [];
  session.on("runStarted", () => resultsAtStart.push(session.result));
  holdControls(session, FIRE_NORTH);

  for (const run of [1, 2]) {
    await session.ready();
    await until(() => results.length === run && story.at(-1)?.[0] === "wallsDown");
    const centre = { x: session.state.arena.x, y: session.state.arena.y };
    expect(story.splice(0)).toMatchObject([
      ["runStarted", { run }],
      ["levelStarted", { number: 1, kind: "boss" }],
      ["arenaSealed", centre],
      ["hit", { target: "enemy", amount: 10 }],
      ["hit", { target: "enemy", amount: 10 }],
      ["death", { isBoss: true, hp: 0 }],
      ["wallsDown", centre],
    ]);
    expect(session.result).toBe(results.at(-1));
    expect(session.result?.result).toMatchObject({ outcome: "victory", players: [{ damageDealt: 20 }] });
  }
  expect(resultsAtStart).toEqual([undefined, undefined]);
});

it("tells of phases, cues, elites, casts, and of a ship that is hit, downed and revived", async () => {
  const { client } = await startClient({ content });
  const session = await client.quickPlay({ boss: "show" });
  await session.addBot({ ship: "hauler" });
  const [phases, cues, elites] = [
    record(session, "phaseChanged"),
    record(session, "cue"),
    record(session, "eliteSpawned"),
  ];
  const [casts, hits] = [record(session, "cast"), record(session, "hit")];
  const [downs, revivals] = [record(session, "downed"), record(session, "revived")];
  await session.ready();
  await until(() => revivals.length > 0);
  expect(phases).toMatchObject([{ phase: "calm" }, { phase: "angry", name: "Fury" }]);
  expect(cues).toMatchObject([{ text: "Kneel", kind: { id: "announce" } }]);
  expect(elites).toMatchObject([{ kind: { id: "orb" }, rarity: "legendary" }]);
  expect(casts).toMatchObject([{ enemy: { isBoss: true }, ability: { cause: "ability:show.smite" } }]);
  expect(hits.filter(({ target }) => target === "ship")).toMatchObject([{ id: 2, amount: 320 }]);
  expect([downs, revivals]).toEqual([[{ seat: 2 }], [{ seat: 2 }]]);
});

it("tells someone who joins mid-fight of the arena that is already up", async () => {
  const { client } = await startClient();
  await startFight(client);
  const sealings = record(await client.spectate(), "arenaSealed");
  await until(() => sealings.length > 0);
  expect(sealings).toHaveLength(1);
});

it("tells once why a session closed", async () => {
  const { server, client } = await startClient();
  const sessions = [await client.quickPlay(), await client.quickPlay(), await client.quickPlay()] as const;
  const closures = sessions.map((session) => record(session, "closed"));
  const statuses = sessions.map((session) => record(session, "status"));
  await sessions[0].leave();
  hostOf(sessions[1]).kick({ seat: "2" }, "Be nice.");
  await server.close();
  await until(() => sessions.every(({ status }) => status === "closed"));
  expect(closures).toMatchObject([
    [{ reason: "left" }],
    [{ reason: "kicked", message: "Be nice." }],
    [{ reason: "shutdown" }],
  ]);
  expect(statuses).toEqual([["closed"], ["closed"], ["closed"]]);
});

it("tells once of a hit on bodies that have one health, and of each one's death", async () => {
  const session = await (await startClient({ content })).client.quickPlay({ boss: "twins" });
  const [hits, deaths] = [record(session, "hit"), record(session, "death")];
  holdControls(session, FIRE_NORTH);
  await session.ready();
  await until(() => deaths.length === 2);
  const [first, second] = deaths;
  expect([first?.sharesHealthWith, second?.sharesHealthWith]).toEqual([undefined, first?.id]);
  expect(hits).toMatchObject([
    { id: first?.id, amount: 10 },
    { id: first?.id, amount: 10 },
  ]);
});
