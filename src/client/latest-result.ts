import type { ResultNotice } from "../schema/index.ts";
import type { SessionStatus } from "./events.ts";
import type { SdkRoom } from "./reconnection.ts";

interface Holder {
  result: ResultNotice | undefined;
  readonly room: SdkRoom;
  readonly status: SessionStatus;
}

/** Keeps a session's `result` true across its sockets, each of which is sent the room's latest. */
export class LatestResult {
  readonly #session: Holder;
  readonly #onNews: (notice: ResultNotice) => void;
  #run: number | undefined;
  /** The socket that it last came by. */
  #source: SdkRoom | undefined;
  /** From a new socket. It waits until `kinds` is that socket's too, or the socket has closed. */
  #early: ResultNotice | undefined;

  constructor(session: Holder, onNews: (notice: ResultNotice) => void) {
    this.#session = session;
    this.#onNews = onNews;
  }

  onNotice(room: SdkRoom, notice: ResultNotice): void {
    if (room === this.#session.room) this.#take(room, notice);
    else this.#early = notice;
  }

  /** This socket has become the session's, or never will. */
  takeEarly(room: SdkRoom): void {
    const notice = this.#early;
    this.#early = undefined;
    if (notice) this.#take(room, notice);
  }

  onPatch(room: SdkRoom): void {
    const { run, phase } = room.state;
    // A crash can undo the end of a run, and then the new socket is sent no result.
    const isPast = (this.#run !== undefined && this.#run !== run) || this.#source !== room;
    if (isPast && phase === "playing") this.#session.result = undefined;
    this.#run = run;
  }

  /** One that was not saved may be so by now, or its run have ended otherwise. */
  #take(room: SdkRoom, notice: ResultNotice): void {
    const session = this.#session;
    if (session.status === "closed") return;
    const before = session.result?.result.id === notice.result.id ? session.result : undefined;
    const isSame = (part: keyof ResultNotice): boolean =>
      JSON.stringify(before?.[part]) === JSON.stringify(notice[part]);
    const isNews = !before?.saved && !(isSame("saved") && isSame("result"));
    this.#source = room;
    if (isNews || !isSame("hasReplay")) session.result = notice;
    if (isNews) this.#onNews(notice);
  }
}
