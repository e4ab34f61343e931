import type { DevState, Session } from "../../../src/client/index.ts";
import { word } from "../../assets/theme.ts";
import { button, el, setChildren, setText, whenChanged } from "../../dom.ts";
import { describeFailure } from "../../text/errors.ts";
import { capitalise } from "../../text/format.ts";
import type { RoomActions, RoomScreen } from "../room-screen.ts";

/** Where and how dev mode starts a run. It shows what the room has in force, until something else is picked. */
export class DevForm implements RoomScreen {
  readonly element: HTMLFormElement;
  readonly #session: Session;
  readonly #boss = el("select");
  readonly #level = el("select");
  readonly #phase = el("select");
  readonly #seed = Object.assign(el("input"), { placeholder: "new each run", maxLength: 128, spellcheck: false });
  readonly #invulnerable = Object.assign(el("input"), { type: "checkbox" });
  readonly #runSeed = el("code");
  readonly #restart = el("button", "", "Restart");
  readonly #onNewSettings = whenChanged();
  readonly #onNewPhases = whenChanged();
  #isEdited = false;
  /** Counted, so that a restart that changes no setting still resets the form. */
  #restarts = 0;

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    const keep = button("", "Keep", () => {
      this.#seed.value = this.#runSeed.textContent ?? "";
      this.#isEdited = true;
    });
    keep.title = "Start every run with this seed";
    const field = (name: string, control: HTMLElement): HTMLElement => {
      control.setAttribute("aria-label", name);
      return el("label", "", el("span", "", name), control);
    };
    this.element = el(
      "form",
      "",
      field(capitalise(word("boss")), this.#boss),
      field(capitalise(word("level")), this.#level),
      field("Phase", this.#phase),
      field("Seed", this.#seed),
      el("p", "", el("span", "", "In use"), this.#runSeed, keep),
      el("footer", "", el("label", "", this.#invulnerable, "Invulnerable"), this.#restart),
    );
    this.element.oninput = () => {
      this.#isEdited = true;
    };
    this.#boss.onchange = () => {
      this.#level.value = "";
      this.#phase.value = "";
    };
    this.#phase.onchange = () => {
      if (this.#phase.value) this.#boss.value = this.#bossOfPhases;
    };
    this.element.onsubmit = (event) => {
      event.preventDefault();
      actions.ask(this.#send());
    };
    actions.ask(session.loadCatalogue().then(() => undefined, describeFailure));
  }

  update(): void {
    const { state, kinds } = this.#session;
    const dev = state.lobby.devState;
    if (!dev) return;
    const { boss, level, phase, seed, invulnerable } = dev;
    const bossCount = kinds.bosses.filter(({ id }) => id).length;
    const settings = [kinds.hash, bossCount, state.lobby.mode, boss, level, phase, seed, invulnerable, this.#restarts];
    this.#onNewSettings(settings, () => this.#show(dev));
    this.#showPhases(dev);
    setText(this.#runSeed, dev.runSeed);
    setText(this.#level.options[0] as HTMLOptionElement, this.#boss.value ? "Where it is met" : "From the start");
    this.#restart.classList.toggle("due", this.#isEdited);
  }

  /** The one that is picked, or else the one that is fought or was last. */
  get #bossOfPhases(): string {
    const { state, kinds, result } = this.#session;
    const fought = kinds.bosses[state.boss.kind]?.id ?? result?.result.bosses?.at(-1)?.id;
    return this.#boss.value || (fought ?? state.lobby.boss);
  }

  #show(dev: DevState): void {
    const { state, kinds } = this.#session;
    const mode = kinds.modes.find(({ id }) => id === state.lobby.mode);
    const levels = mode?.levels.map((kind, index) => {
      const name = mode.levelNames?.[index] || capitalise(kind.replace("_", "-").replace("boss", word("boss")));
      return new Option(`${index + 1}. ${name}`, String(index + 1));
    });
    const bosses = kinds.bosses.flatMap(({ id, name }) => (id ? new Option(name, id) : []));
    setChildren(this.#boss, new Option("As it is", ""), ...bosses);
    setChildren(this.#level, new Option("", ""), ...(levels ?? []));
    this.#boss.value = dev.boss;
    this.#level.value = dev.boss || dev.level > 1 ? String(dev.level) : "";
    this.#showPhases(dev);
    this.#phase.value = dev.phase;
    this.#seed.value = dev.seed;
    this.#invulnerable.checked = dev.invulnerable;
    this.#isEdited = false;
  }

  #showPhases({ phases }: DevState): void {
    const owner = this.#bossOfPhases;
    this.#onNewPhases([this.#session.kinds.hash, owner], () => {
      const options = [...phases].flatMap(({ boss, id, name }) => (boss === owner ? new Option(name || id, id) : []));
      setChildren(this.#phase, new Option("The first", ""), ...options);
    });
  }

  async #send(): Promise<string | undefined> {
    const refusal = await this.#session.dev({
      boss: this.#boss.value || undefined,
      level: Number(this.#level.value) || undefined,
      phase: this.#phase.value || undefined,
      seed: this.#seed.value.trim() || undefined,
      invulnerable: this.#invulnerable.checked,
    });
    if (!refusal) this.#restarts++;
    return refusal;
  }
}
