import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { FOLDER, HEROES, party, spot, stage, use } from "./dungeon.ts";

test("the pack holds no code", () => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  expect(files).toContain("game.yaml");
  expect(files.filter((file) => /\.[cm]?[jt]sx?$/.test(file))).toEqual([]);
});

test("a party that stands idle is left in peace for half a minute, and then loses", async () => {
  const fight = await stage({ mode: "delve", party: party(...HEROES) });
  fight.advance(30);
  expect(fight.events("damaged")).toEqual([]);
  expect(fight.until(() => fight.outcome)).toBe("defeat");
});

test("the portcullis rises only for two levers that are down together", async () => {
  const fight = await stage({ mode: "delve", party: 2, invulnerable: true });
  fight.place(fight.ship(1), spot(fight, "lever_west"));
  fight.until(() => {
    for (const monster of fight.control.bodies("adds")) fight.hit(monster, 1e6);
    return fight.bodies("lever").length > 0;
  });
  use(fight, 1, spot(fight, "lever_west"));
  fight.advance(3.5);
  use(fight, 1, spot(fight, "lever_east"));
  fight.advance(1);
  expect(fight.control.map?.isOpen("portcullis")).toBe(false);

  use(fight, 2, spot(fight, "lever_west"));
  fight.advance(5);
  expect([fight.control.map?.isOpen("portcullis"), fight.bodies("pulled_lever").length]).toEqual([true, 2]);
});

test("a rune wakes while half the party stands on it, and fades when nobody does", async () => {
  const fight = await stage({ mode: "delve", party: 4, invulnerable: true });
  const rune = fight.until(() => {
    if (!fight.control.map?.id.includes("grotto")) fight.control.win();
    return fight.bodies("rune")[0];
  });
  const standAt = (at: { x: number; y: number }, seconds: number): void => {
    for (const seat of [1, 2]) fight.place(fight.ship(seat), at);
    fight.advance(seconds);
  };
  standAt(rune, 10);
  expect(fight.meter("waking", rune)).toBeCloseTo(50, -1);
  standAt(spot(fight, "start"), 10);
  expect(fight.meter("waking", rune)).toBeCloseTo(30, -1);
  standAt(rune, 15);
  expect(fight.bodies("woken_rune")).toHaveLength(1);
  expect(fight.bodies("rune")).toMatchObject([spot(fight, "rune_east")]);
});
