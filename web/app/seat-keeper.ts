import type { Closure, Session } from "../../src/client/index.ts";
import { el, setText, withRole } from "../dom.ts";
import { formatTime } from "../text/format.ts";

/** A viewer counts as away after the replay's length plus this long without input. */
const INACTIVITY_MS = 60_000;

/** Keeps the room from closing as idle while a player watches a replay, and calls them back for the next run. */
export class SeatKeeper {
  /** A status line, such as when the next fight starts. */
  readonly element = withRole("status", el("p", "room-news"));
  readonly #session: Session;
  readonly #callBack: () => void;
  readonly #ended = new AbortController();
  #closure: Closure | undefined;
  #watchesUntilMs = 0;

  constructor(session: Session, callBack: () => void) {
    const { signal } = this.#ended;
    this.#session = session;
    this.#callBack = callBack;
    const lengthMs = 1000 * (session.result?.result.durationSeconds ?? 0);
    const noteActivity = (): void => {
      this.#watchesUntilMs = performance.now() + lengthMs + INACTIVITY_MS;
    };
    noteActivity();
    for (const name of ["pointerdown", "keydown"]) addEventListener(name, noteActivity, { signal });
    const stops = [
      session.on("change", () => this.#onRoomChange()),
      session.on("closed", (closure) => {
        this.#closure = closure;
        setText(this.element, closure.message);
      }),
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
  }

  /** Returns why the room has closed, if it has. */
  release(): Closure | undefined {
    this.#ended.abort();
    return this.#closure;
  }

  #onRoomChange(): void {
    const session = this.#session;
    const { phase, lobby, ships } = session.state;
    const isInFight = phase === "playing" && ships.has(String(session.seat));
    const isIdle = lobby.closesInSeconds > 0;
    if (isInFight || (isIdle && performance.now() > this.#watchesUntilMs)) this.#callBack();
    else if (isIdle) void session.stay();
    const start = lobby.startsInSeconds > 0 ? `The next fight starts in ${formatTime(lobby.startsInSeconds)}` : "";
    setText(this.element, phase === "playing" ? "The next fight has started. Go back to join it." : start);
  }
}
