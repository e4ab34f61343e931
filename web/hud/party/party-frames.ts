import type { Scene, ShipView, StatusKind, StatusView } from "../../../src/client/index.ts";
import { shipAppearance } from "../../art/appearance.ts";
import { isBuff } from "../../art/meta.ts";
import { assetsKey } from "../../assets/current.ts";
import { iconOf } from "../../assets/icons.ts";
import { word } from "../../assets/theme.ts";
import { el, labelled, setChildren, setShare, setText, tinted, whenChanged, withRole } from "../../dom.ts";
import { isLowOnHull } from "../../scene/ships.ts";
import { isFromOwnCast, isPermanent } from "../../scene/statuses.ts";
import { nameTag } from "../../screens/widgets/name-tag.ts";
import { shipPortrait } from "../../screens/widgets/portraits.ts";
import { capitalise, withCount } from "../../text/format.ts";
import { Gauge } from "./gauge.ts";

export interface Seat {
  name: string;
  connected: boolean;
  bot?: boolean;
}

export class PartyFrames {
  readonly element = labelled(capitalise(word("party")), el("ul", "party"));
  readonly #onNewParty = whenChanged();
  #frames: Frame[] = [];
  #choice: { picked: number | undefined } | undefined;

  update(scene: Scene, ownSeat: number | undefined, seats: Pick<Map<string, Seat>, "get">, leader = 0): void {
    const ships = scene.ships.toSorted((a, b) => a.id - b.id);
    this.#onNewParty([assetsKey(scene.kinds), ownSeat, leader, ships.map(({ id, kind }) => [id, kind.id])], () => {
      this.#frames = ships.map((ship) => new Frame(ship, ship.id === ownSeat, ship.id === leader));
      for (const frame of this.#frames) frame.element.onpointerdown = () => this.#pick(frame.seat);
      setChildren(this.element, ...this.#frames.map(({ element }) => element));
    });
    for (const [index, ship] of ships.entries()) this.#frames[index]?.update(ship, seats.get(String(ship.id)));
  }

  /**
   * While there is a `choice`, pressing a frame selects that ship as the ally to cast on, and pressing again deselects
   * it.
   */
  setPicking(choice: { picked: number | undefined } | undefined): void {
    this.#choice = choice;
    this.element.classList.toggle("pickable", choice !== undefined);
    for (const { element, seat } of this.#frames) element.classList.toggle("picked", seat === choice?.picked);
  }

  #pick(seat: number): void {
    if (this.#choice) this.#choice.picked = this.#choice.picked === seat ? undefined : seat;
  }
}

class Frame {
  readonly seat: number;
  readonly element: HTMLElement;
  readonly #name = el("span");
  readonly #note = el("span", "note");
  readonly #hull = new Gauge("hull");
  readonly #shield = new Gauge("shield");
  readonly #statuses = el("div", "statuses");
  readonly #onNewPlayer = whenChanged();
  readonly #onNewStatuses = whenChanged();

  constructor(ship: ShipView, isOwn: boolean, isLeader: boolean) {
    this.seat = ship.id;
    const appearance = shipAppearance(ship.kind);
    const gauges = [this.#hull.element, this.#shield.element];
    const details = el("div", "details", el("header", "", this.#name, this.#note), ...gauges);
    const star = isLeader && labelled("Leader", withRole("img", el("b", "star", "★")));
    this.element = tinted(
      appearance.colour,
      el("li", isOwn ? "own" : "", shipPortrait(ship.kind, 80), star, details, this.#statuses),
    );
  }

  update(ship: ShipView, seat: Seat | undefined): void {
    const { element } = this;
    const isAway = seat?.connected === false;
    this.#onNewPlayer([seat?.name, seat?.bot], () => setChildren(this.#name, seat && nameTag(seat)));
    const state = isAway ? "Away" : ship.downed ? "Down" : ship.side && "Turned";
    setText(this.#note, state || String(Math.ceil(ship.hull)));
    this.#note.classList.toggle("amount", !state);
    this.#hull.update(ship.hull, ship.maxHull);
    this.#shield.update(ship.shield, ship.maxShield);
    setShare(element, "--revived", ship.reviveProgress);
    element.classList.toggle("reviving", ship.beingRevived === true);
    element.classList.toggle("down", ship.downed);
    element.classList.toggle("low", isLowOnHull(ship));
    const chips = ship.statuses.flatMap((status) => chipFor(ship, status) ?? []);
    this.#onNewStatuses(
      chips.map(({ text }) => text),
      () => setChildren(this.#statuses, ...chips.map(({ kind, tone, text }) => el("span", tone, iconOf(kind), text))),
    );
  }
}

/** A stance shows on the ship and in its slot, and passives and upgrades are in the kit. */
function chipFor(ship: ShipView, status: StatusView): { kind: StatusKind; tone: string; text: string } | undefined {
  const { kind, stacks } = status;
  const name = withCount(kind.name, stacks);
  if (isFromOwnCast(ship, status)) return undefined;
  if (!isPermanent(ship, status))
    return isBuff(kind) ? { kind, tone: "good", text: `▲ ${name}` } : { kind, tone: "bad", text: `▼ ${name}` };
  return isBuff(kind) || ship.kind.passives?.includes(kind) ? undefined : { kind, tone: "", text: `◆ ${name}` };
}
