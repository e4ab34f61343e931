import { fileURLToPath } from "node:url";
import { loadContent } from "bossroom/content";
import { type StagedFight, type StagedShip, type StageOptions, stageFight } from "bossroom/testing";
import { expect, onTestFinished } from "vitest";

export const FOLDER = fileURLToPath(new URL("../../../templates/dungeon", import.meta.url));
export const content = loadContent({ folders: [FOLDER] });

export type Body = StagedFight["boss"];
type Point = { x: number; y: number };

export const HEROES = ["knight", "ranger", "mage", "cleric"];
export const BOTS: StagedShip[] = HEROES.map((ship) => ({ ship, bot: "competent" }));
/** Fewer bots cost less, and these two are the hardest to kill. */
export const STURDY_BOTS = BOTS.filter(({ ship }) => ship === "knight" || ship === "cleric");

/** Stages a fight for as long as the calling test runs. */
export async function stage(options: StageOptions): Promise<StagedFight> {
  const fight = await stageFight({ content: await content, ...options });
  onTestFinished(() => fight.dispose());
  return fight;
}

/** Heroes who do only what the test presses. */
export function party(...ships: string[]): StagedShip[] {
  return ships.map((ship) => ({ ship }));
}

export function spot(fight: StagedFight, name: string): Point {
  return fight.control.map?.points(name)[0] ?? expect.fail(`The map has no ${name}.`);
}

export function use(fight: StagedFight, seat: number, prop: Point): void {
  fight.place(fight.ship(seat), prop);
  fight.press(seat, "use");
}

export function isHurtable(fight: StagedFight): boolean {
  const before = fight.boss.hp;
  fight.hit(fight.boss, 1);
  return fight.boss.hp < before;
}

export function adviceTo(fight: StagedFight, seat: number): string[] {
  return (fight.scene().advice ?? []).filter(({ seats }) => seats.includes(seat)).map(({ text }) => text);
}

/** Bots fight and dodge as well as ever, but are deaf to advice. Returns how it ends. */
export function playUnadvised(fight: StagedFight): string {
  return fight.until(() => {
    fight.control.clear("advice");
    return fight.outcome;
  }, 240);
}
