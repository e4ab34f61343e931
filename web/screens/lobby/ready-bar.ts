import type { SeatState, Session } from "../../../src/client/index.ts";
import { button, type Child, el, setText, withRole } from "../../dom.ts";
import { SERVER_BUSY } from "../../text/errors.ts";
import { formatTime } from "../../text/format.ts";
import type { RoomActions, RoomScreen } from "../room-screen.ts";
import { canTakeSeat, ownSeat, takeSeatButton } from "./own-seat.ts";

/**
 * The foot of the lobby and of the result: what the room waits for and for how long, and the buttons that move it on.
 */
export class ReadyBar implements RoomScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #readyText: string;
  readonly #ready: HTMLButtonElement;
  readonly #takeSeat: HTMLButtonElement;
  readonly #start: HTMLButtonElement;
  readonly #stay: HTMLButtonElement;
  readonly #timer = withRole("timer", el("strong"));
  readonly #waitingFor = el("span");
  readonly #wait = el("p", "waiting", this.#timer, this.#waitingFor);
  readonly #closesIn = el("strong");
  readonly #idleWarning: HTMLElement;

  constructor(session: Session, actions: RoomActions, readyText: string, ...moreButtons: Child[]) {
    this.#session = session;
    this.#readyText = readyText;
    this.#ready = button("primary", readyText, () => actions.ask(session.ready(!ownSeat(session)?.ready)));
    this.#takeSeat = takeSeatButton(session, actions);
    this.#start = button("start", "Start now", () => actions.ask(session.start()));
    this.#start.title = "Whoever is not ready sits the run out, and can join it later.";
    const warning = withRole("alert", el("span", "", "Still there? This room is about to close."));
    this.#stay = button("", "Stay", () => actions.ask(session.stay()));
    this.#idleWarning = el("div", "timed idle-warning", this.#closesIn, warning, this.#stay);
    const buttons = [this.#ready, this.#takeSeat, this.#start, ...moreButtons, button("", "Leave", actions.leave)];
    this.element = el("footer", "ready-bar", this.#idleWarning, this.#wait, el("div", "row", ...buttons));
  }

  update(): void {
    const session = this.#session;
    const { lobby } = session.state;
    const own = ownSeat(session);
    this.#ready.hidden = !own;
    this.#ready.classList.toggle("pressed", own?.ready === true);
    setText(this.#ready, own?.ready ? "Not ready" : this.#readyText);
    this.#takeSeat.hidden = !canTakeSeat(session);
    this.#start.hidden = !session.isLeader;
    // Not hidden, or a friend's arrival would move the buttons under a finger that was about to press one.
    this.#start.disabled = otherPlayers(session).length === 0;
    this.#idleWarning.hidden = lobby.closesInSeconds === 0;
    this.#stay.hidden = !own;
    setText(this.#closesIn, formatTime(lobby.closesInSeconds));
    const { timer = "", text } = describeWait(session);
    this.#wait.classList.toggle("timed", timer !== "");
    this.#timer.hidden = timer === "";
    setText(this.#timer, timer);
    setText(this.#waitingFor, text);
  }
}

function describeWait(session: Session): { timer?: string; text: string } {
  const { lobby, seats } = session.state;
  const { awaitedPlayers, awaitedSeconds, startsInSeconds } = lobby;
  if (lobby.queued) return { text: SERVER_BUSY };
  if (awaitedPlayers > 0) {
    const players = awaitedPlayers === 1 ? "player" : "players";
    return { timer: formatTime(awaitedSeconds), text: `Waiting for ${awaitedPlayers} more ${players} to arrive` };
  }
  const isAwaited = ownSeat(session)?.ready === false;
  const unready = otherPlayers(session).flatMap(({ ready, name }) => (ready ? [] : name));
  const waitingForOthers = unready.length > 0 ? `Waiting for ${unready.join(", ")}` : "";
  if (startsInSeconds > 0) {
    // An order may take the unready along.
    const warning = lobby.access === "ordered" ? "Get ready." : "Get ready, or it starts without you.";
    const text = isAwaited ? warning : waitingForOthers;
    return { timer: `Starts in ${formatTime(startsInSeconds)}`, text };
  }
  const missing = lobby.minPlayers - seats.size;
  if (missing > 0) return { text: `This fight needs ${missing} more. Invite a friend or add a bot.` };
  return { text: isAwaited ? "The fight starts when everyone is ready." : waitingForOthers };
}

function otherPlayers(session: Session): SeatState[] {
  const own = ownSeat(session);
  return [...session.state.seats.values()].filter((seat) => seat !== own && !seat.bot);
}
