import {
  DISABLES,
  otherBodies,
  type Scene,
  type ShipView,
  TICKS_PER_SECOND,
  usableFrom,
} from "../../src/client/index.ts";
import { shownAdvice } from "../advice.ts";
import { colourOf } from "../art/look.ts";
import { el, fill, labelled, setShare, setText, tinted, whenChanged } from "../dom.ts";
import type { Button, DeviceName } from "../input/device.ts";

const KEYS: Record<DeviceName, Record<Button | "move" | "aim", string>> = {
  keyboard: { move: "W A S D", aim: "Mouse", fire: "Click", dash: "Space", ability1: "Q", ability2: "E", use: "F" },
  gamepad: { move: "Left stick", aim: "Right stick", fire: "RT", dash: "LT", ability1: "LB", ability2: "RB", use: "B" },
  touch: { move: "Left thumb", aim: "Right thumb", fire: "", dash: "", ability1: "", ability2: "", use: "" },
};

interface Move {
  button: Button;
  name: string;
  ticksLeft: number;
  cooldownTicks: number;
}

/** Cooldowns, which on a touch screen are also the buttons. */
export class AbilityBar {
  readonly element = el("div", "abilities");
  readonly #use = new UseButton();
  readonly #onNewMoves = whenChanged();
  #slots: { slot: HTMLElement; timer: HTMLElement }[] = [];

  update(scene: Scene, ship: ShipView | undefined, device: DeviceName): void {
    const moves = ship ? movesOf(ship) : [];
    this.#onNewMoves([device, moves.map(({ name }) => name)], () => {
      this.#slots = moves.map(({ button, name }) => {
        const timer = el("b");
        const slot = el("div", "slot", el("kbd", "", KEYS[device][button]), el("span", "", name), timer);
        slot.dataset.button = button;
        return { slot, timer };
      });
      fill(this.element, ...this.#slots.map(({ slot }) => slot));
      if (ship) tinted(colourOf(ship.kind), this.element);
    });
    this.#use.update(this.element, scene, ship, device);
    for (const [index, { slot, timer }] of this.#slots.entries()) {
      const { button, ticksLeft, cooldownTicks } = moves[index] as Move;
      const disabledBy = button === "dash" ? DISABLES.move | DISABLES.dash : DISABLES.cast;
      const isOut = ship?.downed || ship?.steered || (ship?.disables ?? 0) & disabledBy;
      slot.classList.toggle("ready", ticksLeft === 0 && !isOut);
      setShare(slot, "--share", 1 - ticksLeft / Math.max(1, cooldownTicks));
      setText(timer, ticksLeft === 0 ? "" : String(Math.ceil(ticksLeft / TICKS_PER_SECOND)));
    }
  }
}

/** Shown while anything can be used, and lit with its name once that is in range. On a touch screen it is the button. */
class UseButton {
  readonly #key = el("kbd");
  readonly #text = el("span");
  readonly element = el("div", "slot use", this.#key, this.#text);

  constructor() {
    this.element.dataset.button = "use";
  }

  update(bar: HTMLElement, scene: Scene, ship: ShipView | undefined, device: DeviceName): void {
    // A script can ask for a press with nothing to use, as to struggle free.
    const asked = shownAdvice(scene, ship?.id).filter(({ kind }) => kind === "use");
    const isAbout = asked.length > 0 || otherBodies(scene).some(({ useRange }) => useRange);
    const isShown = ship !== undefined && !ship.downed && isAbout;
    const inRange = isShown ? usableFrom(scene, ship) : undefined;
    if (!isShown) this.element.remove();
    else if (this.element.parentNode !== bar) bar.append(this.element);
    this.element.classList.toggle("ready", inRange !== undefined || asked.some(({ on }) => on === ship?.id));
    setText(this.#key, KEYS[device].use);
    setText(this.#text, inRange ? `Use ${inRange.kind.name}` : "Use");
  }
}

/** The controls, and how to read the floor. */
export class ControlsCard {
  readonly element = labelled("Controls", el("section", "controls-card"));
  readonly #onNewDevice = whenChanged();

  update(device: DeviceName): void {
    this.#onNewDevice(device, () => {
      const { move, aim, fire, dash, ability1, ability2, use } = KEYS[device];
      const hints = {
        Move: move,
        [device === "keyboard" ? "Aim" : "Aim and fire"]: aim,
        Fire: fire,
        Dash: dash,
        Abilities: `${ability1} ${ability2}`.trim(),
        Use: use,
      };
      const rows = Object.entries(hints).map(([action, key]) => key !== "" && el("li", "", el("kbd", "", key), action));
      const advice = "Keep out of stripes. Stand in rings with arrows. Fly close to a downed ship to revive it.";
      fill(this.element, el("ul", "", ...rows), el("p", "", advice));
    });
  }
}

function movesOf(ship: ShipView): Move[] {
  return [
    { button: "dash", name: "Dash", ticksLeft: ship.dashTicksLeft, cooldownTicks: ship.kind.dashCooldownTicks },
    ...ship.abilities.map(({ kind, ticksLeft }, slot): Move => {
      return {
        button: slot === 0 ? "ability1" : "ability2",
        name: kind.name,
        ticksLeft,
        cooldownTicks: kind.cooldownTicks,
      };
    }),
  ];
}
