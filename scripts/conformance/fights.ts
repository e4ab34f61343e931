import { holdCounts, referenceContent } from "../../bench/fight/product.ts";
import { REFERENCE } from "../../bench/fight/workload.ts";
import type { DevSettings } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import type { Content } from "../../src/sim/index.ts";
import { addLaterFields, playLaterFields } from "./later-fields.ts";
import { addSubclass, playOperations } from "./operations.ts";
import { TYPED } from "./typed.ts";

export interface Fight {
  about: string;
  seconds: number;
  mode?: string;
  ship?: string;
  dev?: DevSettings;
  role?: "spectator";
  /** By default it draws less often than a game does, to keep the file small. */
  frameMs?: number;
  /** Fields of the state that are expected after every patch. */
  watched?: string[];
  /** A scene is expected once in this many frames, for a fight in which what matters is soon over. */
  sceneEvery?: number;
  /** Texts to find a party's code in. They have nothing to do with the fight. */
  typed?: readonly string[];
  /** Done to the room after each of its steps. */
  meddle?(room: BossRoom): void;
}

/** The fights of one server, by the name of their recording. */
export interface Game {
  load(): Promise<Content>;
  fights: Record<string, Fight>;
}

const against = (boss: string, ship: string, about: string, seconds = 20, phase?: string): Fight => ({
  ...{ about, seconds, ship },
  dev: { boss, phase },
});

/** Every enemy dies at this tick, as if the party had got there. */
function killAt(tick: number): (room: BossRoom) => void {
  return (room): void => {
    const world = room.runs.current?.simulation.world;
    if (world && world.tick >= tick) for (const enemy of world.enemies) enemy.hp = Math.min(enemy.hp, 1);
  };
}

export const GAMES: readonly Game[] = [
  {
    load: () => loadContent(),
    fights: {
      "open-field": {
        about: "Waves and elites among rocks and floaters",
        seconds: 22,
        mode: "normal",
        dev: { level: 4 },
      },
      "closing-arena": { about: "A mini boss in an arena that closes", seconds: 12, mode: "normal", dev: { level: 3 } },
      victory: {
        ...{ about: "A boss through its phases, its death, the result and the next run", seconds: 30 },
        ...{ dev: { boss: "warden" }, meddle: killAt(240) },
      },
      watching: {
        about: "A spectator's view of beams and curving bullets",
        seconds: 16,
        role: "spectator",
        dev: { boss: "orrery" },
      },
    },
  },
  {
    load: () => loadContent({ folders: ["examples/cookbook"] }),
    fights: {
      tethers: against("bailiff", "cleric", "Tethers, a ship that is turned, and heals aimed at allies", 30),
      cover: against("hoarfrost", "rogue", "Solid bodies, zones that need sight, and a toggle", 25),
      carrying: against("reliquary", "engineer", "Neutrals that are used and carried, and summoned allies"),
      "health-pool": against("delver", "ranger", "A worm with one health, and charged shots", 12),
      lunges: against("landslip", "knight", "A held guard and a lunge, among bodies that follow others"),
    },
  },
  {
    load: () => loadContent({ folders: ["templates/dungeon"] }),
    fights: {
      gatehouse: { about: "Walls, doors and advice, with a sword's combo", seconds: 20, mode: "delve", ship: "knight" },
      gaol: {
        ...{ about: "Cages, a meter, blinks at walls, then upgrades and the next map", seconds: 34 },
        ...{ mode: "delve", ship: "mage", dev: { level: 2 }, meddle: killAt(600) },
      },
      forge: {
        about: "A dragon's beams, which end at walls",
        seconds: 20,
        mode: "delve",
        ship: "ranger",
        dev: { level: 5 },
      },
    },
  },
  {
    load: () => loadContent({ folders: ["scripts/conformance/pack"], builtIn: false }),
    fights: {
      rarities: against("curator", "adept", "Zones that move, held beams, turned ships, a revival and a defeat", 29),
      doors: {
        ...against("porter", "usher", "Doors that close on the ships, and aiming among walls", 11),
        sceneEvery: 3,
        typed: TYPED,
      },
    },
  },
  {
    load: async () => referenceContent(),
    fights: {
      reference: {
        ...{ about: "The benchmarks' reference fight: 4 ships, 60 enemies and 300 bullets", seconds: 12, frameMs: 16 },
        meddle: ({ runs }) => runs.current && holdCounts(runs.current.simulation.world, REFERENCE),
      },
    },
  },
  // Last, since the classes stay changed.
  {
    load: () => {
      addSubclass();
      addLaterFields();
      return loadContent();
    },
    fights: {
      "later-server": {
        ...{ about: "A server with fields, classes and messages that are to come", seconds: 10 },
        ...{ mode: "normal", meddle: playLaterFields },
      },
      operations: {
        ...{ about: "Lists that are sorted, spliced and reversed, fields that are unset, and a subclass", seconds: 6 },
        ...{ frameMs: 16, meddle: playOperations, watched: ["lobby", "pings"] },
      },
    },
  },
];
