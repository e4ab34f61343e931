import type { Session } from "../../src/client/index.ts";
import { button, el, setText } from "../dom.ts";
import type { RoomActions } from "./room-screen.ts";

/** With a line that says what the room is waiting for. */
export class ReadyButton {
  readonly element: HTMLButtonElement;
  readonly waiting = el("p", "waiting");
  readonly #session: Session;
  readonly #text: string;

  constructor(session: Session, actions: RoomActions, text: string) {
    this.#session = session;
    this.#text = text;
    this.element = button("primary", text, () => actions.ask(session.ready(!this.#isReady)));
    this.element.hidden = session.seat === undefined;
  }

  get #isReady(): boolean {
    return this.#session.state.seats.get(String(this.#session.seat))?.ready === true;
  }

  update(): void {
    const { seats, lobby } = this.#session.state;
    const missing = lobby.minPlayers - seats.size;
    const unready = [...seats.values()].filter(({ ready, bot }) => !ready && !bot).map(({ name }) => name);
    setText(this.element, this.#isReady ? "Not ready" : this.#text);
    this.element.classList.toggle("pressed", this.#isReady);
    if (missing > 0) setText(this.waiting, `This fight needs ${missing} more. Invite a friend or add a bot.`);
    else if (this.#isReady || this.element.hidden)
      setText(this.waiting, unready.length > 0 ? `Waiting for ${unready.join(", ")}` : "");
    else setText(this.waiting, "The fight starts when everyone is ready.");
  }
}
