import { expect, onTestFinished, vi } from "vitest";
import type { ClientOptions, Controls, Session } from "../../src/client/index.ts";
import { until } from "../support/server.ts";
import type { Package } from "./packages.ts";

/** The bosses of the rooms' test pack sit north of the party. */
export const FIRE_NORTH = { fire: true, aim: -Math.PI / 2 };

/** That package's `bossroom/client`. */
export function clientOf(bossroom: Package, url: string, options: ClientOptions = {}) {
  const { BossroomClient } = bossroom.load("bossroom/client");
  return new BossroomClient(url, options);
}

/** Draws frames as a game does, until the test ends. Change `controls` to steer. */
export async function play(joining: Promise<Session | undefined>, controls: Partial<Controls> = {}) {
  const session = (await joining) ?? expect.unreachable("There was no seat to go back to.");
  const draw = () => session.frame(performance.now(), player.controls);
  const player = { session, controls, draw, ship: () => session.state.ships.get(`${session.seat}`) };
  const timer = setInterval(draw, 1000 / 30);
  onTestFinished(() => {
    clearInterval(timer);
    // Not awaited, since a socket that is already dead never answers.
    void session.leave();
  });
  return player;
}

export type Player = Awaited<ReturnType<typeof play>>;

export async function startRun(...players: Player[]) {
  const runs = players.map(({ session }) => session.state.run);
  for (const { session } of players) expect(await session.ready()).toBeUndefined();
  await until(() => players.every(({ session }, index) => session.state.run !== runs[index]));
}

/** Shows that the server takes this player's inputs, and that they see what comes of it. */
export async function expectToSteer(player: Player) {
  const { x } = await until(player.ship);
  player.controls = { moveX: 1 };
  await until(() => Number(player.ship()?.x) > x + 50);
  player.controls = {};
  await until(() => player.ship()?.vx === 0);
}

/** A decoder that meets something unknown only says so on the console, and goes on. Gives what it has said so far. */
export function watchWarnings() {
  const spies = (["warn", "error"] as const).map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  return () => [...new Set(spies.flatMap((spy) => spy.mock.calls.map(([message]) => String(message))))].slice(0, 5);
}
