import { expect, test } from "vitest";
import { EventWatcher } from "../../src/client/events.ts";
import { DISABLES, NO_CONTROLS } from "../../src/motion/index.ts";
import { MeterEntry, MeterState, StatusState } from "../../src/schema/index.ts";
import { parseCatalogue, predictShip, sceneAt, usableFrom, zoneAhead, zoneCovers } from "../../src/view/index.ts";
import { type FightSetup, found, near, startFight } from "../support/fight.ts";
import { addAdvice, addBody, addZone } from "../support/state.ts";
import { snapshot } from "../sync/wire.ts";

/** At tick 1. */
const stateOf = (setup?: FightSetup) => snapshot(startFight(setup));
const FLAT_OUT = Array(8).fill({ ...NO_CONTROLS, moveX: 1, fire: true, dash: true });

test("allies and neutrals are apart from enemies, and what is on them moves with them", () => {
  const state = stateOf();
  const ally = addBody(state, "allies", { x: 100, y: 0, vx: 300 });
  addBody(state, "allies", { x: 0, y: 0, hp: 0 });
  addBody(state, "neutrals", { x: 0, y: 200, untargetable: true });
  addAdvice(state, "heal", { on: ally, seats: 0b1000_0101, text: "Help", endTick: 20 });
  addZone(state, "circle", { follow: ally, reach: 50 });
  expect(sceneAt(state, 4)).toMatchObject({
    enemies: [{ isBoss: true }],
    allies: [near(130, 0)],
    neutrals: [{ untargetable: true }],
    zones: [near(130, 0)],
    advice: [{ kind: "heal", ...near(130, 0), seats: [1, 3, 8], text: "Help", ticksLeft: 16 }],
  });
});

test("advice that is over, unknown or about a body that is gone is left out", () => {
  const state = stateOf();
  addAdvice(state, "go", { endTick: 5 });
  addAdvice(state, "go", { kind: 99 });
  addAdvice(state, "attack", { on: 77 });
  expect([4, 5].map((tick) => sceneAt(state, tick).advice?.length)).toEqual([1, 0]);
});

test("a meter drifts until it meets a bound", () => {
  const state = stateOf();
  state.catalogue.meters.push(new MeterEntry({ id: "heat", name: "Heat", meta: "{}" }));
  state.meters.set("1", new MeterState({ kind: 0, on: 1, min: 0, max: 50, value: 10, tick: 1, perSecond: 30 }));
  expect([11, 100].flatMap((tick) => sceneAt(state, tick).meters)).toMatchObject([
    { kind: { name: "Heat" }, on: 1, value: 20 },
    { value: 50 },
  ]);
});

test("a catalogue from before meters is read", () => {
  const { meters: _, ...older } = stateOf().catalogue.toJSON();
  expect(parseCatalogue(older as never).meters).toEqual([]);
});

test("a zone is shown as it has grown, travelled and turned, and can be looked ahead", () => {
  const state = stateOf();
  addZone(state, "ring", { reach: 100, span: 50, growth: 300, vx: 30, turn: 3, landTick: 10 });
  const at = (tick: number) => found(sceneAt(state, tick).zones[0]);
  const later = { ...near(10, 0), reach: 200, span: 150, angle: 1 };
  expect([at(5), at(20), zoneAhead(at(5), 15), zoneAhead(at(10), 10)]).toMatchObject([
    { reach: 100, span: 50 },
    ...[later, later, later],
  ]);
});

test("a tether runs from the predicted ship to its other end, and goes with either", () => {
  const state = stateOf();
  const post = addBody(state, "neutrals", { x: 500, y: 0 });
  addZone(state, "line", { follow: 1, to: post, span: 20 });
  const own = found(predictShip(state, 1, FLAT_OUT));
  expect(sceneAt(state, own.tick, { own }).zones).toMatchObject([
    { shape: "line", x: own.x, reach: 500 - own.x, span: 20, to: { id: post, x: 500 } },
  ]);
  state.neutrals.clear();
  expect(sceneAt(state, 1).zones).toEqual([]);
});

test("a solid body is marked, and is cover from a zone that needs sight", () => {
  const state = stateOf({ boss: { terrain: [{ pillars: 1, at: { x: 300 }, radius: 60 }] } });
  const body = addBody(state, "neutrals", { x: 300, y: 0, radius: 60 });
  found([...state.terrain.values()][0]).body = body;
  addZone(state, "circle", { reach: 500, needsSight: true, byEdge: true });
  const { neutrals, obstacles, zones } = sceneAt(state, 1);
  expect([neutrals, obstacles]).toMatchObject([[{ solid: true }], [{ body }]]);
  const covers = (x: number) => zoneCovers(found(zones[0]), { x, y: 0, radius: 20 }, obstacles);
  expect([200, 400, -515, -525].map(covers)).toEqual([true, false, true, false]);
});

test("the use button reaches the nearest body that has the ship in its range, and that it does not carry", () => {
  const state = stateOf();
  const wide = addBody(state, "neutrals", { x: 0, y: 0, useRange: 200 });
  const narrow = addBody(state, "allies", { x: 200, y: 0, useRange: 30 });
  addBody(state, "neutrals", { x: 150, y: 0, useRange: 500, attachedTo: 1 });
  const scene = sceneAt(state, 1);
  expect([140, 150, 251].map((x) => usableFrom(scene, { id: 1, x, y: 0 })?.id)).toEqual([wide, narrow, undefined]);
});

test("a ship is predicted without what a status disables, until that ends", () => {
  const state = stateOf({ statuses: { stunned: { duration: 1 } } });
  const kind = state.catalogue.statuses.findIndex(({ id }) => id === "stunned");
  found(state.catalogue.statuses[kind]).disables = DISABLES.move | DISABLES.fire;
  found(state.ships.get("1")).statuses.push(new StatusState({ kind, stacks: 1, endTick: 6 }));
  const { path, shots } = found(predictShip(state, 1, FLAT_OUT));
  expect([path.findIndex(({ x }) => x > 0), shots[0]?.startTick]).toEqual([5, 6]);
  expect([5, 6].map((tick) => sceneAt(state, tick).ships[0]?.disables)).toEqual([5, 0]);
});

test("a steered ship keeps its course whatever is pressed, and a carried one its carrier's", () => {
  const state = stateOf();
  const ship = Object.assign(found(state.ships.get("1")), { steered: true, side: 1, vy: 300 });
  const shown = () => sceneAt(state, 9, { own: predictShip(state, 1, FLAT_OUT) });
  expect(shown()).toMatchObject({ ships: [{ ...near(0, 80), side: "hostile", steered: true }], bullets: [] });
  ship.attachedTo = addBody(state, "enemies", { x: 0, y: 0, vx: -150 });
  expect(shown().ships).toMatchObject([near(-40, 0)]);
});

test("what a ship carries stays with its prediction", () => {
  const state = stateOf();
  addBody(state, "neutrals", { x: 0, y: -30, attachedTo: 1 });
  const own = found(predictShip(state, 1, FLAT_OUT));
  expect(sceneAt(state, own.tick, { own }).neutrals).toMatchObject([near(own.x, -30)]);
});

test.each([
  { what: "a ship stops a bullet", left: 0 },
  { what: "a piercing bullet goes through a ship", bullet: { pierce: 1 }, left: 1 },
  { what: "an untargetable ship stops none", ship: { untargetable: true }, left: 1 },
  { what: "a turned ship stops none", ship: { side: 1 }, left: 1 },
])("$what", ({ bullet, ship, left }) => {
  const shot = { pattern: "aimed_volley", bullet: { speed: 600, radius: 8 } };
  const fight = startFight({ party: [{ y: 300 }, { x: 900 }], abilities: { shot } });
  fight.cast("shot");
  fight.place(fight.ship(2), { x: 0, y: 0 });
  fight.until(() => (fight.world.volleys[0]?.offset.x ?? 0) > 530);
  const state = snapshot(fight);
  for (const entry of state.catalogue.bullets) Object.assign(entry, bullet);
  Object.assign(found(state.ships.get("2")), ship);
  const own = found(predictShip(state, 1, Array(7).fill(NO_CONTROLS)));
  expect(sceneAt(state, own.tick, { own }).bullets).toHaveLength(left);
});

test("a session tells of new advice and of an ally's fate, and a change of side is no death", () => {
  const state = stateOf();
  const heard: unknown[][] = [];
  const watcher = new EventWatcher((...event) => void heard.push(event));
  const look = () => {
    watcher.look(state);
    return heard.splice(0);
  };
  const id = addBody(state, "enemies", { x: 50, y: 0 });
  look();
  const body = found(state.enemies.get(String(id)));
  state.enemies.delete(String(id));
  state.allies.set(String(id), body);
  expect(look()).toEqual([]);
  addAdvice(state, "heal", { on: id });
  body.hp = 70;
  expect(look()).toMatchObject([
    ["allyHit", { id, amount: 30, x: 50 }],
    ["advice", { kind: "heal", x: 50 }],
  ]);
  body.hp = 0;
  expect(look()).toMatchObject([
    ["allyHit", { amount: 70 }],
    ["allyDeath", { id }],
  ]);
});
