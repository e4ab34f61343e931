import { expect, it } from "vitest";
import type { Identity, Loadout } from "../../src/rooms/joining/identity.ts";
import { hold, startTestServer, until } from "../support/server.ts";
import { heroContent } from "./heroes.ts";

const stance = { pattern: "stance" };
const withAbility = (id: string) => [id, { weapon: "gun", abilities: [id] }];
const ABILITIES = {
  pointed: { pattern: "zone", aim: "point", range: 300 },
  held: { ...stance, press: "hold" },
  stored: { ...stance, charges: 2 },
  chained: { ...stance, combo: { next: "plain" } },
  slowing: { ...stance, sustain: 1, while: "braced" },
  blinking: { pattern: "blink" },
  plain: stance,
  selfish: { pattern: "zone", aim: "self", heal: 5 },
  lunging: { pattern: "lunge", sustain: 0.3, distance: 200 },
  calling: { pattern: "summon", spawn: { enemy: "orb" } },
};
const PACK = {
  abilities: { ...ABILITIES, paid: { ...stance, cost: { fuel: 1 } } },
  statuses: { rooted: { duration: "run", disables: ["dash"] } },
  ships: {
    ...Object.fromEntries(Object.keys(ABILITIES).map(withAbility)),
    paid: { weapon: "gun", abilities: ["paid"], meters: { fuel: { max: 9 } } },
    three: { weapon: "gun", abilities: ["plain", "selfish", "lunging"] },
    melee: { weapon: "plain" },
    grounded: { weapon: "gun", dash: "none" },
    gifted: { weapon: "gun", description: "Hits harder.", passives: ["keen"] },
  },
};

/** A token is the loadout, as JSON. */
async function start() {
  let users = 0;
  const authenticate = (token = ""): Identity => ({ userId: `${++users}`, loadout: JSON.parse(token || "{}") });
  const server = await startTestServer({ content: heroContent([PACK]), authenticate, roomsPerMinute: 1000 });
  const ask = (options: object, loadout: Loadout = {}) =>
    server.play({ ...options, private: true }, JSON.stringify(loadout)).then(
      () => "plays",
      ({ code, message }) => `${code} ${message}`,
    );
  return { ...server, ask };
}

it("a protocol 1 client is refused each thing of a hero's that it cannot press, predict or show", async () => {
  const { ask } = await start();
  const cases: [object, Loadout, string][] = [
    [{ ship: "pointed" }, {}, "an ability that is aimed at a point or an ally"],
    [{ ship: "held" }, {}, "an ability that is held, charged or toggled"],
    [{ ship: "stored" }, {}, "an ability with charges"],
    [{ ship: "paid" }, {}, "an ability with a cost"],
    [{ ship: "chained" }, {}, "a combo"],
    [{ ship: "slowing" }, {}, "a status for as long as a cast lasts"],
    [{ ship: "blinking" }, {}, "a blink"],
    [{ ship: "three" }, {}, "more than two abilities"],
    [{ ship: "melee" }, {}, "an ability as its weapon"],
    [{ ship: "grounded" }, {}, "no dash"],
    [{ mode: "trek" }, {}, 'the mode "trek" has a choice of upgrades'],
    [{}, { abilities: ["plain", "plain", "plain"] }, "a loadout has more than two abilities"],
    [{}, { weapon: "plain" }, "a loadout has an ability as its weapon"],
    [{}, { abilities: ["held"] }, 'the ability "held"'],
    [{}, { upgrades: ["rooted"] }, 'the upgrade "rooted"'],
  ];
  for (const [options, loadout, need] of cases) {
    expect(await ask(options, loadout)).toMatch(new RegExp(`^403 .*${need}.*needs protocol 2`));
    expect(await ask({ ...options, protocol: 2 }, loadout)).toBe("plays");
  }
});

it("it is refused nothing else", async () => {
  const { ask } = await start();
  for (const ship of ["scout", "plain", "selfish", "lunging", "calling", "gifted"])
    expect(await ask({ ship }), ship).toBe("plays");
  expect(await ask({ mode: "parley" })).toBe("plays");
  expect(await ask({}, { weapon: "cannon", abilities: ["plain", "lunging"], upgrades: ["keen"] })).toBe("plays");
});

it("it plays a plain ship of a pack that has heroes, beside a newer client whose pings it is not sent", async () => {
  const server = await start();
  const old = await server.fight({ mode: "parley", ship: "lunging" });
  const newer = await server.play({ mode: "parley", protocol: 2 });
  expect(newer.room.roomId).toBe(old.room.roomId);
  await until(newer.ship);
  await newer.room.request("ping");
  const { x } = await until(old.ship);
  hold(old.room, { ability1: true });
  await until(() => newer.room.state.pings.size === 1 && Number(old.ship()?.x) > x + 190);
  expect(newer.room.state.ships.get(old.seat() ?? "")?.driveX).toBeGreaterThan(0);
  expect(JSON.stringify(old.room.state)).not.toMatch(/"(pings|slots|driveX|offer|description)"/);
  await expect(
    server.join((sdk) => sdk.joinById(old.room.roomId, { protocol: 2, ship: "hero" })),
  ).rejects.toMatchObject({
    code: 403,
  });
});
