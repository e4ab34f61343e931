import { expect, test } from "vitest";
import { start } from "./cookbook.ts";

type Fight = Awaited<ReturnType<typeof start>>;

const at = (fight: Fight, name: string) => fight.control.map?.points(name)[0] ?? expect.fail(`There is no ${name}.`);
const closed = (fight: Fight) => fight.scene().map?.doors.flatMap(({ name, open }) => (open ? [] : name));

test.each([
  ["four ships", ["lancer", "bulwark", "mender", "lancer"]],
  ["four heroes", ["knight", "mage", "ranger", "cleric"]],
  ["a lone knight", ["knight"]],
])("bots in %s play from the entrance to the vault", async (_, ships) => {
  const party = ships.map((ship) => ({ ship, bot: "competent" }) as const);
  const fight = await start({ mode: "crypt", party, invulnerable: ships.length === 1 });
  fight.until(() => fight.outcome, 400);
  expect(fight.result()).toMatchObject({ outcome: "victory", bossesKilled: ["sexton"] });
  // Two may pull the lever in the same tick.
  expect(new Set(fight.events("used").map(({ tick }) => tick)).size).toBe(1);
});

test("the guardroom shuts the whole party in until it is cleared, and only the lever raises the portcullis", async () => {
  const fight = await start({ mode: "crypt", party: 2, invulnerable: true });
  fight.place(fight.ship(1), at(fight, "guardroom"));
  fight.advance(1);
  expect(closed(fight)).toEqual(["guardroom_in", "guardroom_out", "portcullis", "vault_door"]);
  expect(fight.control.map?.isIn(fight.ship(2), "guardroom")).toBe(true);

  for (const guard of fight.control.bodies("adds")) fight.hit(guard, 1e6);
  fight.advance(5);
  expect(closed(fight)).toEqual(["portcullis", "vault_door"]);
  fight.place(fight.ship(2), { x: at(fight, "lever").x, y: at(fight, "lever").y + 60 });
  fight.press(2, "use");
  fight.advance(0.5);
  expect(closed(fight)).toEqual(["vault_door"]);
});

test("one ship walks into the lair, the other is brought in, the doors seal, and they open when the boss dies", async () => {
  const fight = await start({ mode: "crypt", party: 2, invulnerable: true });
  const spot = { x: at(fight, "lair").x - 400, y: at(fight, "lair").y };
  fight.place(fight.ship(1), spot);
  fight.advance(0.2);
  expect(fight.scene().boss?.kind.id).toBe("sexton");
  expect(fight.ship(1)).toMatchObject(spot);
  expect(Math.hypot(fight.ship(2).x - spot.x, fight.ship(2).y - spot.y)).toBeLessThan(81);
  expect(closed(fight)).toEqual(["guardroom_out", "lair_door", "portcullis", "vault_door"]);

  fight.hit(fight.boss, 1e6);
  fight.advance(0.5);
  expect(closed(fight)).toEqual(["guardroom_out", "portcullis"]);
});
