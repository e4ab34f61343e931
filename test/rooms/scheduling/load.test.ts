import { expect, it } from "vitest";
import { type Demand, Load } from "../../../src/rooms/scheduling/load.ts";
import { PATCH_MS } from "../../../src/rooms/scheduling/pace.ts";

interface Room {
  demand: Demand;
  cost: number;
}

/** A process in made-up time. Costs are shares of a core, and `overhead` is what each run takes outside its steps. */
function processWith({ limit = 0.75, overhead = 0 } = {}) {
  const rooms: Room[] = [];
  const load = new Load<Room>(rooms, limit);
  const playing = () => rooms.filter(({ demand }) => demand === "playing");
  const taken = () => playing().reduce((sum, { cost }) => sum + cost + overhead, 0);
  const add = (count: number, demand: Demand, cost = 0) => {
    for (let index = 0; index < count; index++) rooms.push({ demand, cost });
  };
  const play = (seconds: number, { starts = false, otherShare = 0 } = {}) => {
    let peak = 0;
    for (let round = 0; round < Math.round((1000 * seconds) / PATCH_MS); round++) {
      for (const room of rooms) {
        if (starts && room.demand === "expected" && load.takeStart()) room.demand = "playing";
        load.visited(room, room.demand === "playing" ? room.cost * PATCH_MS : 0);
      }
      load.endRound((taken() + otherShare) * PATCH_MS);
      peak = Math.max(peak, taken());
    }
    return peak;
  };
  const offer = (count: number, cost: number) => {
    for (let index = 0; index < count; index++) if (load.hasHeadroom()) add(1, "expected", cost);
  };
  return { rooms, load, playing, taken, add, play, offer };
}

it("is what the runs were measured to take, with their overhead", () => {
  const { load, add, play } = processWith({ overhead: 0.005 });
  add(20, "playing", 0.02);
  add(50, "idle");
  play(11);
  expect(load.share()).toBeCloseTo(0.5, 3);
});

it.each(["expected", "held"] as const)("counts a room that is %s as a usual run", (demand) => {
  const { load, add, play } = processWith();
  add(20, "playing", 0.03);
  play(11);
  add(4, demand);
  expect([load.share(), load.hasHeadroom(), load.hasHeadroom(1)]).toEqual([expect.closeTo(0.72, 2), true, false]);
});

it("counts a run that has just begun as no less than a usual one", () => {
  const { load, add, play } = processWith();
  add(20, "playing", 0.03);
  play(11);
  add(4, "playing", 0.001);
  play(1);
  expect(load.share()).toBeGreaterThan(0.71);
});

it.each([0.005, 0.015, 0.04, 0.1, 0.25])("runs that cost %d never take the whole core, however they come", (cost) => {
  const capacity = Math.floor(1 / cost);
  for (const waves of [1, 6, 3 * capacity]) {
    const { offer, play, taken } = processWith();
    const peaks = Array.from({ length: waves }, () => {
      offer((3 * capacity) / waves, cost);
      return play(Math.max(30 / waves, PATCH_MS / 1000), { starts: true });
    });
    expect(Math.max(...peaks)).toBeLessThanOrEqual(0.87);
    // A single wave is let in on the first guess.
    expect(taken()).toBeGreaterThanOrEqual(waves === 1 ? Math.min(0.7, 74 * cost) : 0.7);
  }
});

it("starts every room that it let in on measured figures", () => {
  const { rooms, playing, add, offer, play } = processWith({ overhead: 0.005 });
  add(10, "playing", 0.02);
  play(11);
  offer(100, 0.02);
  play(2, { starts: true });
  expect([rooms.length, playing().length]).toEqual([30, 30]);
});

it("lets no room in during a lull, but does once the fights stay cheaper", () => {
  const { rooms, load, add, play } = processWith();
  add(20, "playing", 0.04);
  play(11);
  for (const room of rooms) room.cost = 0.03;
  play(5);
  expect(load.hasHeadroom()).toBe(false);
  play(20);
  expect(load.share()).toBeCloseTo(0.6, 2);
});

it("has headroom again once runs end", () => {
  const { rooms, load, add, play } = processWith();
  add(30, "playing", 0.03);
  play(2);
  expect([load.hasHeadroom(), load.takeStart()]).toEqual([false, false]);
  rooms.length = 20;
  expect([load.hasHeadroom(), load.takeStart()]).toEqual([true, true]);
});

it("refuses nothing for a pause, or for work that is not the rooms'", () => {
  const { rooms, load, add, play } = processWith();
  add(5, "playing", 0.01);
  play(11, { otherShare: 0.95 });
  expect(load.share()).toBeCloseTo(0.15, 2);
  load.visited(rooms[0] ?? expect.unreachable(), 60_000);
  expect(load.share()).toBeCloseTo(0.18, 2);
});

it("counts what a run does only once a second", () => {
  const { rooms, load, add } = processWith();
  add(40, "playing");
  for (let round = 0; round < 180; round++) for (const room of rooms) load.visited(room, round % 15 === 0 ? 20 : 0);
  expect([load.share(), load.hasHeadroom()]).toEqual([expect.closeTo(0.8, 2), false]);
});

it("takes runs that are all in their intro at the first guess, and lets them play only as far as there is headroom", () => {
  const { rooms, load, add, play, taken } = processWith();
  add(60, "held", 0.05);
  play(1, { otherShare: 0.02 });
  expect(load.share()).toBeCloseTo(0.6, 2);
  for (let round = 0; round < 150; round++) {
    for (const room of rooms) if (room.demand === "held" && load.takeStart({ isHeld: true })) room.demand = "playing";
    play(PATCH_MS / 1000);
  }
  expect(taken()).toSatisfy((share: number) => share > 0.75 && share < 0.87);
});

it("always takes a first room, and with no limit any", () => {
  expect(processWith({ limit: 0.001 }).load.hasHeadroom()).toBe(true);
  const { playing, offer, play } = processWith({ limit: 0 });
  offer(500, 0.1);
  play(0.1, { starts: true });
  offer(1, 0.1);
  play(0.1, { starts: true });
  expect(playing()).toHaveLength(501);
});
