import { type ArraySchema, t } from "@colyseus/schema";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import type { RoomService } from "../../src/rooms/service.ts";
import { PhaseEntry, PingState } from "../../src/schema/index.ts";

// The schema has operations that today's server never needs. A client that has shipped must read them all the same.

type Edit = <Item>(list: ArraySchema<Item>, make: () => Item) => unknown;

const EDITS: readonly Edit[] = [
  (list) => list.clear(),
  (list, make) => list.push(make(), make(), make(), make(), make(), make()),
  (list, make) => list.unshift(make()),
  (list) => list.shift(),
  (list, make) => Reflect.set(list, 1, make()),
  (list) => list.reverse(),
  (list) => list.splice(1, 2),
  (list, make) => list.splice(1, 1, make()),
  (list) => list.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b), "en")),
  (list) => list.move((moved) => Object.assign(moved, { 0: moved[2], 2: moved[0] })),
  (list, make) => [list.pop(), list.push(make(), make())],
];

let laterEntry: typeof PhaseEntry | undefined;
let editedTick = 0;
let turn = -1;

/** Before the first room is made, since its handshake lists the classes. */
export function addSubclass(): void {
  laterEntry = PhaseEntry.extend({ hint: t.string() }, "LaterPhaseEntry") as unknown as typeof PhaseEntry;
}

/** One edit a patch, of a list of objects, a list of text and a map that the room itself leaves alone. */
export function playOperations(room: BossRoom): void {
  const service: RoomService = Reflect.get(room, "service");
  const { tick, lobby, pings } = room.state;
  const phases = lobby.devState?.phases;
  if (!phases || tick === editedTick) return;
  editedTick = tick;
  turn++;
  let made = 0;
  const text = (): string => `${tick}.${made++}`;
  const phase = (): PhaseEntry =>
    Object.assign(new (made % 2 && laterEntry ? laterEntry : PhaseEntry)(), { id: text(), name: "Named", hint: "New" });
  const edit = EDITS[turn % EDITS.length];
  edit?.(phases, phase);
  edit?.(lobby.problems, text);
  service.problems = [...lobby.problems];
  if (turn % 4 === 0 && phases[0]) Reflect.set(phases[0], "name", undefined);
  if (turn % 7 === 0) pings.clear();
  else
    pings.set(
      `${900 + (turn % 3)}`,
      new PingState({ seat: 1, kind: "look", on: 0, x: turn, y: 0, startTick: tick, endTick: tick + 60 }),
    );
}
