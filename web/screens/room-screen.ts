import type { DialogOptions } from "./widgets/dialog.ts";

/** A screen shown inside a room, or a part of one. It is updated every frame, and redraws only what has changed. */
export interface RoomScreen {
  readonly element: HTMLElement;
  update(): void;
}

export interface RoomActions {
  /** Takes the room's answer to a request, and tells the player if it is a refusal. */
  ask(answer: Promise<string | undefined>): void;
  /** It closes by itself when the screen changes, as when the fight starts. */
  openDialog(options: DialogOptions): void;
  leave(): void;
}
