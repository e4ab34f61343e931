import type { StagedFight, StageOptions } from "../../../src/testing/index.ts";
import { play } from "../script/play.ts";

interface Kit {
  /** YAML for the entries of `abilities`. The ship has those whose ids are one letter, in order. */
  abilities: string;
  /** More fields of the ship, as in a flow map. */
  ship?: string;
  weapon?: string;
  rest?: string;
}

/** A ship of round figures at the centre, with 100 mana that does not come back. The boss stands 450 to the north. */
export function playKit({ abilities, ship = "", weapon = "gun", rest = "" }: Kit, options: StageOptions = {}) {
  const ids = Array.from(abilities.matchAll(/^\s*([a-f]):/gm), ([, id]) => id);
  const meters = ship.includes("meters") ? "" : "meters: { mana: { max: 100, start: 100, shown: true } },";
  const yaml = `
ships:
  hero: { hull: 1000, shield: 0, radius: 20, acceleration: 3000, weapon: ${weapon}, abilities: [${ids}], ${meters} ${ship} }
abilities:
${abilities.replace(/^\s*(?=\w+: )/gm, "  ")}
${rest}`;
  return play(yaml, { party: [{ ship: "hero", x: 0, y: 0 }], ...options });
}

export function ticks(fight: StagedFight, count: number): void {
  for (let tick = 0; tick < count; tick++) fight.step();
}

/** The ticks on which an event has happened, counted from the first of them. */
export function ticksOf(fight: StagedFight, ...filter: Parameters<StagedFight["events"]>): number[] {
  const all = fight.events(...filter).map(({ second }) => Math.round(second * 30));
  return all.map((tick) => tick - (all[0] ?? 0));
}

export function castsOf(fight: StagedFight): (string | undefined)[] {
  return fight.events("started").map(({ id }) => id);
}
