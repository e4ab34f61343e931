import type { GameSound } from "../../src/client/index.ts";
import { gameAssets } from "../assets/current.ts";
import { isGameKey } from "../input/devices/keyboard.ts";
import { playMusic, playSound } from "./mixer.ts";
import { toggleMute } from "./volume.ts";

export function playGameSound(name: GameSound): void {
  playSound(gameAssets().sounds?.[name]);
}

export function playMenuMusic(): void {
  playMusic(gameAssets().music);
}

/** On every page: M mutes, and buttons click. */
export function addPageSounds(): void {
  addEventListener("keydown", (event) => event.code === "KeyM" && !event.repeat && isGameKey(event) && toggleMute());
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button, input[type=radio]")) playGameSound("click");
  });
}
