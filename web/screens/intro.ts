import type { Point, Session } from "../../src/client/index.ts";
import { recall, remember } from "../app/preferences.ts";
import { playGameSound } from "../audio/index.ts";
import { button, el, fill, labelled, setText, whenChanged, withRole } from "../dom.ts";
import { isForTheGame } from "../input/devices/keyboard.ts";
import { clock, SERVER_BUSY } from "../text/format.ts";
import "../styles/screens/intro.css";

/** A reader is told of the wait's end only once it is this near. */
const WARNING_SECONDS = 20;
/** Further up the screen than this share, the own ship would be under it. */
const HIGH_SHIP = 0.47;

/**
 * Over a run while the room holds it: the 3-2-1 and what comes before that. At a run's start it is, for someone new, the
 * button that begins. For a run that has been restored, it is who is not back yet.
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
    const hold = session.status === "connected" ? lobby.hold : "none";
    const isAsked = hold === "waiting" && ships.has(String(session.seat));
    const count = hold === "counting" && !lobby.queued ? lobby.holdSeconds : 0;
    const absent = hold === "resuming" && absentNames(session);
    const isQueued = hold === "counting" && lobby.queued;
    const isNew = !recall("hasBegun");
    const isNearEnd = lobby.holdSeconds <= WARNING_SECONDS;
    this.#onNewStep([run, count, absent, isQueued, isAsked && [isNew, isNearEnd]], () => {
      if (isAsked && !isNew) void session.begin();
      if (count > 0) playGameSound("countdown");
      const waiting = isNew ? this.#card : isNearEnd && el("p", "wait", "Waiting for someone who is new here…");
      const timer = count > 0 && withRole("timer", el("b", "count", `${count}`));
      fill(
        this.element,
        isAsked && waiting,
        absent && resumingNote(absent),
        isQueued && el("p", "wait", SERVER_BUSY),
        timer,
      );
    });
    this.element.classList.toggle("below", (shipOnScreen?.y ?? innerHeight) < HIGH_SHIP * innerHeight);
    setText(this.#note, isNearEnd ? `It starts in ${clock(lobby.holdSeconds)}` : "Take your time");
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
