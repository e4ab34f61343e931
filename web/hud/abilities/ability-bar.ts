import { type Kinds, otherBodies, type Scene, type ShipView, usableFrom } from "../../../src/client/index.ts";
import { colourOf } from "../../art/meta.ts";
import { assetsKey, gameAssets } from "../../assets/current.ts";
import { iconFrom, iconOf } from "../../assets/icons.ts";
import { el, setChildren, setShare, setText, tinted, whenChanged, withRole } from "../../dom.ts";
import { type Action, BINDINGS, type DeviceName, keyName } from "../../input/bindings.ts";
import { shownAdvice } from "../../scene/advice.ts";
import { kitList } from "../../screens/widgets/kit-list.ts";
import { formatCost, meterOf } from "../../text/kit.ts";
import { type SlotDisplay, slotDisplays } from "./slot-display.ts";

/** A touch button above this gets `data-outer`, for which the style sheet moves messages up. */
const OUTER_ARC_Y = -110;

/** The ship's slots, which on a touch screen are also its buttons. */
export class AbilityBar {
  readonly element = el("div", "abilities");
  readonly #use = new UseButton();
  readonly #ping = asTouchButton("ping", el("div", "ping-button", "Ping"));
  readonly #onNewKit = whenChanged();
  #slots: Slot[] = [];

  update(scene: Scene, ship: ShipView | undefined, device: DeviceName): void {
    const displays = ship ? slotDisplays(ship, scene.kinds) : [];
    this.#onNewKit([ship?.kind.id, displays.map(({ button }) => button)], () => {
      this.#slots = displays.map(({ button }) => new Slot(button));
      setChildren(this.element, ship && this.#ping, ...this.#slots.map(({ element }) => element));
      if (ship) tinted(colourOf(ship.kind), this.element);
    });
    for (const [index, display] of displays.entries()) this.#slots[index]?.update(display, scene.kinds, device);
    this.#use.update(this.element, scene, ship, device);
  }
}

/** Its element is kept when a combo changes the ability, since a finger may be on it. */
class Slot {
  readonly element: HTMLElement;
  readonly #key = el("kbd");
  readonly #picture = el("span", "picture");
  readonly #name = el("span", "title");
  readonly #timer = el("b");
  readonly #charges = el("span", "charges");
  readonly #cost = el("span", "cost");
  readonly #tip = withRole("tooltip", el("div", "tip"));
  readonly #onNewEntry = whenChanged();

  constructor(action: Action) {
    const parts = [this.#picture, this.#key, this.#name, this.#timer, this.#cost, this.#charges, this.#tip];
    this.element = Object.assign(asTouchButton(action, el("div", "slot", ...parts)), { tabIndex: 0 });
  }

  update({ button, entry, slot, state, share, timer, charges }: SlotDisplay, kinds: Kinds, device: DeviceName): void {
    this.#onNewEntry([assetsKey(kinds), entry.kind?.id, entry.facts], () => {
      const costs = (slot?.ability.costs ?? []).map((cost) => {
        const [amountText, meter] = [el("span", "", formatCost(cost)), meterOf(cost, kinds)];
        return meter ? tinted(colourOf(meter), amountText) : amountText;
      });
      setText(this.#name, entry.name);
      setChildren(
        this.#picture,
        button === "dash" ? iconFrom(gameAssets().dashIcon) : entry.kind && iconOf(entry.kind),
      );
      setChildren(this.#cost, ...costs);
      setChildren(this.#tip, kitList([entry]));
    });
    if (this.element.className !== `slot ${state}`) this.element.className = `slot ${state}`;
    setShare(this.element, "--share", share);
    setText(this.#key, keyName(button, device));
    setText(this.#timer, timer);
    setText(this.#charges, charges);
  }
}

/** Shown while anything can be used, and lit with its name once that is in range. */
class UseButton {
  readonly #key = el("kbd");
  readonly #text = el("span", "title");
  readonly element = asTouchButton("use", el("div", "slot use", this.#key, this.#text));

  update(bar: HTMLElement, scene: Scene, ship: ShipView | undefined, device: DeviceName): void {
    // A script can ask for a press with nothing to use, as to struggle free.
    const asked = shownAdvice(scene, ship?.id).filter(({ kind }) => kind === "use");
    const isAnyUsable = asked.length > 0 || otherBodies(scene).some(({ useRange }) => useRange);
    const isShown = ship !== undefined && !ship.downed && isAnyUsable;
    const inRange = isShown ? usableFrom(scene, ship) : undefined;
    if (!isShown) this.element.remove();
    else if (this.element.parentNode !== bar) bar.append(this.element);
    this.element.classList.toggle("ready", inRange !== undefined || asked.some(({ on }) => on === ship?.id));
    setText(this.#key, keyName("use", device));
    setText(this.#text, inRange ? `Use ${inRange.kind.name}` : "Use");
  }
}

/** Makes it the touch button for `action`. */
function asTouchButton(action: Action, element: HTMLElement): HTMLElement {
  const { x, y } = BINDINGS[action].touch;
  element.dataset.button = action;
  element.toggleAttribute("data-outer", y < OUTER_ARC_Y);
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}
