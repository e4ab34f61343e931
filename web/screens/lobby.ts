import type { Session } from "../../src/client/index.ts";
import { shipLook } from "../art/look.ts";
import { portrait } from "../art/paint.ts";
import { button, el, fill, labelled, setText, tinted, whenChanged } from "../dom.ts";
import { remember } from "../preferences.ts";
import { inviteBox } from "./invite-box.ts";
import { nameTag } from "./name-tag.ts";
import { shipPicker } from "./picker.ts";
import { ReadyButton } from "./ready-button.ts";
import type { RoomActions, RoomScreen } from "./room-screen.ts";

export class Lobby implements RoomScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #actions: RoomActions;
  readonly #fight = el("p");
  readonly #seats = labelled("Seats", el("ul", "seats"));
  readonly #ships = el("div");
  readonly #ready: ReadyButton;
  readonly #onNewSeats = whenChanged();
  readonly #onNewShips = whenChanged();

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    this.#actions = actions;
    this.#ready = new ReadyButton(session, actions, "Ready");
    const { code } = session.state.lobby;
    const title = el("h2", "", code ? "Party " : "Open room", code !== "" && el("code", "", code));
    const buttons = el("div", "row", this.#ready.element, button("", "Leave", actions.leave));
    const parts = [inviteBox(session), this.#seats, this.#ships, el("footer", "", buttons, this.#ready.waiting)];
    this.element = el("main", "screen lobby", el("div", "panel", el("header", "", title, this.#fight), ...parts));
  }

  update(): void {
    const { state, kinds, seat } = this.#session;
    const { mode, boss, spectators, maxPlayers } = state.lobby;
    const facts = [
      kinds.modes.find(({ id }) => id === mode)?.name ?? mode,
      kinds.bosses.find(({ id }) => id === boss)?.name ?? "Random boss",
      ...(spectators > 0 ? [`${spectators} watching`] : []),
    ];
    setText(this.#fight, facts.join(" · "));
    this.#onNewSeats([kinds.hash, state.seats.toJSON()], () => {
      const taken = Array.from(state.seats.keys(), Number).sort((a, b) => a - b);
      const free = Array.from({ length: maxPlayers - taken.length }, () => this.#freeSeat());
      fill(this.#seats, ...taken.map((id) => this.#takenSeat(id)), ...free);
    });
    this.#onNewShips(kinds.hash, () => {
      const ship = kinds.ships[state.seats.get(String(seat))?.ship ?? -1];
      fill(this.#ships, ship && shipPicker(kinds, ship.id, (id) => this.#chooseShip(id)));
    });
    this.#ready.update();
  }

  #chooseShip(id: string): void {
    remember("ship", id);
    this.#actions.ask(this.#session.chooseShip(id));
  }

  #takenSeat(id: number): HTMLElement | undefined {
    const session = this.#session;
    const seat = session.state.seats.get(String(id));
    const ship = seat && session.kinds.ships[seat.ship];
    if (!seat || !ship) return undefined;
    const look = shipLook(ship);
    const who = id === session.seat ? " · You" : "";
    const isReady = seat.ready || seat.bot;
    const remove = (): void => this.#actions.ask(session.removeBot(id));
    const row = el(
      "li",
      "",
      portrait(look, 96),
      el("span", "who", nameTag(seat), el("small", "", ship.name + who)),
      seat.bot && session.seat !== undefined && button("", "Remove", remove),
      el("span", isReady ? "mark ready" : "mark", isReady ? "✓ Ready" : seat.connected ? "Not ready" : "Away"),
    );
    return tinted(look.colour, row);
  }

  #freeSeat(): HTMLElement {
    const session = this.#session;
    const add = (): void => this.#actions.ask(session.addBot({ skill: "competent" }));
    return el("li", "free", el("span", "who", "Free seat"), session.seat !== undefined && button("", "Add a bot", add));
  }
}
