import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect, inject, onTestFinished } from "vitest";
import { ENGINE_ENV, type Engine } from "../../scripts/engines.ts";
import type { Controls } from "../../src/client/index.ts";
import type { BossRoomState } from "../../src/schema/index.ts";
import { startProcess } from "../support/process.ts";

export type Game = Awaited<ReturnType<typeof startGame>>;

/** What a game tells of each patch. */
export interface Change extends Pick<BossRoomState, "tick" | "run" | "phase"> {
  predictionError: number;
  inputsInFlight: number;
}

/** A real engine's process, which draws 60 frames a second and calls its client by the names that JavaScript's has. */
export async function startGame(engine: Engine, url: string, options: object = {}) {
  const listener = createServer({ noDelay: true }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const [program, ...args] = inject("engines")[engine].program;
  const port = String((listener.address() as AddressInfo).port);
  const child = startProcess(program, [...args, "remote", port], { env: ENGINE_ENV });
  const crashed = child.exited.then((code) =>
    expect.unreachable(`${engine} exited with ${code}:\n${child.output.stderr}`),
  );
  crashed.catch(() => {});
  const [socket] = (await Promise.race([once(listener, "connection"), crashed]).finally(() => listener.close())) as [
    Socket,
  ];
  socket.on("error", () => {});

  const heard: Record<string, never[]> = {};
  /** Every event of this name so far. The list goes on growing. */
  const events = <Event = Record<string, unknown>>(name: string): Event[] => (heard[name] ??= []);
  const waiting = new Map<number, (answer: { value: never; error?: object }) => void>();
  createInterface(socket)
    .on("error", () => {})
    .on("line", (line) => {
      const { id, event, ...answer } = JSON.parse(line);
      if (event) events(event).push(answer.value);
      else waiting.get(id)?.(answer);
    });
  const tell = (order: object) => void socket.write(`${JSON.stringify(order)}\n`);
  const ask = async (order: object) => {
    const id = waiting.size;
    const answer = new Promise<{ value: never; error?: object }>((resolve) => waiting.set(id, resolve));
    tell({ id, ...order });
    const { value, error } = await Promise.race([answer, crashed]);
    if (error) throw Object.assign(new Error(), error);
    return value as ReturnType<typeof JSON.parse>;
  };

  let isKilled = false;
  onTestFinished(async () => {
    socket.end();
    if (!isKilled) expect([await child.exited, child.output.stderr]).toEqual([0, ""]);
  });
  const newClient = (...args: [url: string, options?: object]) => ask({ on: "new", args });
  await newClient(url, options);

  const changes = events<Change>("change");
  return {
    events,
    changes,
    waitFor: child.waitFor,
    newClient,
    /** It rejects as `BossroomClient` does. A join gives true in place of its session. */
    client: (call: string, ...args: unknown[]) => ask({ on: "client", call, args }),
    session: (call: string, ...args: unknown[]) => ask({ on: "session", call, args }),
    /** One of the session's properties, or the latest `scene`, as the conformance kit writes it. */
    get: (member: string) => ask({ on: "session", get: member }),
    hold: (controls: Partial<Controls>) => tell({ controls }),
    /** Stops the whole process for a time, as a phone does with a game that is not in front. */
    freeze: async (ms: number) => {
      child.signal("SIGSTOP");
      await setTimeout(ms);
      child.signal("SIGCONT");
    },
    kill: () => {
      isKilled = true;
      return child.stop("SIGKILL");
    },
  };
}

/** In a party of its own, some way into a fight. */
export async function startFight(engine: Engine, url: string, play: object = {}, options: object = {}) {
  const game = await startGame(engine, url, options);
  await game.client("createParty", play);
  expect(await game.session("ready")).toBeNull();
  await game.waitFor(() => (game.changes.at(-1)?.tick ?? 0) >= 30);
  return game;
}

/** Fails unless the game's inputs reach its ship: it flies east, and then west. */
export async function expectToSteer(game: Game) {
  const seat = await game.get("seat");
  for (const moveX of [1, -1]) {
    game.hold({ moveX });
    await game.waitFor(async () => (await game.get("state")).ships[seat]?.vx * moveX > 100);
  }
  game.hold({});
}

/** Fails unless `mishap` drops the game's link, and it then flies the same ship in the same run. */
export async function expectBack(game: Game, mishap: () => unknown) {
  const placeOf = async () => [await game.get("roomId"), await game.get("seat"), (await game.get("state")).run];
  const place = await placeOf();
  await mishap();
  await game.waitFor(() => game.events("status").length >= 2);
  expect(game.events("status").splice(0)).toEqual(["reconnecting", "connected"]);
  expect(await placeOf()).toEqual(place);
  await expectToSteer(game);
}
