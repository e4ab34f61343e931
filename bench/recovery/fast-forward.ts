// Loaded before a server, to age a run without the wait. Until it is that old, its room takes many steps for each one.
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { Scheduler } from "../../src/rooms/scheduling/scheduler.ts";

const SPEED = 61;
const lastTick = Number(process.env.FAST_FORWARD_TICKS);

const { add } = Scheduler.prototype;
Scheduler.prototype.add = function (room: BossRoom): void {
  const step = room.step.bind(room);
  room.step = (): void => {
    const isYoung = room.state.phase === "playing" && room.state.tick < lastTick;
    for (let steps = isYoung ? SPEED : 1; steps > 0; steps--) step();
  };
  add.call(this, room);
};
