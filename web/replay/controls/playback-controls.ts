import { type Scene, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import type { Replay } from "../../../src/replay/format/index.ts";
import { word } from "../../assets/theme.ts";
import { button, el, labelled, setChildren, setText, whenChanged, withRole } from "../../dom.ts";
import type { Mark } from "../marks.ts";
import { type Playhead, SPEEDS, timeAt } from "../playhead.ts";
import { MarkRow } from "./mark-row.ts";
import { SeekBar } from "./seek-bar.ts";

const SKIP_TICKS = 5 * TICKS_PER_SECOND;
const KEYS = { Space: "Pause", "← →": "Seek", "↑ ↓": "Speed", F: "Follow" };

interface ExitButton {
  text: string;
  leave(): void;
}

/** The controls along the bottom of a replay, and their keys. */
export class PlaybackControls {
  readonly element: HTMLElement;
  readonly #playhead: Playhead;
  readonly #seekBar: SeekBar;
  readonly #markRow: MarkRow;
  readonly #toggle = button("toggle", "Pause", () => this.#playhead.toggle());
  readonly #time = withRole("timer", el("span", "time"));
  readonly #speed = labelled("Speed", el("select", "", ...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`))));
  readonly #follow = labelled("Follow", el("select", "follow"));
  readonly #onNewParty = whenChanged();
  #followedSeat: number | undefined;

  constructor(playhead: Playhead, replay: Replay, { text, leave }: ExitButton, signal: AbortSignal) {
    this.#playhead = playhead;
    this.#seekBar = new SeekBar(playhead, signal);
    this.#markRow = new MarkRow(playhead, (mark) => this.#goTo(mark), signal);
    this.#showSpeed();
    this.#speed.onchange = () => {
      playhead.speed = Number(this.#speed.value);
    };
    this.#follow.onchange = () => this.#followOption(this.#follow.selectedIndex);
    const hints = Object.entries({ ...KEYS, Esc: text }).map(([key, action]) =>
      el("li", "", el("kbd", "", key), action),
    );
    const row = el("div", "row", this.#toggle, this.#time, el("ul", "keys", ...hints), this.#speed, this.#follow);
    const cut = `This replay was cut off at ${timeAt(playhead.lastTick)}, before the run ended.`;
    // The marks come last, so that Tab gets to the rest without going through them all.
    const parts = [replay.isCut && el("p", "cut", cut), row, this.#seekBar.element, this.#markRow.element];
    this.element = labelled("Replay controls", el("section", "playback-controls", ...parts));
    this.#listenToKeys(leave, signal);
  }

  /** Without one, the camera follows the whole party. */
  get followedSeat(): number | undefined {
    return this.#followedSeat;
  }

  showMarks(marks: readonly Mark[]): void {
    this.#markRow.show(marks);
    this.#seekBar.showLevels(marks.filter(({ kind }) => kind === "level"));
  }

  update({ tick, ships }: Scene, names: ReadonlyMap<number, string>): void {
    const playhead = this.#playhead;
    this.#seekBar.update();
    setText(this.#toggle, playhead.isPlaying ? "Pause" : playhead.isAtEnd ? "Again" : "Play");
    setText(this.#time, `${timeAt(tick)} / ${timeAt(playhead.lastTick)}`);
    const party = ships.toSorted((a, b) => a.id - b.id).map(({ id }) => ({ id, name: names.get(id) ?? `Seat ${id}` }));
    this.#onNewParty([party, this.#followedSeat], () => {
      const options = party.map(({ id, name }) => new Option(name, `${id}`, false, id === this.#followedSeat));
      setChildren(this.#follow, new Option(`Follow ${word("party")}`, ""), ...options);
    });
  }

  /** Whoever goes down may be far from the middle of the party. */
  #goTo({ fromTick, player }: Mark): void {
    this.#playhead.seek(fromTick);
    if (player) this.#followedSeat = player.seat;
  }

  #followOption(index: number): void {
    const follow = this.#follow;
    follow.selectedIndex = index % follow.length;
    this.#followedSeat = follow.value === "" ? undefined : Number(follow.value);
  }

  #showSpeed(): void {
    this.#speed.value = `${this.#playhead.speed}`;
  }

  #listenToKeys(leave: () => void, signal: AbortSignal): void {
    const playhead = this.#playhead;
    const actions: Record<string, () => void> = {
      Space: () => playhead.toggle(),
      ArrowLeft: () => playhead.seek(playhead.tick - SKIP_TICKS),
      ArrowRight: () => playhead.seek(playhead.tick + SKIP_TICKS),
      Home: () => playhead.seek(playhead.firstTick),
      End: () => playhead.seek(playhead.lastTick),
      ArrowUp: () => playhead.shiftSpeed(1),
      ArrowDown: () => playhead.shiftSpeed(-1),
      KeyF: () => this.#followOption(this.#follow.selectedIndex + 1),
      Escape: () => this.#markRow.dismiss() || leave(),
    };
    const onKey = (event: KeyboardEvent): void => {
      const { code, target, ctrlKey, metaKey, altKey } = event;
      const action = actions[code];
      // A control that has the focus keeps the keys that work it.
      const isTaken =
        (target instanceof HTMLButtonElement && code === "Space") ||
        (target instanceof HTMLSelectElement && ["Space", "ArrowUp", "ArrowDown"].includes(code)) ||
        (target instanceof Element && target.matches(".volume input") && /^(Arrow|Home|End)/.test(code));
      if (!action || isTaken || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      action();
      this.#showSpeed();
    };
    addEventListener("keydown", onKey, { signal });
  }
}
