import type { Game } from "../game.ts";
import { combat } from "./combat.ts";
import { events } from "./events.ts";
import { boss } from "./music/boss.ts";
import { level } from "./music/level.ts";
import { menu } from "./music/menu.ts";

export const ships: Game = {
  folder: "content/sounds",
  quality: 1,
  effects: { ...combat, ...events },
  music: { menu, level, boss },
};
