import { expect, it } from "vitest";
import { ABILITY_BUTTONS, type Controls } from "../../src/client/index.ts";
import { awardsOf, heroContent, KIT, runOf, startParty } from "../rooms/heroes.ts";
import { startTestServer, until } from "../support/server.ts";
import { holdControls, hostOf, screenOf, trueShip } from "./play.ts";

const start = () => startTestServer({ content: heroContent() });

it("each of the six buttons casts its own ability, and `fire` one that is the weapon", async () => {
  const [session] = await startParty([(await start()).url]);
  const { frame, ship, confirmed } = screenOf(session);
  expect(ship().kind.description).toBe("Has one of everything.");
  expect(ship().slots?.map(({ button, kind }) => [button, kind.id])).toEqual([
    ...ABILITY_BUTTONS.map((button, index) => [button, KIT[index]]),
    ["fire", "jab"],
  ]);

  const { tick } = session.state;
  const used = () =>
    trueShip(session).abilities.flatMap(({ ability, readyTick }) => (readyTick > tick + 1 ? ability.id : []));
  for (const [index, button] of [...ABILITY_BUTTONS, "fire"].entries()) {
    // Twice, to end a toggle.
    for (const isDown of [true, true, false, true, false]) frame(1, { [button]: isDown });
    await confirmed();
    expect(used()).toEqual([...KIT, "jab"].slice(0, index + 1));
  }
  expect(Object.keys(awardsOf(session))).toEqual([...KIT.slice(1), "jab"]);
});

it("`aimDistance` puts an ability on a point within its range, and `ally` on that ally", async () => {
  const { url } = await start();
  const [ada, bo, cy] = await startParty([url, url, url]);
  const controls: Partial<Controls> = { ability1: true, aim: 0, aimDistance: 120 };
  holdControls(ada, controls);
  const hasZoneAt = (reach: number) =>
    [...bo.state.zones.values()].some(({ x }) => Math.abs(x - trueShip(ada).x - reach) < 0.01);
  await until(() => hasZoneAt(120));
  controls.aimDistance = 9000;
  await until(() => hasZoneAt(500));

  const mended = () => [ada, bo, cy].map((session) => trueShip(session).statuses.length > 0);
  // Pointing at herself, so only `ally` can pick another.
  Object.assign(controls, { ability1: false, ability2: true, aimDistance: 1, ally: cy.seat });
  await until(() => mended().includes(true));
  expect(mended()).toEqual([false, false, true]);
  controls.ally = undefined;
  await until(() => mended()[0]);
  expect(mended()).toEqual([true, false, true]);
});

it("a held button outlasts late inputs, and is let go after 3 seconds without any", async () => {
  const [session] = await startParty([(await start()).url]);
  const { press, confirmed } = screenOf(session);
  press(2, { ability3: true });
  await confirmed();
  const ship = trueShip(session);
  // Stepped by hand, to count the ticks.
  const silentTicksHeld: number[] = [];
  for (let tick = 0; tick < 120 && ship.casts.length > 0; tick++) {
    silentTicksHeld.push(ship.silentTicks);
    hostOf(session).step();
  }
  expect(silentTicksHeld.at(-1)).toBe(90);
});

it.each([
  [Number.NaN, 0xffff_ffff, 0],
  [Number.POSITIVE_INFINITY, 9, 0],
  [-50, 200, 0],
  [3e38, 0x8000_0000, 16_000],
])("an `aimDistance` of %d and an `ally` of %d, with every button down, break nothing", async (given, ally, taken) => {
  const [session] = await startParty([(await start()).url]);
  const input = session.room.input<Record<string, unknown>>();
  Object.assign(input.data, Object.fromEntries(ABILITY_BUTTONS.map((button) => [button, true])));
  Object.assign(input.data, { aimDistance: given, ally });
  for (let sent = 0; sent < 4; sent++) input.send();
  await until(() => input.pendingCount === 0);
  const { lastInput, x, y } = trueShip(session);
  expect([lastInput.aimDistance ?? 0, lastInput.ally]).toEqual([taken, ally]);
  const [zone] = runOf(session).simulation.world.zones;
  expect(Math.hypot((zone?.x ?? Number.NaN) - x, (zone?.y ?? Number.NaN) - y)).toBeLessThanOrEqual(500);
  expect(runOf(session).simulation.violations()).toEqual([]);
});
