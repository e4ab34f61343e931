import type { Controls, Point, Scene, ShipView } from "../../../src/client/index.ts";
import { recall, remember } from "../../app/preferences.ts";
import { lookKey } from "../../assets/current.ts";
import { capital, word } from "../../assets/theme.ts";
import { el, fill, labelled, whenChanged } from "../../dom.ts";
import { type DeviceName, keyName } from "../../input/bindings.ts";
import { needsTarget } from "../../input/targets.ts";
import { kitList } from "../../screens/widgets/kit-list.ts";
import { hasDash, kitOfShip } from "../../text/kit.ts";
import { Lesson } from "./tutorial.ts";

const STICKS: Record<DeviceName, [move: string, aim: string]> = {
  keyboard: ["W A S D", "Mouse"],
  gamepad: ["Left stick", "Right stick"],
  touch: ["Left thumb", "Right thumb"],
};
const ADVICE = "Avoid stripes. Stand in rings with arrows. Stay by the fallen to revive them.";
const TOUCH_ADVICE = "Drag a button to aim it.";
/** About half a ship. */
const CLEARANCE_PX = 16;

/** The ship's kit, the controls and how to read the floor. On first play the last two are up unasked. */
export class Help {
  readonly #kit = labelled("Kit", el("section", "kit-sheet"));
  readonly #controls = labelled("Controls", el("section", "controls-card"));
  readonly element = el("div", "help", this.#kit, this.#controls);
  readonly #onNewKit = whenChanged();
  readonly #onNewControls = whenChanged();
  #isOpen = false;
  #lesson = recall("controlsSeen") ? undefined : new Lesson();

  constructor() {
    this.#show();
  }

  toggle(): void {
    this.#isOpen = !this.#isOpen;
    this.#endLesson();
  }

  update({ kinds, tick }: Scene, ship: ShipView | undefined, controls: Controls, device: DeviceName): void {
    if (ship && this.#lesson?.isOver(controls, tick)) this.#endLesson();
    if (this.element.hidden) return;
    const hints = hintsFor(ship, device);
    const advice = device === "touch" && ship?.slots?.some(needsTarget) ? `${TOUCH_ADVICE} ${ADVICE}` : ADVICE;
    this.#onNewControls([hints, advice], () => {
      const rows = hints.map(([action, key]) => key !== "" && el("li", "", el("kbd", "", key), action));
      fill(this.#controls, el("ul", "", ...rows), el("p", "", advice));
    });
    const kit = ship && this.#isOpen ? kitOfShip(ship, kinds) : [];
    this.#onNewKit([lookKey(kinds), kit.map(({ name, facts }) => [name, facts]), device], () =>
      fill(this.#kit, kit.length > 0 && kitList(kit, device)),
    );
  }

  /** The camera leans towards the boss, so on a small screen the ship can come under the card. That then fades. */
  keepClearOf(shipOnScreen: Point | undefined): void {
    if (this.element.hidden) return;
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    const isOver = ({ x, y }: Point): boolean => Math.max(left - x, x - right, top - y, y - bottom) < CLEARANCE_PX;
    this.element.classList.toggle("faded", !this.#isOpen && shipOnScreen !== undefined && isOver(shipOnScreen));
  }

  #endLesson(): void {
    this.#lesson = undefined;
    remember("controlsSeen", "yes");
    this.#show();
  }

  #show(): void {
    this.element.hidden = !this.#isOpen && !this.#lesson;
    this.element.classList.toggle("open", this.#isOpen);
  }
}

function hintsFor(ship: ShipView | undefined, device: DeviceName): [action: string, key: string][] {
  const [move, aim] = STICKS[device];
  const abilities = (ship?.slots ?? []).flatMap(({ button }) => (button === "fire" ? [] : keyName(button, device)));
  return [
    ["Move", move],
    [{ keyboard: "Aim", gamepad: `Aim and ${word("fire")}`, touch: capital(word("fire")) }[device], aim],
    [capital(word("fire")), keyName("fire", device)],
    [capital(word("dash")), ship && !hasDash(ship.kind) ? "" : keyName("dash", device)],
    ["Abilities", abilities.join(" ").trim()],
    ["Use", keyName("use", device)],
    ["Ping", keyName("ping", device)],
    ["Kit", { keyboard: "H", gamepad: "Back", touch: "" }[device]],
  ];
}
