import type { Controls, Scene, ShipView } from "../../src/client/index.ts";
import { el, fill, labelled, whenChanged } from "../dom.ts";
import { type DeviceName, keyName } from "../input/bindings.ts";
import { hasDash, kitOfShip } from "../kit.ts";
import { recall, remember } from "../preferences.ts";
import { kitList } from "../screens/kit-list.ts";

/** On first play, the controls stay up for this long after the player has both moved and fired. */
const LESSON_LINGER_MS = 3000;
const STICKS: Record<DeviceName, [move: string, aim: string]> = {
  keyboard: ["W A S D", "Mouse"],
  gamepad: ["Left stick", "Right stick"],
  touch: ["Left thumb", "Right thumb"],
};
const ADVICE = "Keep out of stripes. Stand in rings with arrows. Fly close to a downed ship to revive it.";
const TOUCH_ADVICE = "Drag from a button to aim it.";

/** The ship's kit, the controls and how to read the floor. On first play the last two are up unasked. */
export class Help {
  readonly #kit = labelled("Kit", el("section", "kit-sheet"));
  readonly #controls = labelled("Controls", el("section", "controls-card"));
  readonly element = el("div", "help", this.#kit, this.#controls);
  readonly #onNewKit = whenChanged();
  readonly #onNewControls = whenChanged();
  #isOpen = false;
  #lesson: { moved: boolean; fired: boolean; endMs?: number } | undefined;

  constructor() {
    if (!recall("controlsSeen")) this.#lesson = { moved: false, fired: false };
    this.#show();
  }

  toggle(): void {
    this.#isOpen = !this.#isOpen;
    this.#endLesson();
  }

  update({ kinds }: Scene, ship: ShipView | undefined, controls: Controls, device: DeviceName, nowMs: number): void {
    if (ship) this.#teach(controls, nowMs);
    if (this.element.hidden) return;
    const hints = hintsFor(ship, device);
    this.#onNewControls(hints, () => {
      const rows = Object.entries(hints).map(([action, key]) => key !== "" && el("li", "", el("kbd", "", key), action));
      fill(
        this.#controls,
        el("ul", "", ...rows),
        el("p", "", device === "touch" ? `${TOUCH_ADVICE} ${ADVICE}` : ADVICE),
      );
    });
    const kit = ship && this.#isOpen ? kitOfShip(ship, kinds) : [];
    this.#onNewKit([kit, device], () => fill(this.#kit, kit.length > 0 && kitList(kit, device)));
  }

  #teach({ moveX, moveY, fire }: Controls, nowMs: number): void {
    const lesson = this.#lesson;
    if (!lesson) return;
    lesson.moved ||= moveX !== 0 || moveY !== 0;
    lesson.fired ||= fire;
    if (lesson.moved && lesson.fired) lesson.endMs ??= nowMs + LESSON_LINGER_MS;
    if (lesson.endMs !== undefined && nowMs >= lesson.endMs) this.#endLesson();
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

function hintsFor(ship: ShipView | undefined, device: DeviceName): Record<string, string> {
  const [move, aim] = STICKS[device];
  const abilities = (ship?.slots ?? []).flatMap(({ button }) => (button === "fire" ? [] : keyName(button, device)));
  return {
    Move: move,
    [device === "keyboard" ? "Aim" : "Aim and fire"]: aim,
    Fire: keyName("fire", device),
    Dash: ship && !hasDash(ship.kind) ? "" : keyName("dash", device),
    Abilities: abilities.join(" ").trim(),
    Use: keyName("use", device),
    Ping: keyName("ping", device),
    Kit: { keyboard: "H", gamepad: "Back", touch: "" }[device],
  };
}
