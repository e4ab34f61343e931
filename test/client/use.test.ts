import { expect, it, vi } from "vitest";
import { NO_CONTROLS } from "../../src/motion/index.ts";
import { fromRecorded, toRecorded } from "../../src/replay/commands.ts";
import { segmentSchema } from "../../src/replay/format/records.ts";
import { IdleTimer } from "../../src/run/idle-timer.ts";
import { hostOf, screenOf, startClient, startFight } from "./play.ts";

it("a tap of use between two ticks reaches the run once, and is let go", async () => {
  const session = await startFight((await startClient()).client);
  const press = vi.spyOn(hostOf(session).runs.current ?? expect.unreachable(), "press");
  const screen = screenOf(session);
  screen.frame(0, { use: true });
  screen.press(3, {});
  await screen.confirmed();
  expect(press.mock.calls.map(([, { use }]) => use === true)).toEqual([false, true, false, false]);
});

it.each([NO_CONTROLS, { ...NO_CONTROLS, use: true }])("a replay keeps %o exactly", (controls) => {
  const command = { type: "input", seat: 1, controls } as const;
  const segment = { firstTick: 0, commands: [[toRecorded(command)]], hashes: [], frames: [], moments: [] };
  expect(segmentSchema.parse(segment).commands.flat().map(fromRecorded)).toStrictEqual([command]);
});

it("someone who only presses use is not idle", () => {
  const timer = new IdleTimer();
  for (let tick = 0; tick < 100; tick++) timer.count({ ...NO_CONTROLS, use: true }, false);
  expect(timer.ticks).toBe(0);
});
