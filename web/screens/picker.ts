import type { Kinds } from "../../src/client/index.ts";
import { blurbOf, bossLook, colourOf, shipLook } from "../art/look.ts";
import { portrait } from "../art/paint.ts";
import { type Child, el, fill, tinted } from "../dom.ts";
import { kitOfKind } from "../kit.ts";
import { kitList } from "./kit-list.ts";

interface Choice {
  id: string;
  colour?: number;
  content: Child[];
}

/** Radio buttons drawn as cards. */
function picker(title: string, choices: Choice[], chosen: string, onPick: (id: string) => void): HTMLFieldSetElement {
  const name = title.toLowerCase();
  const cards = choices.map(({ id, colour, content }) => {
    const radio = Object.assign(el("input"), { type: "radio", name, value: id, checked: id === chosen });
    radio.onchange = () => onPick(id);
    const card = el("label", "card", radio, ...content);
    return colour === undefined ? card : tinted(colour, card);
  });
  return el("fieldset", `picker of-${name}`, el("legend", "", title), el("div", "cards", ...cards));
}

export function shipPicker(kinds: Kinds, chosen: string, onPick: (id: string) => void): HTMLFieldSetElement {
  const choices = kinds.ships.map((ship) => {
    const look = shipLook(ship);
    const words = [el("strong", "", ship.name), el("em", "", ship.role)];
    return { id: ship.id, colour: look.colour, content: [portrait(look, 160), el("span", "", ...words)] };
  });
  const details = el("div", "ship-details");
  const describe = (id: string): void => {
    const ship = kinds.ships.find((kind) => kind.id === id);
    if (ship) fill(tinted(colourOf(ship), details), el("p", "", blurbOf(ship)), kitList(kitOfKind(ship, kinds)));
  };
  const ships = picker("Ship", choices, chosen, (id) => {
    describe(id);
    onPick(id);
  });
  describe(chosen);
  ships.append(details);
  return ships;
}

/** A `boss` of "" is a random one. */
export function fightPickers(
  kinds: Kinds,
  chosen: { mode: string; boss: string },
  onPick: (what: "mode" | "boss", id: string) => void,
): HTMLFieldSetElement[] {
  const bosses = kinds.bosses.map((boss) => {
    const look = bossLook(boss, kinds);
    return { id: boss.id, colour: look.colour, content: [portrait(look, 128), el("strong", "", boss.name)] };
  });
  const random = { id: "", content: [el("i", "", "?"), el("strong", "", "Random")] };
  const modes = kinds.modes.map(({ id, name, levels }) => ({
    id,
    content: [el("strong", "", name), el("small", "", levels.length === 1 ? "1 level" : `${levels.length} levels`)],
  }));
  return [
    picker("Boss", [random, ...bosses], chosen.boss, (id) => onPick("boss", id)),
    picker("Mode", modes, chosen.mode, (id) => onPick("mode", id)),
  ];
}
