import type { Scene, ShipView } from "../../src/client/index.ts";
import { isGood, isLowOnHull, shipLook } from "../art/look.ts";
import { portrait } from "../art/paint.ts";
import { el, fill, labelled, setShare, setText, tinted, whenChanged, withRole } from "../dom.ts";
import { nameTag } from "../screens/name-tag.ts";

export interface Seat {
  name: string;
  connected: boolean;
  bot?: boolean;
}

export class PartyFrames {
  readonly element = labelled("Party", el("ul", "party"));
  readonly #onNewParty = whenChanged();
  #frames: Frame[] = [];

  update(scene: Scene, ownSeat: number | undefined, seats: Pick<Map<string, Seat>, "get">, leader = 0): void {
    const ships = scene.ships.toSorted((a, b) => a.id - b.id);
    this.#onNewParty([ownSeat, leader, ships.map(({ id, kind }) => [id, kind.id])], () => {
      this.#frames = ships.map((ship) => new Frame(ship, ship.id === ownSeat, ship.id === leader));
      fill(this.element, ...this.#frames.map(({ element }) => element));
    });
    for (const [index, ship] of ships.entries()) this.#frames[index]?.update(ship, seats.get(String(ship.id)));
  }
}

class Frame {
  readonly element: HTMLElement;
  readonly #name = el("span");
  readonly #note = el("span", "note");
  readonly #statuses = el("div", "statuses");
  readonly #onNewPilot = whenChanged();
  readonly #onNewStatuses = whenChanged();

  constructor(ship: ShipView, isOwn: boolean, isLeader: boolean) {
    const look = shipLook(ship.kind);
    const gauges = [el("div", "hull", el("i")), el("div", "shield", el("i"))];
    const details = el("div", "details", el("header", "", this.#name, this.#note), ...gauges);
    const star = isLeader && labelled("Leader", withRole("img", el("b", "star", "★")));
    this.element = tinted(look.colour, el("li", isOwn ? "own" : "", portrait(look, 80), star, details, this.#statuses));
  }

  update(ship: ShipView, seat: Seat | undefined): void {
    const { element } = this;
    const isAway = seat?.connected === false;
    this.#onNewPilot([seat?.name, seat?.bot], () => fill(this.#name, seat && nameTag(seat)));
    setText(this.#note, isAway ? "Away" : ship.downed ? "Down" : ship.side ? "Turned" : String(Math.ceil(ship.hull)));
    setShare(element, "--hull", ship.downed ? ship.reviveProgress : ship.hull / ship.maxHull);
    setShare(element, "--shield", ship.shield / ship.maxShield);
    element.classList.toggle("down", ship.downed);
    element.classList.toggle("low", isLowOnHull(ship));
    const chips = ship.statuses.map(({ kind, stacks }) => ({
      tone: isGood(kind) ? "good" : "bad",
      text: `${isGood(kind) ? "▲" : "▼"} ${kind.name}${stacks > 1 ? ` ×${stacks}` : ""}`,
    }));
    this.#onNewStatuses(chips, () => fill(this.#statuses, ...chips.map(({ tone, text }) => el("span", tone, text))));
  }
}
