import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

test("dew that is carried to the tree heals it, and at full health the party wins", async () => {
  const fight = await stage("heartwood", { party: [{ ship: "bulwark", y: 300 }] });
  expect(fight.boss.hp).toBe(480);
  const carry = () => {
    fight.place(
      fight.ship(),
      fight.until(() => fight.bodies("dew")[0]),
    );
    fight.advance(0.1);
    for (const grub of fight.bodies("grub")) fight.hit(grub, 40);
    fight.place(fight.ship(), { x: 0, y: 120 });
    fight.advance(0.1);
  };
  carry();
  expect(fight.events("healed", { target: fight.boss })).toMatchObject([{ amount: 110 }]);
  fight.hit(fight.boss, { heal: 580 }, fight.ship());
  carry();
  expect(fight.result()).toMatchObject({ outcome: "victory", players: [{ awards: { dew: 2 } }] });
});

test("grubs that nobody shoots pass the ship by and eat the tree, and the party loses", async () => {
  const fight = await stage("heartwood", { party: [{ ship: "bulwark", x: 600, y: 600 }] });
  const tree = fight.boss;
  fight.until(() => fight.outcome);
  expect([fight.outcome, fight.ship().alive, fight.events("died", { target: tree, cause: "grub" }).length]).toEqual([
    "defeat",
    true,
    1,
  ]);
});
