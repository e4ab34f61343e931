import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { BUTTONS, type Controls, distance, NO_CONTROLS } from "../../src/motion/index.ts";
import { toControls } from "../../src/schema/input.ts";
import { setSide } from "../../src/sim/combat/sides.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { aimingMark, predictShip, type Scene, sceneAt } from "../../src/view/index.ts";
import { load } from "../sim/script/play.ts";
import { found, near, startFight } from "../support/fight.ts";
import { snapshot, Wire } from "../sync/wire.ts";

const LEAD_TICKS = 8;

const content = load(`
ships:
  brawler: &hero { weapon: one, abilities: [block, leap, hop, aura, draw, rush], meters: { mana: { max: 100, perSecond: 37, shown: true } } }
  mystic: { <<: *hero, weapon: gun, dash: none, abilities: [meteor, mend, swoop, fade, long, bow] }
abilities:
  one: &swing { pattern: zone, on: self, follow: true, shape: cone, radius: 90, sustain: 0.2, cooldown: 0.1, while: busy, combo: { next: two } }
  two: { <<: *swing, telegraph: 0.1, cost: { mana: 5 }, combo: { next: three, within: 0.2 } }
  three: { pattern: lunge, distance: 120, sustain: 0.1, cooldown: 0.5 }
  block: { pattern: stance, press: hold, drain: { mana: 60 }, while: slow, cooldown: 0.2 }
  leap: { pattern: lunge, aim: point, distance: 700, sustain: 0.2, telegraph: 0.3, charges: 2, cooldown: 2 }
  hop: { pattern: blink, distance: 250, cost: { mana: 30 }, cooldown: 0.5 }
  aura: { pattern: stance, press: toggle, sustain: 1.5, while: quick, cooldown: 0.3 }
  draw: { pattern: blink, press: charge, telegraph: 0.5, aim: point, while: busy, drain: { mana: 45 }, cooldown: 0.4 }
  rush: { pattern: lunge, press: hold, telegraph: 0.1, distance: 500, sustain: 0.6, cooldown: 1 }
  meteor: { pattern: zone, aim: point, range: 400, telegraph: 1, cost: { mana: 40 }, while: rooted, cooldown: 1 }
  mend: { pattern: strike, aim: ally, range: 900, heal: 1, press: hold, telegraph: 0.4, sustain: 0, while: slow, cooldown: 0.2 }
  swoop: { pattern: lunge, aim: ally, distance: 300, sustain: 0.3, cooldown: 1 }
  fade: { pattern: blink, aim: point, telegraph: 0.4, cooldown: 1 }
  long: { pattern: blink, distance: 100 + 50 * self.radius / 18, cooldown: 1 }
  bow: { pattern: aimed_volley, press: charge, telegraph: 0.5, while: slow, cooldown: 0.1, bullet: { speed: 500 } }
statuses:
  busy: { duration: cast, speed: 0.6, disables: [cast] }
  slow: { duration: cast, speed: 0.3, disables: [fire, dash] }
  quick: { duration: cast, speed: 1.4 }
  rooted: { duration: cast, disables: [move] }
boss: { arena: { radius: 700, startScale: 1 }, terrain: [{ pillars: 5 }] }`);

function fly(ship: string) {
  return startFight({ party: [{ ship, x: 0 }, { x: 300 }], options: { content, boss: "b" } });
}

function mashing(seed: string, count: number): Controls[] {
  const random = seedrandom.alea(seed);
  const held: Record<string, unknown> = {};
  return Array.from({ length: count }, () => {
    for (const button of BUTTONS) if (random() < (held[button] ? 0.15 : 0.04)) held[button] = !held[button];
    if (random() < 0.2) Object.assign(held, { moveX: 2 * random() - 1, moveY: 2 * random() - 1 });
    return toControls({ ...held, aim: 7 * random(), aimDistance: 600 * random(), ally: Math.floor(3 * random()) });
  });
}

const kitIn = ({ ships: [own], meters }: Scene) => ({
  slots: own?.slots?.map(({ kind, ticksLeft, charges, comboTicksLeft, pressUsed, cast }) => {
    return {
      id: kind.id,
      ticksLeft,
      charges,
      comboTicksLeft,
      pressUsed,
      progress: cast?.progress,
      left: cast?.ticksLeft,
    };
  }),
  statuses: own?.statuses.map(({ kind }) => kind.id).sort(),
  mana: meters?.[0]?.value,
});

test.each(["brawler", "mystic"])(
  "a %s whose buttons are mashed is predicted on every tick, from every state",
  (ship) => {
    const fight = fly(ship);
    const wire = new Wire();
    const sync = new StateSync(fight.world, wire.state);
    const client = wire.connect();
    const inputs = mashing(ship, 2400);
    const predictions = new Map<number, { x: number; y: number; kit: ReturnType<typeof kitIn> }>();
    const cast = new Set<string>();
    fight.sim.trace(
      (entry) => entry.type === "event" && entry.event.name === "landed" && cast.add(found(entry.event.id)),
    );
    let worst = 0;

    for (const [index, input] of inputs.entries()) {
      sync.copy();
      wire.patch();
      const predicted = predictions.get(client.tick);
      if (predicted) {
        worst = Math.max(worst, distance(predicted, fight.ship()));
        const real = kitIn(sceneAt(client, client.tick));
        expect(predicted.kit, `at tick ${client.tick}`).toEqual({ ...real, mana: expect.closeTo(found(real.mana), 2) });
      }
      const own = found(predictShip(client, 1, inputs.slice(index, index + LEAD_TICKS)));
      predictions.set(own.tick, { x: own.x, y: own.y, kit: kitIn(sceneAt(client, own.tick, { own })) });
      fight.hold(input);
      fight.step();
    }
    expect(worst).toBeLessThan(1);
    expect(cast.size).toBe(ship === "brawler" ? 9 : 6);
  },
);

test("a swing and its cooldown show with the press, and the server's zone then takes its place unseen", () => {
  const fight = fly("brawler");
  const swing = { ...NO_CONTROLS, fire: true, aim: 1 };
  const inputs = [swing, ...Array(20).fill(NO_CONTROLS)];
  const seen = [];
  const states = [snapshot(fight)];
  for (const input of inputs) {
    fight.hold(input);
    fight.step();
    states.push(snapshot(fight));
  }
  // The state is three ticks behind the inputs.
  for (let sent = 1; sent <= 12; sent++) {
    const known = Math.max(0, sent - 3);
    const state = found(states[known]);
    const own = found(predictShip(state, 1, inputs.slice(known, sent)));
    const { zones, ships } = sceneAt(state, own.tick, { own });
    seen.push(zones.map(({ id, key, angle, reach }) => ({ isConfirmed: id !== "", key, angle, reach })));
    if (sent === 1) expect(ships[0]?.slots?.at(-1)).toMatchObject({ ticksLeft: 9, cast: { ticksLeft: 6 } });
  }
  const zone = { key: "ability:one 2", angle: 1, reach: 90 };
  expect(seen).toEqual([
    ...Array(3).fill([{ ...zone, isConfirmed: false }]),
    ...Array(3).fill([{ ...zone, isConfirmed: true }]),
    ...Array(6).fill([]),
  ]);
});

test("a turned ship's lunge is predicted after the warning that it then gives", () => {
  const fight = fly("brawler");
  setSide(fight.world, fight.ship(), "hostile");
  const input = { ...NO_CONTROLS, ability6: true };
  const own = found(predictShip(snapshot(fight), 1, Array(12).fill(input)));
  fight.hold(input);
  fight.ticks(12);
  expect([own.x, fight.ship().x]).toEqual([expect.closeTo(55.55, 1), expect.closeTo(55.55, 1)]);
});

test("a loosed arrow is shown where the server will have it", () => {
  const fight = fly("mystic");
  const state = snapshot(fight);
  const inputs = [true, true, false, false, false].map((ability6) => ({ ...NO_CONTROLS, moveX: 1, aim: 2, ability6 }));
  const own = predictShip(state, 1, inputs);
  for (const input of inputs) {
    fight.hold(input);
    fight.step();
  }
  const real = found(sceneAt(snapshot(fight), fight.sim.tick).bullets[0]);
  expect(sceneAt(state, fight.sim.tick, { own }).bullets).toMatchObject([near(real.x, real.y)]);
});

test("the aiming mark is where the cast goes", () => {
  const scene = sceneAt(snapshot(fly("mystic")), 1);
  const ship = found(scene.ships[0]);
  const [meteor, mend, swoop, , long] = found(ship.slots).map((slot) =>
    aimingMark(scene, ship, slot, { aim: 0, aimDistance: 900 }),
  );
  expect(meteor).toMatchObject({ point: near(400, 0), area: { shape: "circle", reach: 120, ...near(400, 0) } });
  expect(mend).toMatchObject({ ally: { id: 2 }, area: undefined });
  expect(swoop).toMatchObject({ point: near(300, 0), area: { shape: "line", reach: 300 } });
  expect(long).toMatchObject({ point: near(150, 0) });
});

test("a cast shows as one charge less from the first frame on, however long it lasts", () => {
  const state = snapshot(fly("brawler"));
  const own = found(predictShip(state, 1, [toControls({ ability2: true })]));
  const slotAt = (tick: number) => sceneAt(state, own.tick + tick, { own }).ships[0]?.slots?.[1];
  expect([-0.75, 0, 8, 14.5].map((tick) => slotAt(tick)?.charges)).toEqual([1, 1, 1, 1]);
});
