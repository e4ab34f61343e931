import { Crew } from "../bots/index.ts";
import { type ContentOptions, loadContent } from "../content/load.ts";
import type { Point } from "../motion/index.ts";
import { Run } from "../run/run.ts";
import type { BotSkill } from "../schema/index.ts";
import type { Content } from "../sim/definitions/content.ts";
import { lookUp } from "../sim/definitions/content.ts";
import { loadPhysics } from "../sim/physics.ts";
import type { Loadout } from "../sim/ships/loadout.ts";
import { putShip } from "../sim/ships/party.ts";
import { join } from "../sim/ships/seats.ts";
import { StagedFight } from "./staged-fight.ts";

/** One seat of a staged fight. Without `x` and `y` it starts where a party does, near the centre. */
export interface StagedShip extends Partial<Point> {
  /** By default the content's first. */
  ship?: string;
  loadout?: Loadout;
  /** A bot of this skill flies it. Without one, it does only what the test presses. */
  bot?: BotSkill;
}

/** What to stage. Give the packs as `loadContent` takes them, or `content` that is already loaded. */
export interface StageOptions extends ContentOptions {
  content?: Content;
  /** By default, whichever the mode draws. */
  boss?: string;
  /** By default `boss`. */
  mode?: string;
  /** The boss opens with this phase. */
  phase?: string;
  /** The ships, from seat 1 on, or how many. By default one. */
  party?: readonly StagedShip[] | number;
  seed?: string;
  difficulty?: number;
  invulnerable?: boolean;
}

/** Starts a real run with no server, and plays its first tick. The centre of its first arena is (0, 0). */
export async function stageFight(options: StageOptions = {}): Promise<StagedFight> {
  const { boss, mode = "boss", phase: startPhase, party = 1, seed = "test", difficulty, invulnerable } = options;
  const [content] = await Promise.all([options.content ?? loadContent(options), loadPhysics()]);
  const ships = typeof party === "number" ? Array.from({ length: party }, (): StagedShip => ({})) : party;
  const crew = new Crew();
  const run = new Run({ content, boss, mode, startPhase, seed, difficulty, invulnerable }, { bots: crew });
  try {
    const fight = new StagedFight(run, crew);
    seatAtOrigin(run, ships);
    fight.step();
    const phases = run.simulation.world.encounter?.boss.phases;
    if (startPhase !== undefined && phases)
      lookUp(new Map(phases.map((phase) => [phase.id, phase])), startPhase, "phase");
    for (const [index, { x, y, bot }] of ships.entries()) {
      if (x !== undefined || y !== undefined) fight.place(fight.ship(index + 1), { x: x ?? 0, y: y ?? 0 });
      if (bot) fight.handToBot(index + 1, bot);
    }
    return fight;
  } catch (error) {
    run.dispose();
    throw error;
  }
}

/** An arena rises around its party, so the ships are put on the origin before the run's own joins find them there. */
function seatAtOrigin(run: Run, ships: readonly StagedShip[]): void {
  const { world } = run.simulation;
  if (ships.length === 0) throw new RangeError("A staged fight needs at least one ship in its `party`.");
  for (const [index, { ship = [...world.content.ships.keys()][0] as string, loadout }] of ships.entries()) {
    const [seat, name] = [index + 1, `Player ${index + 1}`];
    join(world, { type: "join", seat, player: name, ship, loadout });
    run.join(seat, { id: name, name, ship, loadout });
  }
  for (const ship of world.ships) putShip(world, ship, { x: 0, y: 0 });
}
