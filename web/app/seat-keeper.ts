import type { Closure, Session } from "../../src/client/index.ts";
import { el, setText, withRole } from "../dom.ts";
import { clock } from "../text/format.ts";

/** Beyond the replay's own length, someone who touches nothing for this long has stopped watching. */
const PATIENCE_MS = 60_000;

/** Looks after a player's seat while they watch a replay, and calls them back when the room needs them. */
export class KeptSeat {
  /** What the room is up to. */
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
    const noteAttention = (): void => {
      this.#watchesUntilMs = performance.now() + lengthMs + PATIENCE_MS;
    };
    noteAttention();
    for (const name of ["pointerdown", "keydown"]) addEventListener(name, noteAttention, { signal });
    const stops = [
      session.on("change", () => this.#look()),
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

  #look(): void {
    const session = this.#session;
    const { phase, lobby, ships } = session.state;
    const isInFight = phase === "playing" && ships.has(String(session.seat));
    const isIdle = lobby.closesInSeconds > 0;
    if (isInFight || (isIdle && performance.now() > this.#watchesUntilMs)) this.#callBack();
    else if (isIdle) void session.stay();
    const start = lobby.startsInSeconds > 0 ? `The next fight starts in ${clock(lobby.startsInSeconds)}` : "";
    setText(this.element, phase === "playing" ? "The next fight has started. Go back to join it." : start);
  }
}
