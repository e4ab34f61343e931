import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Scheduler } from "../../src/rooms/scheduler.ts";
import { hold, startTestServer, until } from "../support/server.ts";

describe("in made-up time", () => {
  let workMs = 0;
  beforeEach(() => {
    workMs = 0;
    vi.useFakeTimers({ toFake: ["setTimeout", "setImmediate", "Date"], now: 0 });
    vi.spyOn(performance, "now").mockImplementation(() => Date.now() + workMs);
  });
  afterEach(() => {
    // First, or a spy would put a fake timer back.
    vi.restoreAllMocks();
    vi.useRealTimers();
  });

  const roomCosting = (costMs: number) => ({
    step: vi.fn(() => {
      workMs += costMs;
    }),
  });

  it("steps every room 30 times a second from one timer, which stops with the last room", () => {
    const [scheduler, rooms] = [new Scheduler(), [roomCosting(0), roomCosting(0)]];
    for (const room of rooms) scheduler.add(room);
    expect(vi.getTimerCount()).toBe(1);
    vi.advanceTimersByTime(60_010);
    for (const room of rooms) expect(room.step).toHaveBeenCalledTimes(1800);
    for (const room of rooms) scheduler.delete(room);
    vi.advanceTimersByTime(100);
    expect([vi.getTimerCount(), rooms[0]?.step.mock.calls.length]).toEqual([0, 1800]);
  });

  it("gives the event loop a turn in a long round, and skips a room that went meanwhile", () => {
    const [scheduler, rooms] = [
      new Scheduler(),
      [roomCosting(1.5), roomCosting(1.5), roomCosting(1.5), roomCosting(1.5)],
    ];
    for (const room of rooms) scheduler.add(room);
    const counts = () => rooms.map(({ step }) => step.mock.calls.length);
    vi.spyOn(globalThis, "setImmediate").mockImplementationOnce((goOn) => {
      expect(counts()).toEqual([2, 2, 0, 0]);
      scheduler.delete(rooms[2] ?? expect.unreachable());
      return goOn() as never;
    });
    vi.advanceTimersByTime(70);
    expect(counts()).toEqual([2, 2, 0, 2]);
  });

  it("makes up for a short stall, but not for a long one", () => {
    const stepsAround = (stallMs: number) => {
      const [scheduler, room] = [new Scheduler(), roomCosting(0)];
      scheduler.add(room);
      workMs += stallMs;
      vi.advanceTimersByTime(1010);
      scheduler.delete(room);
      return room.step.mock.calls.length;
    };
    expect([stepsAround(0), stepsAround(130), stepsAround(60_000)]).toEqual([30, 34, 36]);
  });
});

it.each([-3600, 3600])("a fight goes on, and keeps its player, when the wall clock steps by %d s", async (seconds) => {
  const { room, ship, hosted } = await (await startTestServer()).fight();
  const now = Date.now.bind(Date);
  vi.spyOn(Date, "now").mockImplementation(() => now() + seconds * 1000);
  hold(room, { moveX: 1 });
  // Over two seconds, more messages than Colyseus allows in one.
  const flood = setInterval(() => [1, 2, 3].map(() => room.send("stay")), 20);
  const { tick } = room.state;
  await until(() => room.state.tick > tick + 75).finally(() => clearInterval(flood));
  expect([(ship()?.x ?? 0) > 100, hosted.clients.length]).toEqual([true, 1]);
});

it("does long work only between rounds, lets timers run meanwhile, and stops it when told to", async () => {
  const [scheduler, stop] = [new Scheduler(), new AbortController()];
  const turns: string[] = [];
  const slowRoom = (name: string) => ({
    step() {
      turns.push(name);
      // More than a slice, so that the round is in two.
      for (const endMs = performance.now() + 3; performance.now() < endMs; );
    },
  });
  const rooms = [slowRoom("a"), slowRoom("b")];
  for (const room of rooms) scheduler.add(room);
  const work = function* () {
    for (;;) yield turns.at(-1) !== "-" && turns.push("-");
  };
  const working = scheduler.inSpareTime(work(), stop.signal);
  await until(() => turns.length > 15);
  stop.abort();
  await expect(working).rejects.toThrow("aborted");
  for (const room of rooms) scheduler.delete(room);
  expect(turns.join("")).toMatch(/^(-(aabb)+)+(-|-?aa)?$/);
});
