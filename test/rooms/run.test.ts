import { matchMaker } from "@colyseus/core";
import { expect, it } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { FIRE_NORTH, hold, roomContent, startTestServer, until } from "../support/server.ts";

it("a client sees a normal run's arenas seal and fall at levels 3 and 5, where the party is", async () => {
  const kinds = (await loadContent()).runs.get("normal")?.levels.map(({ kind }) => kind) ?? [];
  const terrain = { rocks: 300, floaters: 20 };
  const levels = kinds.map((kind) =>
    kind.endsWith("boss") ? { kind, boss: "paper" } : { kind, duration: 0.7, terrain },
  );
  const server = await startTestServer({
    content: roomContent([{ runs: { normal: { levels } }, rules: { victoryPause: 0.3 } }]),
  });
  // The seed places the rocks, one of which could otherwise stand in the ship's way.
  const { roomId } = await matchMaker.createRoom("boss", { plan: { mode: "normal", seed: "clear" } });
  const { room, ship, messages } = await server.join((sdk) => sdk.joinById(roomId));
  const controls = hold(room, {});

  const seen: string[] = [];
  const arenas: { offset: number; x: number; obstaclesInside: number; obstacles: number }[] = [];
  room.onStateChange(({ arena, level, terrain: obstacles }) => {
    const isSealed = arena.state === "locked";
    Object.assign(controls, FIRE_NORTH, { fire: isSealed, moveX: isSealed ? 0 : 1 });
    const now = `${level.number} ${level.kind} ${arena.walls.length} walls`;
    if (level.number === 0 || now === seen.at(-1)) return;
    seen.push(now);
    if (!isSealed) return;
    const inside = [...obstacles.values()].filter(
      ({ x, y }) => Math.max(Math.abs(x - arena.x), Math.abs(y - arena.y)) <= 1540,
    );
    arenas.push({
      offset: Math.abs((ship()?.x ?? 0) - arena.x),
      x: arena.x,
      obstaclesInside: inside.length,
      obstacles: obstacles.size,
    });
  });
  room.send("ready");
  await until(() => room.state.phase === "victory" && messages.result?.length);

  expect(seen).toEqual([
    "1 normal 0 walls",
    "2 normal 0 walls",
    "3 mini_boss 4 walls",
    "3 mini_boss 0 walls",
    "4 hard 0 walls",
    "5 boss 4 walls",
    "5 boss 0 walls",
  ]);
  for (const { offset, x, obstaclesInside, obstacles } of arenas) {
    expect(x).toBeGreaterThan(50);
    expect(offset).toBeLessThan(20);
    expect(obstaclesInside).toBe(0);
    expect(obstacles).toBeGreaterThan(200);
  }
  expect(messages.result).toMatchObject([{ result: { levelReached: 5, bossesKilled: ["paper", "paper"] } }]);
});
