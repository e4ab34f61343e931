import type { Game } from "../game.ts";
import { events } from "./events.ts";
import { heroes } from "./heroes.ts";
import { monsters } from "./monsters.ts";
import { battle } from "./music/battle.ts";
import { crawl } from "./music/crawl.ts";
import { dragon } from "./music/dragon.ts";
import { queen } from "./music/queen.ts";
import { title } from "./music/title.ts";
import { props } from "./props.ts";

export const dungeon: Game = {
  folder: "templates/dungeon/sounds",
  quality: 2.5,
  effects: { ...heroes, ...monsters, ...props, ...events },
  music: { title, crawl, battle, queen, dragon },
};
