import type { Point, Session } from "../../src/client/index.ts";
import { loadPreference, savePreference } from "../app/preferences.ts";
import { playGameSound } from "../audio/index.ts";
import { button, el, labelled, setChildren, setText, whenChanged, withRole } from "../dom.ts";
import { isGameKey } from "../input/devices/keyboard.ts";
import { SERVER_BUSY } from "../text/errors.ts";
import { formatTime } from "../text/format.ts";
import "../styles/screens/intro.css";

/** The time left to read the controls is shown only from this many seconds on. */
const WARNING_SECONDS = 20;
/** With the player's ship above this share of the screen's height, the intro moves down to stay clear of it. */
const HIGH_SHIP = 0.47;

/**
 * The overlay while the room holds a run. It ends with the 3-2-1. Before that it shows a new player the Begin button
 * or, after a restore, who has yet to reconnect.
 */
export class Intro {
  readonly element = labelled("Intro", el("section", "intro"));
  readonly #session: Session;
  readonly #note = el("span");
  readonly #card: HTMLElement;
  readonly #onNewStep = whenChanged();

  constructor(session: Session, signal: AbortSignal) {
    this.#session = session;
    const begin = button("primary", "Begin", () => {
      savePreference("hasBegun", "yes");
      void session.begin();
    });
    this.#card = el("div", "wait", el("p", "", this.#note, el("small", "", "Press Enter when ready")), begin);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && this.#card.isConnected && isGameKey(event)) begin.click();
    };
    addEventListener("keydown", onKey, { signal });
  }

  /** Call it once the scene has been drawn, so that the count never runs behind a page that is still loading. */
  update(shipOnScreen: Point | undefined): void {
    const session = this.#session;
    const { lobby, ships, run } = session.state;
    const hold = session.status === "connected" ? lobby.hold : "none";
    const isAsked = hold === "waiting" && ships.has(String(session.seat));
    const count = hold === "counting" && !lobby.queued ? lobby.holdSeconds : 0;
    const absent = hold === "resuming" && absentNames(session);
    const isQueued = hold === "counting" && lobby.queued;
    const isNew = !loadPreference("hasBegun");
    const isNearEnd = lobby.holdSeconds <= WARNING_SECONDS;
    this.#onNewStep([run, count, absent, isQueued, isAsked && [isNew, isNearEnd]], () => {
      if (isAsked && !isNew) void session.begin();
      if (count > 0) playGameSound("countdown");
      const waiting = isNew ? this.#card : isNearEnd && el("p", "wait", "Waiting for someone who is new here…");
      const timer = count > 0 && withRole("timer", el("b", "count", `${count}`));
      setChildren(
        this.element,
        isAsked && waiting,
        absent && resumingNote(absent),
        isQueued && el("p", "wait", SERVER_BUSY),
        timer,
      );
    });
    this.element.classList.toggle("below", (shipOnScreen?.y ?? innerHeight) < HIGH_SHIP * innerHeight);
    setText(this.#note, isNearEnd ? `It starts in ${formatTime(lobby.holdSeconds)}` : "Take your time");
  }
}

function absentNames({ state }: Session): string[] {
  return [...state.seats.values()].flatMap(({ name, connected, sittingOut }) => (connected || sittingOut ? [] : name));
}

function resumingNote([first, ...others]: readonly string[]): HTMLElement {
  const who = others.length > 0 ? `${others.length + 1} others` : el("bdi", "", first);
  const waiting = first !== undefined && el("span", "", "Waiting for ", who, "…");
  return withRole("status", el("p", "resuming", el("strong", "", "The fight is back"), waiting));
}
