import type { Session } from "../../src/client/index.ts";
import { button, el, fill, setText, whenChanged, withRole } from "../dom.ts";
import type { RoomActions, RoomScreen } from "./room-screen.ts";

const TRACE_LINES = 100;

/** For a server started with `--dev`: restart at a phase, and see the trace and what is wrong with the pack as last saved. */
export class DevPanel implements RoomScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #form: HTMLElement;
  readonly #problems = withRole("alert", el("div", "problems"));
  /** The catalogue does not list a boss's phases, so it offers those that have been seen. */
  readonly #phases = Object.assign(el("datalist"), { id: "dev-phases" });
  readonly #onNewProblems = whenChanged();
  readonly #trace = el("pre");
  #lines: string[] = [];

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    const phase = Object.assign(el("input"), { placeholder: "first" });
    phase.setAttribute("list", this.#phases.id);
    const seed = Object.assign(el("input"), { placeholder: "random" });
    const invulnerable = Object.assign(el("input"), { type: "checkbox" });
    const restart = button("", "Restart", () => {
      const settings = { ...(phase.value && { phase: phase.value.trim() }), ...(seed.value && { seed: seed.value }) };
      actions.ask(session.dev({ ...settings, invulnerable: invulnerable.checked }));
      restart.blur();
    });
    const fields = Object.entries({ "Start at phase": phase, Seed: seed, Invulnerable: invulnerable });
    const form = el(
      "details",
      "",
      el("summary", "", "Dev"),
      ...fields.map(([name, field]) => el("label", "", name, field)),
      restart,
    );
    form.open = true;
    this.#form = form;
    // Closed at first, since it covers part of the fight.
    const trace = el("details", "trace", el("summary", "", "Trace"), el("div", "", this.#trace));
    this.element = el("aside", "dev", this.#problems, trace, form, this.#phases);
    session.on("runStarted", () => this.#showTrace([]));
    session.on("trace", (lines) => this.#showTrace([...this.#lines, ...lines].slice(-TRACE_LINES)));
  }

  update(): void {
    const { boss, lobby } = this.#session.state;
    this.#form.hidden = this.#session.seat === undefined;
    const isNewPhase = boss.phase !== "" && ![...this.#phases.options].some(({ value }) => value === boss.phase);
    if (isNewPhase) this.#phases.append(new Option(boss.phaseName, boss.phase));
    const problems = [...lobby.problems];
    this.#onNewProblems(problems, () => fill(this.#problems, ...problems.map((problem) => el("pre", "", problem))));
  }

  #showTrace(lines: string[]): void {
    this.#lines = lines;
    setText(this.#trace, lines.join("\n"));
  }
}
