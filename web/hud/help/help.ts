import type { Controls, Point, Scene, ShipView } from "../../../src/client/index.ts";
import { loadPreference, savePreference } from "../../app/preferences.ts";
import { assetsKey } from "../../assets/current.ts";
import { word } from "../../assets/theme.ts";
import { el, labelled, setChildren, whenChanged } from "../../dom.ts";
import { type DeviceName, keyName } from "../../input/bindings.ts";
import { needsTarget } from "../../input/targets.ts";
import { kitList } from "../../screens/widgets/kit-list.ts";
import { capitalise } from "../../text/format.ts";
import { hasDash, kitOfShip } from "../../text/kit.ts";
import { Tutorial } from "./tutorial.ts";

const STICKS: Record<DeviceName, [move: string, aim: string]> = {
  keyboard: ["W A S D", "Mouse"],
  gamepad: ["Left stick", "Right stick"],
  touch: ["Left thumb", "Right thumb"],
};
const TIPS = "Avoid stripes. Stand in rings with arrows. Stay by the fallen to revive them.";
const TOUCH_TIP = "Drag a button to aim it.";
/** About half a ship. */
const CLEARANCE_PX = 16;

/** `tutorial` is a player's first fight, in which all but the kit is shown until they have tried the controls. */
type HelpState = "tutorial" | "open" | "closed";

/** The help card: the ship's kit, the controls, and what the markings on the floor mean. */
export class Help {
  readonly #kit = labelled("Kit", el("section", "kit-sheet"));
  readonly #controls = labelled("Controls", el("section", "controls-card"));
  readonly element = el("div", "help", this.#kit, this.#controls);
  readonly #onNewKit = whenChanged();
  readonly #onNewControls = whenChanged();
  readonly #tutorial = new Tutorial();
  #state: HelpState = loadPreference("controlsSeen") ? "closed" : "tutorial";

  constructor() {
    this.#show();
  }

  toggle(): void {
    this.#enter(this.#state === "open" ? "closed" : "open");
  }

  update({ kinds, tick }: Scene, ship: ShipView | undefined, controls: Controls, device: DeviceName): void {
    if (ship && this.#state === "tutorial" && this.#tutorial.isOver(controls, tick)) this.#enter("closed");
    if (this.#state === "closed") return;
    const hints = hintsFor(ship, device);
    const tips = device === "touch" && ship?.slots?.some(needsTarget) ? `${TOUCH_TIP} ${TIPS}` : TIPS;
    this.#onNewControls([hints, tips], () => {
      const rows = hints.map(([action, key]) => key !== "" && el("li", "", el("kbd", "", key), action));
      setChildren(this.#controls, el("ul", "", ...rows), el("p", "", tips));
    });
    const kit = ship && this.#state === "open" ? kitOfShip(ship, kinds) : [];
    this.#onNewKit([assetsKey(kinds), kit.map(({ name, facts }) => [name, facts]), device], () =>
      setChildren(this.#kit, kit.length > 0 && kitList(kit, device)),
    );
  }

  /** The camera leans towards the boss, so on a small screen the ship can come under the card. That then fades. */
  keepClearOf(shipOnScreen: Point | undefined): void {
    if (this.#state === "closed") return;
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    const isOver = ({ x, y }: Point): boolean => Math.max(left - x, x - right, top - y, y - bottom) < CLEARANCE_PX;
    this.element.classList.toggle(
      "faded",
      this.#state === "tutorial" && shipOnScreen !== undefined && isOver(shipOnScreen),
    );
  }

  #enter(state: Exclude<HelpState, "tutorial">): void {
    this.#state = state;
    savePreference("controlsSeen", "yes");
    this.#show();
  }

  #show(): void {
    this.element.hidden = this.#state === "closed";
    this.element.classList.toggle("open", this.#state === "open");
  }
}

function hintsFor(ship: ShipView | undefined, device: DeviceName): [action: string, key: string][] {
  const [move, aim] = STICKS[device];
  const abilities = (ship?.slots ?? []).flatMap(({ button }) => (button === "fire" ? [] : keyName(button, device)));
  return [
    ["Move", move],
    [{ keyboard: "Aim", gamepad: `Aim and ${word("fire")}`, touch: capitalise(word("fire")) }[device], aim],
    [capitalise(word("fire")), keyName("fire", device)],
    [capitalise(word("dash")), ship && !hasDash(ship.kind) ? "" : keyName("dash", device)],
    ["Abilities", abilities.join(" ").trim()],
    ["Use", keyName("use", device)],
    ["Ping", keyName("ping", device)],
    ["Kit", { keyboard: "H", gamepad: "Back", touch: "" }[device]],
  ];
}
