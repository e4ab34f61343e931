import type { Controls, Scene, Session } from "../../src/client/index.ts";
import { isLowOnHull } from "../art/look.ts";
import { button, el, labelled, setText } from "../dom.ts";
import type { DeviceName } from "../input/device.ts";
import { isForTheGame } from "../input/keyboard.ts";
import { recall, remember } from "../preferences.ts";
import { inviteBox } from "../screens/invite-box.ts";
import { Banner } from "./banner.ts";
import { BossBar } from "./boss-bar.ts";
import { AbilityBar, ControlsCard } from "./controls.ts";
import { Minimap } from "./minimap.ts";
import { PartyFrames } from "./party-frames.ts";

/** The minimap and the network figures need no more. */
const SLOW_UPDATE_MS = 80;
/** On first play, the controls stay up for this long after the player has both moved and fired. */
const CONTROLS_LINGER_MS = 3000;

export class Hud {
  readonly element: HTMLElement;
  readonly banner = new Banner();
  readonly #session: Session;
  readonly #bossBar = new BossBar();
  readonly #party = new PartyFrames();
  readonly #abilities = new AbilityBar();
  readonly #controls = new ControlsCard();
  readonly #minimap = new Minimap();
  readonly #network = labelled("Network", el("section", "network"));
  readonly #prompt = el("p", "prompt");
  #slowUpdateMs = 0;
  #lesson: { moved: boolean; fired: boolean; endMs?: number } | undefined;

  constructor(session: Session, leave: () => void, signal: AbortSignal) {
    this.#session = session;
    if (!recall("controlsSeen") && session.seat !== undefined) this.#lesson = { moved: false, fired: false };
    const invite = inviteBox(session);
    this.#controls.element.hidden = !this.#lesson;
    invite.hidden = true;
    this.#network.hidden = true;
    const toggles = { KeyI: invite, KeyH: this.#controls.element, KeyN: this.#network };
    const toggle = (text: string, code: keyof typeof toggles): HTMLElement => {
      const flip = (): void => void toggles[code].toggleAttribute("hidden");
      addEventListener("keydown", (event) => event.code === code && !event.repeat && isForTheGame(event) && flip(), {
        signal,
      });
      return Object.assign(button("", text, flip), { title: `Key: ${code.slice(-1)}` });
    };
    const tools = el(
      "nav",
      "tools",
      toggle("Invite", "KeyI"),
      toggle("Help", "KeyH"),
      toggle("Net", "KeyN"),
      button("", "Leave", leave),
    );
    // A button that kept the focus would be pressed again by the next dash.
    tools.onmousedown = (event) => event.preventDefault();
    const corner = el("div", "corner", tools, this.#minimap.element, invite, this.#network);
    const parts = [this.#bossBar, this.#party, this.banner, this.#abilities];
    this.element = el(
      "div",
      "hud",
      ...parts.map(({ element }) => element),
      this.#prompt,
      this.#controls.element,
      corner,
    );
  }

  update(scene: Scene, controls: Controls, device: DeviceName, nowMs: number): void {
    const { seat, stats } = this.#session;
    const own = scene.ships.find(({ id }) => id === seat);
    const isPlaying = scene.phase === "playing";
    this.#bossBar.update(scene);
    this.#party.update(scene, seat, this.#session.state.seats);
    this.banner.update(scene);
    this.#abilities.update(own, device);
    this.#controls.update(device);
    this.#teach(controls, nowMs);
    this.element.classList.toggle("in-danger", isPlaying && own !== undefined && isLowOnHull(own));
    const downed = own?.reviveProgress ? "Being revived…" : "You are down. A team-mate can revive you by flying close.";
    setText(this.#prompt, seat === undefined ? "Spectating" : isPlaying && own?.downed ? downed : "");

    if (nowMs - this.#slowUpdateMs < SLOW_UPDATE_MS) return;
    this.#slowUpdateMs = nowMs;
    this.#minimap.update(scene, seat);
    const figures = [
      `Ping ${Math.round(stats.pingMs)} ms`,
      `Down ${(stats.bytesPerSecond / 1000).toFixed(1)} kB/s`,
      `Prediction error ${stats.predictionError.toFixed(2)}`,
    ];
    setText(this.#network, figures.join("\n"));
  }

  #teach({ moveX, moveY, fire }: Controls, nowMs: number): void {
    const lesson = this.#lesson;
    if (!lesson) return;
    lesson.moved ||= moveX !== 0 || moveY !== 0;
    lesson.fired ||= fire;
    if (lesson.moved && lesson.fired) lesson.endMs ??= nowMs + CONTROLS_LINGER_MS;
    if (lesson.endMs === undefined || nowMs < lesson.endMs) return;
    this.#lesson = undefined;
    this.#controls.element.hidden = true;
    remember("controlsSeen", "yes");
  }
}
