import { type Scene, type ShipView, type StatusKind, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { SAFE } from "../../art/colour.ts";
import { metaColour } from "../../art/meta.ts";
import { iconOf } from "../../assets/icons.ts";
import { word } from "../../assets/theme.ts";
import { button, el, labelled, setChildren, setText, tinted, whenChanged, withRole } from "../../dom.ts";
import type { DeviceName } from "../../input/bindings.ts";
import { isGameKey } from "../../input/devices/keyboard.ts";

/** The upgrade cards between levels. They are not modal, so that the ship can still move. */
export class UpgradeOffer {
  readonly #title = el("span");
  readonly #timer = withRole("timer", el("strong"));
  readonly #cards = el("div", "upgrades");
  readonly element = labelled(
    "Upgrades",
    el("section", "offer", el("header", "", this.#title, this.#timer), this.#cards),
  );
  readonly #choose: (id: string) => Promise<unknown>;
  readonly #onNewOffer = whenChanged();
  #offer: readonly StatusKind[] = [];
  #isAsking = false;

  constructor(choose: (id: string) => Promise<unknown>, signal: AbortSignal) {
    this.#choose = choose;
    this.element.hidden = true;
    const onKey = (event: KeyboardEvent): void => {
      const upgrade = this.#offer.find((_, index) => event.code === `Digit${index + 1}`);
      if (upgrade && !event.repeat && isGameKey(event)) void this.#take(upgrade);
    };
    addEventListener("keydown", onKey, { signal });
  }

  update({ level }: Scene, ship: ShipView | undefined, device: DeviceName): void {
    const offer = ship?.offer ?? [];
    this.#onNewOffer([offer.map(({ id }) => id), level.number], () => {
      this.#offer = offer;
      this.element.hidden = offer.length === 0;
      setChildren(this.#cards, ...offer.map((upgrade, index) => this.#card(upgrade, index, ship)));
    });
    if (offer.length === 0) return;
    setText(this.#title, `Choose your ${word("upgrade")}${device === "gamepad" ? " with the d-pad and A" : ""}`);
    setText(this.#timer, level.ticksLeft === undefined ? "" : String(Math.ceil(level.ticksLeft / TICKS_PER_SECOND)));
  }

  #card(upgrade: StatusKind, index: number, ship: ShipView | undefined): HTMLElement {
    const stacks = ship?.statuses.find(({ kind }) => kind.id === upgrade.id)?.stacks;
    const card = button("", "", () => this.#take(upgrade));
    // A tap makes no click while the other thumb is on its stick.
    card.onpointerup = ({ pointerType }) => pointerType === "touch" && this.#take(upgrade);
    const words = [el("strong", "", upgrade.name), el("span", "", upgrade.description)];
    setChildren(
      card,
      el("kbd", "", String(index + 1)),
      iconOf(upgrade),
      ...words,
      stacks !== undefined && el("small", "", `You have ${stacks}`),
    );
    return tinted(metaColour(upgrade) ?? SAFE, card);
  }

  /** Ignores a second call while one is pending, since a tap may fire both `pointerup` and `click`. */
  async #take({ id }: StatusKind): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    await this.#choose(id);
    this.#isAsking = false;
  }
}
