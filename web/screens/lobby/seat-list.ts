import type { SeatState, Session } from "../../../src/client/index.ts";
import { shipAppearance } from "../../art/appearance.ts";
import { assetsKey } from "../../assets/current.ts";
import { word } from "../../assets/theme.ts";
import { button, el, labelled, setChildren, tinted, whenChanged } from "../../dom.ts";
import type { RoomActions, RoomScreen } from "../room-screen.ts";
import { nameTag } from "../widgets/name-tag.ts";
import { shipPortrait } from "../widgets/portraits.ts";

/** Who is in the room and who leads it, with what this player may do about each seat. */
export class SeatList implements RoomScreen {
  readonly element = labelled("Seats", el("ul", "seats"));
  readonly #session: Session;
  readonly #actions: RoomActions;
  readonly #onNewSeats = whenChanged();

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    this.#actions = actions;
  }

  update(): void {
    const { state, kinds } = this.#session;
    this.#onNewSeats([assetsKey(kinds), state.phase, state.lobby.leader, state.seats.toJSON()], () => {
      const taken = [...state.seats].sort(([a], [b]) => Number(a) - Number(b));
      const free = Array.from({ length: state.lobby.maxPlayers - taken.length }, () => this.#freeSeat());
      setChildren(this.element, ...taken.map(([id, seat]) => this.#takenSeat(Number(id), seat)), ...free);
    });
  }

  #takenSeat(id: number, seat: SeatState): HTMLElement | undefined {
    const session = this.#session;
    const ship = session.kinds.ships[seat.ship];
    if (!ship) return undefined;
    const appearance = shipAppearance(ship);
    const isOwn = id === session.seat;
    const name = nameTag(seat, id === session.state.lobby.leader && el("span", "badge leader", "leader"));
    const row = el(
      "li",
      "",
      shipPortrait(ship, 96),
      el("span", "who", name, el("small", "", isOwn ? `${ship.name} · You` : ship.name)),
      this.#readiness(seat),
      seat.bot && this.#mayChangeBots && button("", "Remove", () => this.#actions.ask(session.removeBot(id))),
      !seat.bot && !isOwn && session.isLeader && this.#manageButton(id, seat.name),
    );
    return tinted(appearance.colour, row);
  }

  #readiness({ connected, sittingOut, ready, bot }: SeatState): HTMLElement | undefined {
    if (bot) return undefined;
    if (!connected) return el("span", "readiness", "Away");
    if (this.#session.state.phase === "playing") return sittingOut ? el("span", "readiness", "Sitting out") : undefined;
    return ready ? el("span", "readiness ready", "✓ Ready") : el("span", "readiness", "Not ready");
  }

  #manageButton(id: number, name: string): HTMLElement {
    const session = this.#session;
    // Someone else may have taken the seat while the dialog was open.
    const ifStillThere = (request: "promote" | "kick") => (): void => {
      if (session.state.seats.get(String(id))?.name === name) this.#actions.ask(session[request](id));
    };
    const manage = (): void =>
      this.#actions.openDialog({
        title: name,
        body: [el("p", "", "Only the leader can change the fight, start it early and remove players.")],
        buttons: [
          { text: "Cancel" },
          { text: "Make leader", act: ifStillThere("promote") },
          { text: `Remove from ${word("party")}`, variant: "danger", act: ifStillThere("kick") },
        ],
      });
    return labelled(`Manage ${name}`, button("manage", "•••", manage));
  }

  #freeSeat(): HTMLElement {
    const add = (): void => this.#actions.ask(this.#session.addBot({ skill: "competent" }));
    return el("li", "free", el("span", "who", "Free seat"), this.#mayChangeBots && button("", "Add a bot", add));
  }

  get #mayChangeBots(): boolean {
    const { seat, state } = this.#session;
    return seat !== undefined && state.phase !== "playing" && state.lobby.access !== "ordered";
  }
}
