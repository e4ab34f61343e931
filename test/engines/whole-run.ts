import { expect, onTestFinished, vi } from "vitest";
import { ENGINES } from "../../scripts/engines.ts";
import { Pilot } from "../../src/bots/index.ts";
import { BossroomClient, type Controls, type Session } from "../../src/client/index.ts";
import { mintTicket } from "../../src/server/index.ts";
import type { Content } from "../../src/sim/index.ts";
import { quantile } from "../../src/statistics.ts";
import { predictShip, sceneAt } from "../../src/view/index.ts";
import { record, startLink, TICK_MS } from "../client/play.ts";
import { ADMIN_KEY, TICKET_SECRET, visit } from "../support/process.ts";
import { startTestServer } from "../support/server.ts";
import { type Game, startGame } from "./game.ts";

export const RUN_TIMEOUT_MS = 600_000;
/** It rolls no gravity well. No client foresees a pull, so a few seconds in one are more than 1% of a run's patches. */
const SEED = "seed-1";
const ROUND_TRIP_MS = 150;
/** So that the run is won, and so played to its end, whatever the pilots' luck. */
const LOADOUT = { modifiers: { hull: 30, damage: 3 } };
const EVENTS = ["levelStarted", "arenaSealed", "wallsDown", "phaseChanged", "eliteSpawned", "death", "offer"] as const;

/** JavaScript, Godot and .NET fly these ships, in one room and through one slow link, from the lobby to the result. */
export async function expectWholeRun(content: Content, mode: string, ships: string[]) {
  const server = await startTestServer({ content, ticketSecret: TICKET_SECRET, adminKey: ADMIN_KEY, maxLoad: 0 });
  const roomId = await visit(server.url).order({ mode, seed: SEED });
  const link = await startLink(server.url);
  link.setRoundTrip(ROUND_TRIP_MS);
  const ticketOf = (userId: string, ship?: string) =>
    mintTicket({ userId, name: userId, ship, loadout: LOADOUT }, { secret: TICKET_SECRET, expiresInSeconds: 600 });

  const session = await new BossroomClient(link.url, { ticket: await ticketOf("javascript", ships[0]) }).joinRoom(
    roomId,
  );
  onTestFinished(() => session.leave());
  const heard = Object.fromEntries(EVENTS.map((name) => [name, record(session, name)]));
  const ownCorrections: number[] = [];
  session.on("change", () => void (isFlying(session.stats) && ownCorrections.push(session.stats.predictionError)));
  const games = new Map<number, Game>();
  for (const [index, engine] of ENGINES.entries()) {
    const game = await startGame(engine, link.url, { ticket: await ticketOf(engine, ships[index + 1]) });
    await game.client("joinRoom", roomId);
    games.set(await game.get("seat"), game);
  }

  steerAll(session, games);
  await Promise.all([session.ready(), ...Array.from(games.values(), (game) => game.session("ready"))]);
  const { result } = await vi.waitUntil(() => session.result, { timeout: RUN_TIMEOUT_MS, interval: 100 });
  expect(result.outcome).toBe("victory");
  expect(heard.levelStarted).toHaveLength(session.kinds.modes.find(({ id }) => id === mode)?.levels.length ?? 0);

  const p99: Record<string, number> = { javascript: quantile(ownCorrections, 0.99, "nearestRank") };
  for (const [index, game] of [...games.values()].entries()) {
    const engine = ENGINES[index] as string;
    const [notice] = await game.waitFor(() => game.events("result").length > 0 && game.events("result"));
    expect(notice?.result).toEqual(result);
    expect(result.players[notice?.playerIndex as number]).toMatchObject({ userId: engine, ship: ships[index + 1] });
    expect(result.players[notice?.playerIndex as number]?.damageDealt).toBeGreaterThan(0);
    expect([game.events("status"), game.events("error")], engine).toEqual([[], []]);
    for (const name of EVENTS) expect(game.events(name), `${engine}'s ${name}`).toHaveLength(heard[name]?.length ?? 0);

    const flown = game.changes.filter(isFlying);
    const delays = flown.map(({ inputsInFlight }) => inputsInFlight);
    const corrections = flown.map(({ predictionError }) => predictionError);
    expect(flown.length).toBeGreaterThan(1000);
    // Four inputs on their way are 133 ms: it really did predict across the link.
    expect(quantile(delays, 0.5, "nearestRank")).toBeGreaterThanOrEqual(4);
    p99[engine] = quantile(corrections, 0.99, "nearestRank");
  }
  console.log(`Corrections at p99 in ${mode}, over ${ownCorrections.length} patches:`, p99);
  for (const engine of ENGINES) expect(p99[engine], engine).toBeLessThan(2);
}

function isFlying({ inputsInFlight }: { inputsInFlight: number }) {
  return inputsInFlight > 0;
}

/** The bots' pilot is TypeScript, so it flies each game's ship from here, by the JavaScript client's state. */
function steerAll(session: Session, games: Map<number, Game>) {
  const ownPilot = new Pilot("competent", "javascript");
  const drivers = Array.from(games, ([seat, game]) => driverOf(session, seat, game));
  let controls: Partial<Controls> = {};
  const timer = setInterval(() => {
    controls = ownPilot.decide(session.frame(performance.now(), controls), session.seat ?? 0);
    for (const drive of drivers) drive();
  }, TICK_MS);
  onTestFinished(() => clearInterval(timer));
  session.on("offer", ({ seat, upgrades }) => {
    const id = upgrades[0]?.id ?? "";
    void (games.get(seat)?.session("chooseUpgrade", id) ?? session.chooseUpgrade(id));
  });
}

/** Call it once a tick. The pilot sees the ship where the game shows it, which is ahead by its inputs in flight. */
function driverOf(session: Session, seat: number, game: Game) {
  const pilot = new Pilot("competent", `seat ${seat}`);
  const sent: Controls[] = [];
  return () => {
    const { state } = session;
    const own = predictShip(state, seat, sent.slice(-1 - (game.changes.at(-1)?.inputsInFlight ?? 0)));
    if (!own) return;
    const controls = pilot.decide(sceneAt(state, own.tick, { own }), seat);
    sent.push(controls);
    game.hold(controls);
  };
}
