import { type Kind, type Kinds, MAX_NAME_LENGTH } from "../../../src/client/index.ts";
import { type Invite, parseInvite } from "../../app/invite.ts";
import { loadPreference, savePreference } from "../../app/preferences.ts";
import { bossAppearance } from "../../art/appearance.ts";
import { descriptionOf } from "../../art/meta.ts";
import { gameAssets } from "../../assets/current.ts";
import { imageOf } from "../../assets/icons.ts";
import { theme, word } from "../../assets/theme.ts";
import { playMenuMusic } from "../../audio/index.ts";
import { volumeControl } from "../../audio/volume-control.ts";
import { button, el, labelled, setChildren, tinted, withRole } from "../../dom.ts";
import { describeFailure } from "../../text/errors.ts";
import { capitalise } from "../../text/format.ts";
import { fightPickers, shipPicker, takesBoss } from "../widgets/picker.ts";
import { bossPortrait } from "../widgets/portraits.ts";
import { codeField } from "./code-field.ts";
import { acceptDrops, replayButton } from "./replay-file.ts";

export interface PlayerOptions {
  name?: string;
  ship: string;
}

export interface FightOptions {
  mode: string;
  boss?: string;
}

/** Each rejects if the player is not let in, or the file is refused. */
export interface MenuActions {
  play(options: PlayerOptions & FightOptions): Promise<void>;
  createParty(options: PlayerOptions & FightOptions): Promise<void>;
  join(invite: Invite, player: PlayerOptions): Promise<void>;
  /** With no invite, any public fight. */
  watch(invite: Invite | undefined, player: PlayerOptions): Promise<void>;
  watchReplay(file: File): Promise<void>;
  declineInvite(): void;
}

export class Menu {
  readonly element: HTMLElement;
  readonly #kinds: Kinds;
  readonly #actions: MenuActions;
  readonly #name = Object.assign(el("input"), {
    maxLength: MAX_NAME_LENGTH,
    placeholder: capitalise(word("pilot")),
    value: loadPreference("name"),
  });
  readonly #form = el("fieldset", "panel");
  readonly #showcase = el("figure", "showcase");
  readonly #problem = withRole("alert", el("p", "problem"));
  readonly #codeProblem = withRole("alert", el("p", "problem"));
  readonly #chosen: Record<"ship" | "mode" | "boss", string>;
  #isTouched = false;

  constructor(kinds: Kinds, actions: MenuActions, invite: Invite | undefined, problem = "") {
    this.#kinds = kinds;
    this.#actions = actions;
    const known = (list: Kind[], ...ids: (string | undefined)[]): string | undefined =>
      ids.find((id) => list.some((kind) => kind.id === id));
    this.#chosen = {
      ship: known(kinds.ships, loadPreference("ship"), theme().ship) ?? kinds.ships[0]?.id ?? "",
      mode: known(kinds.modes, loadPreference("mode"), theme().mode, "boss") ?? kinds.modes[0]?.id ?? "",
      boss: known(kinds.bosses, loadPreference("boss")) ?? "",
    };
    const header = el("header", "", ...titleLines(), this.#showcase, volumeControl());
    this.element = el("main", "screen menu", imageOf(gameAssets().backdrop, "backdrop"), header, this.#form);
    playMenuMusic();
    acceptDrops(this.element, (file) => this.#watchReplay(file));
    this.#showBoss();
    this.#build(invite);
    this.#problem.textContent = problem;
    for (const type of ["input", "click", "drop"])
      this.element.addEventListener(type, () => {
        this.#isTouched = true;
      });
  }

  /** Whether it is shown, and another could take its place with nothing lost. */
  get isUntouched(): boolean {
    return this.element.isConnected && !this.#isTouched;
  }

  #build(invite: Invite | undefined): void {
    const name = el("label", "field", el("span", "", "Name"), this.#name);
    const ships = shipPicker(this.#kinds, this.#chosen.ship, (id) => this.#choose("ship", id));
    const footer = el("footer", "", this.#problem, invite ? this.#invitedButtons(invite) : this.#startButtons());
    this.#problem.textContent = "";
    // An invite is to a boss that the host chose.
    this.#showcase.hidden = invite !== undefined;
    if (invite) setChildren(this.#form, el("h2", "", "You are invited to a fight"), name, ships, footer);
    else {
      const fights = fightPickers(this.#kinds, this.#chosen, (what, id) => this.#choose(what, id));
      // The code comes before the pickers, so that the smallest screen shows it without scrolling.
      setChildren(this.#form, name, this.#codeField(), this.#codeProblem, ships, ...fights, footer);
    }
  }

  #startButtons(): HTMLElement {
    const options = (): PlayerOptions & FightOptions => {
      const { mode, boss } = this.#chosen;
      return { ...this.#player(), mode, ...(boss && takesBoss(this.#kinds, mode) && { boss }) };
    };
    return el(
      "div",
      "row",
      button("primary", "Play", () => this.#attempt(() => this.#actions.play(options()))),
      button("", `Create ${word("party")}`, () => this.#attempt(() => this.#actions.createParty(options()))),
      replayButton((file) => this.#watchReplay(file)),
    );
  }

  #invitedButtons(invite: Invite): HTMLElement {
    return el(
      "div",
      "row",
      button("primary", "Join", () => this.#attempt(() => this.#actions.join(invite, this.#player()))),
      button("", "Watch", () => this.#attempt(() => this.#actions.watch(invite, this.#player()))),
      button("", "Main menu", () => {
        this.#actions.declineInvite();
        this.#build(undefined);
      }),
    );
  }

  #codeField(): HTMLElement {
    const attempt = (action: () => Promise<void>): void => void this.#attempt(action, this.#codeProblem);
    return codeField({
      join: (typed) => attempt(() => this.#actions.join(requireInvite(typed), this.#player())),
      watch: (typed) =>
        attempt(() => this.#actions.watch(typed.trim() ? requireInvite(typed) : undefined, this.#player())),
    });
  }

  #watchReplay(file: File): void {
    // A drop gets past the disabled form.
    if (!this.#form.disabled) this.#attempt(() => this.#actions.watchReplay(file));
  }

  #player(): PlayerOptions {
    const name = this.#name.value.trim();
    savePreference("name", name);
    return { ...(name && { name }), ship: this.#chosen.ship };
  }

  #choose(what: "ship" | "mode" | "boss", id: string): void {
    this.#chosen[what] = id;
    savePreference(what, id);
    if (what === "boss") this.#showBoss();
  }

  #showBoss(): void {
    const { bosses } = this.#kinds;
    const boss = bosses.find(({ id }) => id === this.#chosen.boss) ?? bosses[Math.floor(Math.random() * bosses.length)];
    if (!boss) return;
    const caption = el("figcaption", "", el("strong", "", boss.name), descriptionOf(boss));
    setChildren(
      tinted(bossAppearance(boss, this.#kinds).colour, this.#showcase),
      bossPortrait(boss, this.#kinds, 720),
      caption,
    );
  }

  async #attempt(action: () => Promise<void>, problem = this.#problem): Promise<void> {
    for (const old of [this.#problem, this.#codeProblem]) old.textContent = "";
    this.#form.disabled = true;
    try {
      await action();
    } catch (error) {
      problem.textContent = describeFailure(error);
    }
    this.#form.disabled = false;
  }
}

function titleLines(): HTMLElement[] {
  const { title, tagline = title ? "" : "The walls go up. Bring it down together." } = theme();
  const logo = imageOf(gameAssets().logo, "logo");
  const name = logo
    ? [labelled(document.title, withRole("img", logo))]
    : title
      ? [title]
      : ["Boss", el("span", "", "room")];
  return [el("h1", "", ...name), el("p", "", tagline)];
}

function requireInvite(typed: string): Invite {
  const invite = parseInvite(typed);
  if (!invite) throw new Error(`Type the ${word("party")}'s code first, or paste its link.`);
  return invite;
}
