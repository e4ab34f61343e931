// Writes the games' sounds and music: npx tsx scripts/sounds/main.ts [dungeon|ships] [sword|music/title|...]
import { fileURLToPath } from "node:url";
import { dungeon } from "./dungeon/index.ts";
import type { Effect, Game } from "./game.ts";
import { saveOgg } from "./ogg.ts";
import { ships } from "./ships/index.ts";
import { finishEffect, type Role } from "./synth/loudness.ts";
import { playSong } from "./synth/song.ts";
import { mix, type Sound } from "./synth/sound.ts";
import { reseed } from "./synth/sources.ts";
import { reverb } from "./synth/space.ts";

const GAMES: Readonly<Record<string, Game>> = { dungeon, ships };

/** The more often a sound is heard, the less it may linger. */
const ROOMS: Readonly<Record<Role, { seconds: number; wet: number }>> = {
  constant: { seconds: 0.2, wet: 0.12 },
  frequent: { seconds: 0.4, wet: 0.18 },
  action: { seconds: 0.8, wet: 0.26 },
  event: { seconds: 1.3, wet: 0.36 },
};

function playEffect({ role, layers }: Effect): Sound {
  return finishEffect(reverb(mix(...layers()), ROOMS[role].seconds, ROOMS[role].wet), role);
}

const files = Object.entries(GAMES).flatMap(([game, { folder, quality, effects, music }]) =>
  [
    ...Object.entries(effects).map(([name, effect]) => ({ name, play: () => playEffect(effect) })),
    ...Object.entries(music).map(([name, song]) => ({ name: `music/${name}`, play: () => playSong(song) })),
  ].map((file) => ({ ...file, game, folder, quality })),
);

const [onlyGame, onlyName] = process.argv.slice(2);
const chosen = files.filter(({ game, name }) => game === (onlyGame ?? game) && name === (onlyName ?? name));
if (chosen.length === 0) {
  throw new Error(`No such game or sound. There are: ${files.map(({ game, name }) => `${game} ${name}`).join(", ")}.`);
}
for (const { game, folder, name, quality, play } of chosen) {
  reseed(`${game}/${name}`);
  saveOgg(fileURLToPath(new URL(`../../${folder}/${name}.ogg`, import.meta.url)), play(), quality);
}
console.log(`Wrote ${chosen.length} of ${files.length} files.`);
