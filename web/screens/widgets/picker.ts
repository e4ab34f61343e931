import type { Kinds, ShipKind } from "../../../src/client/index.ts";
import { bossAppearance } from "../../art/appearance.ts";
import { colourOf, descriptionOf } from "../../art/meta.ts";
import { iconOf } from "../../assets/icons.ts";
import { plural, word } from "../../assets/theme.ts";
import { type Child, el, setChildren, tinted } from "../../dom.ts";
import { capitalise, formatAmount, joinWithDots } from "../../text/format.ts";
import { kitOfKind } from "../../text/kit.ts";
import { kitList } from "./kit-list.ts";
import { bossPortrait, shipPortrait } from "./portraits.ts";

interface Choice {
  id: string;
  colour?: number;
  content: Child[];
}

/** Radio buttons drawn as cards. */
function picker(
  name: "ship" | "boss" | "mode",
  choices: Choice[],
  chosen: string,
  onPick: (id: string) => void,
): HTMLFieldSetElement {
  const title = capitalise(name === "mode" ? name : word(name));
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
    const words = [el("strong", "", ship.name), el("em", "", ship.role)];
    return { id: ship.id, colour: colourOf(ship), content: [shipPortrait(ship, 160), el("span", "", ...words)] };
  });
  const details = el("div", "ship-details");
  const describe = (id: string): void => {
    const ship = kinds.ships.find((kind) => kind.id === id);
    if (ship)
      setChildren(
        tinted(colourOf(ship), details),
        el("p", "", descriptionOf(ship), " ", el("small", "toughness", toughnessOf(ship))),
        kitList(kitOfKind(ship, kinds)),
      );
  };
  const ships = picker("ship", choices, chosen, (id) => {
    describe(id);
    onPick(id);
  });
  describe(chosen);
  ships.append(details);
  return ships;
}

function toughnessOf({ hull, shield }: ShipKind): string {
  return joinWithDots(
    `${formatAmount(hull)} ${word("hull")}`,
    shield > 0 && `${formatAmount(shield)} ${word("shield")}`,
  );
}

/** Whether a mode lets the party choose its boss. */
export function takesBoss({ modes }: Kinds, mode: string): boolean {
  return !modes.find(({ id }) => id === mode)?.fixedBoss;
}

/** A `boss` of "" is a random one. */
export function fightPickers(
  kinds: Kinds,
  chosen: { mode: string; boss: string },
  onPick: (what: "mode" | "boss", id: string) => void,
): HTMLFieldSetElement[] {
  const bosses = kinds.bosses.map((boss) => ({
    id: boss.id,
    colour: bossAppearance(boss, kinds).colour,
    content: [bossPortrait(boss, kinds, 128), el("strong", "", boss.name)],
  }));
  const random = { id: "", content: [el("i", "", "?"), el("strong", "", "Random")] };
  const modes = kinds.modes.map((mode) => {
    const length = el(
      "small",
      "",
      `${mode.levels.length} ${mode.levels.length === 1 ? word("level") : plural("level")}`,
    );
    return { id: mode.id, content: [iconOf(mode), el("strong", "", mode.name), length] };
  });
  const bossPicker = picker("boss", [random, ...bosses], chosen.boss, (id) => onPick("boss", id));
  bossPicker.hidden = !takesBoss(kinds, chosen.mode);
  const modePicker = picker("mode", modes, chosen.mode, (id) => {
    bossPicker.hidden = !takesBoss(kinds, id);
    onPick("mode", id);
  });
  return [modePicker, bossPicker];
}
