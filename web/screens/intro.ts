import type { Point, Session } from "../../src/client/index.ts";
import { playGameSound } from "../audio/index.ts";
import { button, el, fill, labelled, setText, whenChanged, withRole } from "../dom.ts";
import { isForTheGame } from "../input/keyboard.ts";
import { recall, remember } from "../preferences.ts";
import { clock } from "../wording.ts";
import "../styles/intro.css";

/** A reader is told of the wait's end only once it is this near. */
const WARNING_SECONDS = 20;
/** Further up the screen than this share, the own ship would be under it. */
const HIGH_SHIP = 0.47;

/** Over a run's first scene while the room holds it: the 3-2-1 and, for someone new, the button that starts that. */
export class Intro {
  readonly element = labelled("Intro", el("section", "intro"));
  readonly #session: Session;
  readonly #note = el("span");
  readonly #card: HTMLElement;
  readonly #onNewStep = whenChanged();

  constructor(session: Session, signal: AbortSignal) {
    this.#session = session;
    const begin = button("primary", "Begin", () => {
      remember("hasBegun", "yes");
      void session.begin();
    });
    this.#card = el("div", "wait", el("p", "", this.#note, el("small", "", "Press Enter when ready")), begin);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && this.#card.isConnected && isForTheGame(event)) begin.click();
    };
    addEventListener("keydown", onKey, { signal });
  }

  /** Call it once the scene has been drawn, so that the count never runs behind a page that is still loading. */
  update(shipOnScreen: Point | undefined): void {
    const session = this.#session;
    const { lobby, ships, run } = session.state;
    const isAsked = lobby.hold === "waiting" && ships.has(String(session.seat));
    const count = lobby.hold === "counting" ? lobby.holdSeconds : 0;
    const isNew = !recall("hasBegun");
    const isNearEnd = lobby.holdSeconds <= WARNING_SECONDS;
    this.#onNewStep([run, count, isAsked && [session.status, isNew, isNearEnd]], () => {
      if (isAsked && !isNew) void session.begin();
      if (count > 0) playGameSound("countdown");
      const waiting = isNew ? this.#card : isNearEnd && el("p", "wait", "Waiting for someone who is new here…");
      fill(this.element, isAsked && waiting, count > 0 && withRole("timer", el("b", "count", `${count}`)));
    });
    this.element.classList.toggle("below", (shipOnScreen?.y ?? innerHeight) < HIGH_SHIP * innerHeight);
    setText(this.#note, isNearEnd ? `It starts in ${clock(lobby.holdSeconds)}` : "Take your time");
  }
}
