import { type AdviceView, bodyById, type Scene } from "../../src/client/index.ts";
import { ALLY, DANGER, SAFE, SHIELD, WARNING } from "../art/colour.ts";

export const ADVICE_STYLES: Record<AdviceView["kind"], { word: string; colour: number }> = {
  go: { word: "Go", colour: SAFE },
  avoid: { word: "Avoid", colour: DANGER },
  hide: { word: "Hide", colour: 0xc9a2ff },
  attack: { word: "Attack", colour: 0xff9f43 },
  spare: { word: "Spare", colour: SHIELD },
  heal: { word: "Heal", colour: ALLY },
  use: { word: "Use", colour: WARNING },
};

/** A player is shown the advice for their own seat. Anyone who has no ship is shown all. */
export function shownAdvice({ advice = [], ships }: Scene, playerSeat: number | undefined): AdviceView[] {
  const player = ships.find(({ id }) => id === playerSeat);
  return player ? advice.filter(({ seats }) => seats.includes(player.id)) : advice;
}

/** The pack's text or, without any, what the advice is about. */
export function adviceText({ text, kind, on }: AdviceView, scene: Scene): string {
  if (text !== "") return text;
  const name = bodyById(scene, on)?.kind.name ?? "the mark";
  return { go: `to ${name}`, hide: `from ${name}` }[kind as string] ?? name;
}
