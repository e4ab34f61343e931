import type { Controls, Scene, Session } from "../../src/client/index.ts";
import { shownAdvice } from "../advice.ts";
import { isLowOnHull } from "../art/look.ts";
import { button, el, labelled, setText } from "../dom.ts";
import type { DeviceName } from "../input/device.ts";
import { isForTheGame } from "../input/keyboard.ts";
import { recall, remember } from "../preferences.ts";
import { inviteBox } from "../screens/invite-box.ts";
import { ownSeat } from "../screens/own-seat.ts";
import type { RoomActions } from "../screens/room-screen.ts";
import { SeatList } from "../screens/seat-list.ts";
import { AdviceList } from "./advice-list.ts";
import { Banner } from "./banner.ts";
import { BossBar } from "./boss-bar.ts";
import { AbilityBar, ControlsCard } from "./controls.ts";
import { JoinBar } from "./join-bar.ts";
import { Meters } from "./meters.ts";
import { Minimap } from "./minimap.ts";
import { PartyFrames } from "./party-frames.ts";
import { Prompt } from "./prompt.ts";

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
  readonly #advice = new AdviceList();
  readonly #abilities = new AbilityBar();
  readonly #ownMeters = new Meters("own-meters");
  readonly #controls = new ControlsCard();
  readonly #minimap = new Minimap();
  readonly #network = labelled("Network", el("section", "network"));
  readonly #prompt = new Prompt();
  readonly #joinBar: JoinBar;
  readonly #partyPanel: HTMLElement;
  readonly #seats: SeatList;
  #slowUpdateMs = 0;
  #lesson: { moved: boolean; fired: boolean; endMs?: number } | undefined;

  constructor(session: Session, actions: RoomActions, signal: AbortSignal) {
    this.#session = session;
    if (!recall("controlsSeen")) this.#lesson = { moved: false, fired: false };
    this.#joinBar = new JoinBar(session, actions);
    this.#seats = new SeatList(session, actions);
    this.#partyPanel = el("div", "party-panel", inviteBox(session));
    this.#controls.element.hidden = !this.#lesson;
    this.#partyPanel.hidden = true;
    this.#network.hidden = true;
    const toggles = { KeyI: this.#partyPanel, KeyH: this.#controls.element, KeyN: this.#network };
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
      button("", "Leave", actions.leave),
    );
    // A button that kept the focus would be pressed again by the next dash.
    tools.onmousedown = (event) => event.preventDefault();
    const corner = el("div", "corner", tools, this.#minimap.element, this.#partyPanel, this.#network);
    const parts = [
      this.#bossBar,
      { element: el("div", "side", this.#party.element, this.#advice.element) },
      this.banner,
      this.#abilities,
      this.#ownMeters,
      this.#joinBar,
      this.#prompt,
      this.#controls,
    ];
    this.element = el("div", "hud", ...parts.map(({ element }) => element), corner);
  }

  update(scene: Scene, controls: Controls, device: DeviceName, nowMs: number): void {
    const { seat, stats, state } = this.#session;
    const own = scene.ships.find(({ id }) => id === seat);
    const isPlaying = scene.phase === "playing";
    const advice = shownAdvice(scene, seat);
    this.#bossBar.update(scene);
    this.#advice.update(scene, advice);
    this.#ownMeters.update(scene.meters?.filter(({ on }) => on === own?.id) ?? []);
    this.#party.update(scene, seat, state.seats, state.lobby.leader);
    this.banner.update(scene);
    this.#abilities.update(scene, own, device);
    this.#controls.update(device);
    if (own) this.#teach(controls, nowMs);
    this.element.classList.toggle("in-danger", isPlaying && own !== undefined && isLowOnHull(own));
    this.#prompt.update(isPlaying ? own : undefined, ownSeat(this.#session)?.inheritedDamage === true, nowMs);
    this.#joinBar.update();
    this.#showSeatsToLeader();

    if (nowMs - this.#slowUpdateMs < SLOW_UPDATE_MS) return;
    this.#slowUpdateMs = nowMs;
    this.#minimap.update(scene, seat, advice);
    const figures = [
      `Ping ${Math.round(stats.pingMs)} ms`,
      `Down ${(stats.bytesPerSecond / 1000).toFixed(1)} kB/s`,
      `Prediction error ${stats.predictionError.toFixed(2)}`,
    ];
    setText(this.#network, figures.join("\n"));
  }

  /** Under the invite link, so that the leader can deal with a player without waiting for the run to end. */
  #showSeatsToLeader(): void {
    const { element } = this.#seats;
    if (this.#partyPanel.hidden || !this.#session.isLeader) element.remove();
    else {
      if (!element.isConnected) this.#partyPanel.append(element);
      this.#seats.update();
    }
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
