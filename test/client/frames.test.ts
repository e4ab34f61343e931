import { describe, expect, it } from "vitest";
import { distance } from "../../src/motion/index.ts";
import { FIRE_NORTH, roomContent, until } from "../support/server.ts";
import { hostOf, screenOf, startClient, startFight, trueShip } from "./play.ts";

async function startAlone() {
  const session = await startFight((await startClient()).client);
  return { session, ...screenOf(session) };
}

describe("the own ship", () => {
  it("moves before the server has heard, to just where the server then puts it", async () => {
    const { session, ship, press, frame, confirmed } = await startAlone();
    const start = ship();
    press(3, { moveX: 1 });
    press(4, { moveY: -1, dash: true });
    const predicted = ship();
    expect(distance(start, predicted)).toBeGreaterThan(100);
    expect(session.state.ships.get("1")).toMatchObject({ x: start.x, y: start.y });
    expect(frame().tick).toBeCloseTo(session.state.tick + session.stats.inputsInFlight - 0.5);

    const [shown, told] = await confirmed(
      () => [ship(), session.state.ships.get("1")?.toJSON() ?? expect.unreachable()] as const,
    );
    // Half a tick's dash behind the server's, which is also no lurch on a link that is faster than a tick.
    expect(distance(shown, predicted)).toBeLessThan(0.5);
    expect(distance(told, predicted)).toBeCloseTo(15, 0);
  });

  it("is shown as dashing for just the steps in which nothing can hit it", async () => {
    const { ship, press } = await startAlone();
    const dashing = Array.from({ length: 8 }, (_, tick) => {
      press(1, { dash: tick === 0 });
      return ship().dashing;
    });
    expect(dashing).toEqual([true, true, true, true, true, true, false, false]);
  });

  it("glides to where the server says it is, and reports how far that was", async () => {
    const { session, ship, frame, confirmed } = await startAlone();
    // With the first input still on its way, the ship would be drawn part of the way through a step of the shove.
    await confirmed();
    const { x } = ship();
    let largestError = 0;
    session.on("change", () => {
      largestError = Math.max(largestError, session.stats.predictionError);
    });
    trueShip(session).vx = 900;
    await until(() => (session.state.ships.get("1")?.x ?? x) > x && session.state.ships.get("1")?.vx === 0);
    const trueX = trueShip(session).x;
    expect(largestError).toBeGreaterThan(20);
    expect(ship().x).toBeCloseTo(x);
    frame(2);
    expect((ship().x - x) / (trueX - x)).toBeCloseTo(0.5, 1);
    frame(60);
    expect(ship().x).toBeCloseTo(trueX);
  });

  it("jumps when the server has moved it further than 250", async () => {
    const { session, ship } = await startAlone();
    const to = { x: ship().x + 260, y: ship().y };
    hostOf(session).runs.current?.simulation.world.physics.teleport(trueShip(session), to);
    await until(() => session.state.ships.get("1")?.x === to.x);
    expect(ship().x).toBeCloseTo(to.x);
  });

  it("shows its shot at once, and only once when the server confirms it", async () => {
    const { frame, press, confirmed } = await startAlone();
    press(1, { fire: true, aim: Math.PI / 2 });
    press(2, {});
    const { bullets } = frame();
    expect(bullets).toMatchObject([{ volley: "", seat: 1 }]);
    const after = await confirmed(() => frame().bullets);
    expect(after).toMatchObject([{ volley: expect.stringMatching(/\d/), seat: 1 }]);
    expect(after[0]?.x).toBeCloseTo(bullets[0]?.x ?? Number.NaN);
  });

  it("keeps a tap that falls between two ticks, for one input", async () => {
    const { session, frame, press, confirmed } = await startAlone();
    frame(0.1, { ...FIRE_NORTH, dash: true });
    frame(0.1);
    press(8, {});
    await confirmed();
    const { dashEndTick, fireReadyTick } = trueShip(session);
    // A dash and the gun's cooldown both last six ticks, so a second shot would have moved the one past the other.
    expect(dashEndTick).toBeGreaterThan(0);
    expect(fireReadyTick).toBe(dashEndTick);
  });

  it.each([0.5, 600])("sends one input after a pause of %d seconds, not all that it missed", async (seconds) => {
    const { session, frame, confirmed } = await startAlone();
    await confirmed();
    const scene = frame(30 * seconds, { moveX: 1 });
    expect(session.stats.inputsInFlight).toBe(1);
    expect(scene.tick).toBeCloseTo(session.state.tick);
  });

  it("stops running ahead when a second of inputs has gone unanswered", async () => {
    const { session, frame, press } = await startAlone();
    press(100, { moveX: 1 });
    expect([session.stats.inputsInFlight, session.room.input().pendingCount]).toEqual([30, 30]);
    expect(frame().tick).toBe(session.state.tick + 30);
  });
});

describe("everything else", () => {
  it("another ship does not jump at a patch, for a player or for a spectator", async () => {
    const { client } = await startClient();
    const mover = await startFight(client);
    const viewers = await Promise.all([client.quickPlay(), client.spectate()]);
    await until(() => viewers.every(({ state }) => state.ships.size === 2));
    const screens = viewers.map(screenOf);
    const { x } = screens.map(({ ship }) => ship(1))[0] ?? expect.unreachable();
    screenOf(mover).press(6, { moveX: 1 });
    await until(() =>
      viewers.every(({ state }) => (state.ships.get("1")?.x ?? x) > x && state.ships.get("1")?.vx === 0),
    );
    for (const { ship, frame } of screens) {
      expect(ship(1).x).toBeCloseTo(x);
      frame(60);
      expect(ship(1).x).toBeCloseTo(trueShip(mover).x);
    }
  });

  it("a spectator's clock runs on between patches, but not far past the last", async () => {
    const { client } = await startClient();
    const player = await startFight(client);
    const watcher = await client.spectate();
    const { frame } = screenOf(watcher);
    const ticks = [frame().tick, frame(0.5).tick, frame(0.5).tick];
    expect(ticks).toEqual([...new Set(ticks)].sort((a, b) => a - b));
    expect(frame(300).tick).toBe(watcher.state.tick + 8);
    expect(hostOf(player).inputs.get(watcher.room.sessionId).size).toBe(0);
  });

  it("each drawable thing comes with its definition's meta", async () => {
    const meta = (sprite: string) => ({ meta: { sprite } });
    const bullet = { speed: 1, life: 60 };
    const content = roomContent([
      {
        ships: { scout: { weapon: "painted", ...meta("ship") } },
        weapons: { painted: { cooldown: 1, bullet: { ...bullet, ...meta("shot") }, ...meta("weapon") } },
        affixes: { armored: meta("affix"), summoner: { minion: "orb" } },
        cues: { announce: meta("cue") },
      },
      {
        boss: {
          id: "gallery",
          ...meta("boss"),
          bodies: { core: { health: 100, affixes: ["armored"], ...meta("body") } },
          abilities: {
            ring: { pattern: "radial_burst", count: 1, bullet: { ...bullet, ...meta("bullet") } },
            ray: { pattern: "beam", telegraph: 60, sustain: 1, ...meta("beam") },
            mark: { pattern: "zone", telegraph: 60, ...meta("zone") },
          },
          phases: {
            only: {
              timeline: [
                { announce: "Look" },
                ...["ring", "ray", "mark"].map((cast) => ({ cast, wait: false })),
                { wait: 60 },
              ],
            },
          },
        },
      },
    ]);
    const session = await startFight((await startClient({ content })).client, { boss: "gallery" });
    await until(() => session.state.volleys.size > 0);
    const { press, frame } = screenOf(session);
    press(2, { fire: true });
    const { ships, enemies, bullets, beams, zones, cues, boss } = frame();
    const kinds = [
      ...ships.flatMap(({ kind, weapon }) => [kind, weapon]),
      ...enemies.flatMap(({ kind, affixes }) => [kind, ...affixes]),
      ...[...bullets, ...cues].map(({ kind }) => kind),
      ...[...beams, ...zones].map(({ mechanic }) => mechanic),
      boss?.kind,
    ];
    expect(kinds.map((kind) => kind?.meta.sprite).join(" ")).toBe(
      "ship weapon body affix bullet shot cue beam zone boss",
    );
  });
});
