import type { Session } from "../../../src/client/index.ts";
import { storageIfAllowed } from "../../app/preferences.ts";
import { button, el, labelled, setChildren, setText, whenChanged, withRole } from "../../dom.ts";
import { isGameKey } from "../../input/devices/keyboard.ts";
import "../../styles/screens/dev-panel.css";
import type { RoomActions, RoomScreen } from "../room-screen.ts";
import { DevForm } from "./dev-form.ts";

const TRACE_LINES = 200;
/** With Shift, a second. */
const LONG_STEP_TICKS = 30;
const OPEN_KEY = "bossroom.devPanel";
/** On anything else it starts closed, since it would cover the fight. */
const LARGE_SCREEN = "(min-width: 901px) and (min-height: 501px) and (not (pointer: coarse))";

type Sheet = "Dev" | "Trace";

/**
 * For a server started with `--dev`: restart, pause and step, the trace, and what is wrong with the pack as last saved.
 */
export class DevPanel implements RoomScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #form: DevForm;
  readonly #problems = withRole("alert", el("div", "problems"));
  readonly #onNewProblems = whenChanged();
  readonly #trace = el("pre");
  readonly #sheets: Record<Sheet, { tab: HTMLButtonElement; body: HTMLElement }>;
  readonly #pause: HTMLButtonElement;
  readonly #step: HTMLButtonElement;
  readonly #tick = el("output");
  #lines: string[] = [];
  #open: string;

  constructor(session: Session, actions: RoomActions, signal: AbortSignal) {
    this.#session = session;
    this.#form = new DevForm(session, actions);
    this.#open =
      storageIfAllowed("sessionStorage")?.getItem(OPEN_KEY) ?? (matchMedia(LARGE_SCREEN).matches ? "Dev" : "");
    const sheet = (name: Sheet, body: HTMLElement): { tab: HTMLButtonElement; body: HTMLElement } => ({
      tab: button("", name, () => this.#toggle(name)),
      body,
    });
    this.#sheets = { Dev: sheet("Dev", this.#form.element), Trace: sheet("Trace", el("div", "trace", this.#trace)) };
    const step = ({ shiftKey }: { shiftKey: boolean }): void =>
      actions.ask(session.step(shiftKey ? LONG_STEP_TICKS : 1));
    this.#pause = button("", "Pause", () => actions.ask(session.pause(session.state.lobby.hold !== "paused")));
    this.#pause.title = "Key: P";
    this.#step = Object.assign(el("button", "", "Step"), { title: "One tick, or with Shift a second. Key: full stop" });
    this.#step.onclick = step;
    const { Dev, Trace } = this.#sheets;
    const bar = el("nav", "", Dev.tab, Trace.tab, this.#pause, this.#step, this.#tick);
    this.element = labelled("Dev panel", el("aside", "dev-panel", this.#problems, Dev.body, Trace.body, bar));
    giveKeysBack(this.element);

    const onKey = (event: KeyboardEvent): void => {
      if (!isGameKey(event) || this.#pause.disabled) return;
      if (event.code === "KeyP" && !event.repeat) this.#pause.click();
      else if (event.code === "Period") step(event);
    };
    addEventListener("keydown", onKey, { signal });
    const stops = [
      session.on("runStarted", () => this.#showTrace([])),
      session.on("trace", (lines) => this.#showTrace([...this.#lines, ...lines].slice(-TRACE_LINES))),
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
  }

  update(): void {
    const { state, seat } = this.#session;
    const isPaused = state.lobby.hold === "paused";
    const isSeated = seat !== undefined;
    for (const [name, { tab, body }] of Object.entries(this.#sheets)) {
      tab.hidden = name === "Dev" && !isSeated;
      body.hidden = tab.hidden || name !== this.#open;
      tab.ariaExpanded = String(!body.hidden);
    }
    this.#form.update();
    for (const control of [this.#pause, this.#step]) control.disabled = !isSeated || state.phase !== "playing";
    setText(this.#pause, isPaused ? "Resume" : "Pause");
    setText(this.#tick, isPaused ? `Tick ${state.tick}` : "");
    const problems = [...state.lobby.problems];
    this.#onNewProblems(problems, () =>
      setChildren(this.#problems, ...problems.map((problem) => el("pre", "", problem))),
    );
  }

  #toggle(name: Sheet): void {
    this.#open = this.#open === name ? "" : name;
    storageIfAllowed("sessionStorage")?.setItem(OPEN_KEY, this.#open);
  }

  #showTrace(lines: string[]): void {
    this.#lines = lines;
    setText(this.#trace, lines.join("\n"));
  }
}

/** The panel keeps the keys only for someone who types a seed or came by Tab, and then until Escape or a restart. */
function giveKeysBack(panel: HTMLElement): void {
  let isByPointer = false;
  const blur = (): void => panel.querySelector<HTMLElement>(":focus")?.blur();
  panel.addEventListener("pointerdown", () => {
    isByPointer = true;
  });
  panel.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") isByPointer = false;
  });
  panel.addEventListener("submit", blur);
  panel.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.key === "Escape") blur();
    if (!isByPointer || isTyping || event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    // A list that was clicked would take W for the name of one of its options, and the game would not hear it.
    event.preventDefault();
    event.stopPropagation();
    blur();
    dispatchEvent(new KeyboardEvent("keydown", event));
  });
}
