import { describe, expect, it } from "vitest";
import { type Controls, NO_CONTROLS } from "../../src/motion/index.ts";
import { InputQueue } from "../../src/rooms/runs/input-queue.ts";
import { toControls } from "../../src/schema/input.ts";
import { FIRE_NORTH, hold, startTestServer, until } from "../support/server.ts";

const INPUT_OPCODE = 0x13;
const SPEED_PER_TICK = 300 / 30;

describe("over a socket", () => {
  it.each([Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY])(
    "%d moves nothing and breaks nothing",
    async (value) => {
      const { room, hosted, ship } = await (await startTestServer()).fight();
      const start = { x: ship()?.x, y: ship()?.y };
      const frame = Buffer.from([INPUT_OPCODE, 0x80, 0, 0, 0, 0, 0x81, 0, 0, 0, 0, 0x82, 0, 0, 0, 0, 0x83, 1]);
      for (const offset of [2, 7, 12]) frame.writeFloatLE(value, offset);
      for (let sent = 0; sent < 8; sent++) room.connection.send(frame);
      await until(() => room.state.volleys.size > 0 && hosted.inputs.get(room.sessionId).size === 0);
      expect(ship()?.toJSON()).toMatchObject({ ...start, vx: 0, vy: 0 });
      expect(hosted.runs.current?.simulation.violations()).toEqual([]);
    },
  );

  it("an unset field counts as nothing pressed", async () => {
    const { room, hosted, ship } = await (await startTestServer()).fight();
    room.connection.send(Uint8Array.of(INPUT_OPCODE, 0x40, 0x41, 0x42, 0x43));
    await until(() => hosted.inputs.get(room.sessionId).consumedCount === 1);
    expect(hosted.runs.current?.simulation.world.ships[0]?.controls).toEqual(NO_CONTROLS);
    hold(room, { moveX: 1 });
    await until(() => (ship()?.x ?? 0) > 30);
  });

  it("a flood of huge inputs gives no more speed or damage than one a tick", async () => {
    const { room, hosted, ship } = await (await startTestServer()).fight();
    const { tick: startTick } = room.state;
    for (let stream = 0; stream < 6; stream++) hold(room, { ...FIRE_NORTH, moveY: 1e9 });
    await until(() => room.state.tick >= startTick + 30);
    const ticks = room.state.tick - startTick;
    expect(ship()?.y).toBeGreaterThan(0);
    expect(ship()?.y).toBeLessThanOrEqual(ticks * SPEED_PER_TICK);
    const { world } = hosted.runs.current?.simulation ?? expect.unreachable();
    expect(world.ships[0]?.record.damageDealt).toBeLessThanOrEqual(10 * Math.ceil(world.tick / 6));
  });
});

describe("the input queue", () => {
  const bufferOf = (inputs: Controls[]) => ({
    next: () => inputs.shift(),
    get size() {
      return inputs.length;
    },
  });

  it("drops a lasting surplus after 14 ticks, keeping the newest steering and every button press", () => {
    const inputs = Array.from({ length: 5 }, () => NO_CONTROLS);
    const [queue, buffer] = [new InputQueue(), bufferOf(inputs)];
    const taken = Array.from({ length: 14 }, (_, tick) => {
      inputs.push(
        toControls({ moveX: tick === 13 ? 1 : 0, dash: tick === 10, ability2: tick === 11, use: tick === 9 }),
      );
      return queue.take(buffer, tick % 2 === 1);
    });
    expect(taken.slice(0, 13)).toEqual(Array(13).fill(NO_CONTROLS));
    expect(taken[13]).toEqual({ ...NO_CONTROLS, moveX: 1, dash: true, ability2: true, use: true });
    expect(inputs).toEqual([]);
  });

  it("plays out a release and a new press that were among those that it dropped", () => {
    const held = (ability3: boolean) => toControls({ ability3 });
    const inputs = Array.from({ length: 5 }, () => held(true));
    const [queue, buffer] = [new InputQueue(), bufferOf(inputs)];
    const taken = Array.from({ length: 16 }, (_, tick) => {
      inputs.push(held(tick !== 10));
      return queue.take(buffer, tick % 2 === 1)?.ability3 === true;
    });
    expect(taken).toEqual([...Array(13).fill(true), false, true, true]);
  });

  it("leaves one spare input alone for good", () => {
    const inputs = [NO_CONTROLS];
    const [queue, buffer] = [new InputQueue(), bufferOf(inputs)];
    for (let tick = 0; tick < 1000; tick++) {
      inputs.push(NO_CONTROLS);
      queue.take(buffer, tick % 2 === 1);
    }
    expect(inputs).toHaveLength(1);
  });
});
