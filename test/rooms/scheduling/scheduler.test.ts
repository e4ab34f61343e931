import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Scheduler } from "../../../src/rooms/scheduling/scheduler.ts";
import { Watchdog } from "../../../src/rooms/scheduling/watchdog.ts";
import { watched } from "../../../src/sim/mechanics/hook-calls.ts";
import { hold, startTestServer, until } from "../../support/server.ts";

const hookMs = new Map<string, number>();
const AT_ONCE = {
  hookMs,
  startTurn: () => {},
  run(work: () => void, done: (hang: undefined) => void) {
    work();
    done(undefined);
  },
};

function schedulerWith(watchdog: typeof AT_ONCE | Watchdog) {
  return new Scheduler({ watchdog, load: { visited() {}, endRound() {} }, onPhysicsLost: () => expect.unreachable() });
}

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
    fail: vi.fn(),
  });

  it("steps every room 30 times a second from one timer, which stops with the last room", () => {
    const [scheduler, rooms] = [schedulerWith(AT_ONCE), [roomCosting(0), roomCosting(0)]];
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
      schedulerWith(AT_ONCE),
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
      const [scheduler, room] = [schedulerWith(AT_ONCE), roomCosting(0)];
      scheduler.add(room);
      workMs += stallMs;
      vi.advanceTimersByTime(1010);
      scheduler.delete(room);
      return room.step.mock.calls.length;
    };
    expect([stepsAround(0), stepsAround(130), stepsAround(60_000)]).toEqual([30, 34, 36]);
  });

  /** For each room, what its hook takes at a tick. The others' plain ticks take `restMs` together. */
  const playWithHooks = (costs: ((tick: number) => number)[], restMs = 0) => {
    const scheduler = schedulerWith(AT_ONCE);
    const ended: { room: number; message: string; atMs: number }[] = [];
    for (const [index, costAt] of costs.entries()) {
      let tick = 0;
      const room = {
        step() {
          const costMs = costAt(tick++);
          hookMs.set("cheap", 0.01).set(`hook ${index}`, costMs);
          workMs += costMs;
        },
        fail({ message }: Error) {
          ended.push({ room: index, message, atMs: performance.now() });
          scheduler.delete(room);
        },
      };
      scheduler.add(room);
    }
    const bystanders = Array.from({ length: 20 }, () => roomCosting(restMs / 20));
    for (const room of bystanders) scheduler.add(room);
    while (performance.now() < 30_000) vi.advanceTimersToNextTimer();
    for (const { fail } of bystanders) expect(fail).not.toHaveBeenCalled();
    return ended;
  };

  it.each([20, 35, 50, 200, 600])("ends a room whose hook takes %d ms a tick, in about two seconds", (ms) => {
    const [ended, ...others] = playWithHooks([() => 0.5, () => ms], 20);
    expect(others).toEqual([]);
    expect(ended).toMatchObject({ room: 1, message: `hook 1 took ${ms}.0 ms a tick, and the server fell behind.` });
    expect(ended?.atMs).toBeLessThan(2600);
  });

  it("blames nobody for pauses that land in the hooks of different rooms", () => {
    expect(playWithHooks([30, 32, 34].map((paused) => (tick) => (tick === paused ? 900 : 0.1)))).toEqual([]);
  });

  it("ends a room whose hook keeps stalling", () => {
    expect(playWithHooks([(tick) => (tick % 60 === 0 ? 500 : 0)])).toMatchObject([{ room: 0 }]);
  });

  it("ends only as many slow rooms as it must, the dearest first", () => {
    const ended = playWithHooks([6, 9, 7, 8, 10, 5].map((ms) => () => ms));
    expect(ended.map(({ room }) => room)).toEqual([4, 1]);
  });

  it.each([
    ["ends", "beside another room", 1, 2, 0],
    ["leaves", "alone", 1, 1, 0],
    ["leaves", "on a process that is starved of the processor", 0.05, 2, 0],
    ["leaves", "there, with half of that in a hook", 0.05, 2, 40],
  ])("%s a room that takes 80 ms a tick %s", (verb, _, cpuShare, rooms, inHookMs) => {
    vi.spyOn(process, "cpuUsage").mockImplementation((since) => ({
      ...{ user: 1000 * cpuShare * workMs - (since?.user ?? 0), system: 0 },
    }));
    const [scheduler, room] = [schedulerWith(AT_ONCE), roomCosting(80)];
    room.fail.mockImplementation(() => scheduler.delete(room));
    room.step.mockImplementation(() => {
      hookMs.set("hook", inHookMs);
      workMs += 80;
    });
    scheduler.add(room);
    if (rooms > 1) scheduler.add(roomCosting(0));
    while (performance.now() < 10_000) vi.advanceTimersToNextTimer();
    const overrun = { hook: undefined, message: "The simulation took 80.0 ms a tick, and the server fell behind." };
    expect(room.fail.mock.calls).toMatchObject(verb === "ends" ? [[overrun]] : []);
  });

  it.each([
    ["is dear but holds nobody up", () => 20, 5],
    ["had the process paused in it", (tick: number) => (tick === 30 ? 20_000 : 0.1), 5],
    ["is cheap on a process that has too many rooms", () => 1, 80],
  ])("leaves a hook alone that %s", (_, costAt, restMs) => {
    expect(playWithHooks([costAt], restMs)).toEqual([]);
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
  const [scheduler, stop] = [schedulerWith(Watchdog.shared), new AbortController()];
  const turns: string[] = [];
  const slowRoom = (name: string) => ({
    step() {
      turns.push(name);
      // More than a slice, so that the round is in two.
      for (const endMs = performance.now() + 3; performance.now() < endMs; );
    },
    fail: () => expect.unreachable(),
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

it("breaks off long work that hangs, and goes on with other work", async () => {
  const [scheduler, { signal }] = [schedulerWith(Watchdog.shared), new AbortController()];
  const hang = watched("the test", "hang", () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0));
  const [hanging, sound] = [{ next: () => ({ value: hang() }) }, [1, 2, 3].values()];
  const outcomes = await Promise.allSettled([hanging, sound].map((work) => scheduler.inSpareTime(work, signal)));
  expect(outcomes).toMatchObject([{ reason: { kind: "hang", hook: "hang of the test" } }, { status: "fulfilled" }]);
  expect(sound.next().done).toBe(true);
});
