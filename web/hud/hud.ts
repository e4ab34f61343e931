import type { Controls, Scene, Session } from "../../src/client/index.ts";
import { el, labelled, setText } from "../dom.ts";
import type { ShipController } from "../input/ship-controller.ts";
import { isForAlly } from "../input/targets.ts";
import { shownAdvice } from "../scene/advice.ts";
import { isLowOnHull } from "../scene/ships.ts";
import { inviteBox } from "../screens/lobby/invite-box.ts";
import { ownSeat } from "../screens/lobby/own-seat.ts";
import { SeatList } from "../screens/lobby/seat-list.ts";
import type { RoomActions } from "../screens/room-screen.ts";
import { AbilityBar } from "./abilities/ability-bar.ts";
import { UpgradeOffer } from "./abilities/upgrade-offer.ts";
import { BossBar } from "./boss-bar/boss-bar.ts";
import { Help } from "./help/help.ts";
import { JoinBar } from "./join-bar.ts";
import { AdviceList } from "./messages/advice-list.ts";
import { Banner } from "./messages/banner.ts";
import { Prompt } from "./messages/prompt.ts";
import { Meters } from "./meters.ts";
import { Minimap } from "./minimap/minimap.ts";
import { PartyFrames } from "./party/party-frames.ts";
import { toolbar } from "./toolbar.ts";

/** The minimap, the network panel and whatever reads the layout are updated only this often. */
const SLOW_UPDATE_MS = 80;

export class Hud {
  readonly element: HTMLElement;
  readonly banner = new Banner();
  readonly #session: Session;
  readonly #controller: ShipController;
  readonly #bossBar = new BossBar();
  readonly #party = new PartyFrames();
  readonly #advice = new AdviceList();
  readonly #abilities = new AbilityBar();
  readonly #ownMeters = new Meters("own-meters");
  readonly #help = new Help();
  readonly #offer: UpgradeOffer;
  readonly #minimap = new Minimap();
  readonly #network = labelled("Network", el("section", "network"));
  readonly #prompt = new Prompt();
  readonly #joinBar: JoinBar;
  readonly #partyPanel: HTMLElement;
  readonly #seats: SeatList;
  #slowUpdateMs = 0;

  constructor(session: Session, controller: ShipController, actions: RoomActions, signal: AbortSignal) {
    this.#session = session;
    this.#controller = controller;
    // A choice that comes too late needs no answer: the cards have gone.
    this.#offer = new UpgradeOffer((id) => session.chooseUpgrade(id), signal);
    this.#joinBar = new JoinBar(session, actions);
    this.#seats = new SeatList(session, actions);
    this.#partyPanel = el("div", "party-panel", inviteBox(session));
    this.#partyPanel.hidden = true;
    this.#network.hidden = true;
    const buttons = toolbar(
      {
        help: () => this.#help.toggle(),
        invite: () => this.#partyPanel.toggleAttribute("hidden"),
        network: () => this.#network.toggleAttribute("hidden"),
        leave: actions.leave,
      },
      signal,
    );
    const panels = el("div", "panels", this.#partyPanel, this.#network);
    const corner = el("div", "corner", buttons, this.#minimap.element, panels);
    const parts = [
      this.#bossBar,
      { element: el("div", "side", this.#party.element, this.#advice.element) },
      this.banner,
      this.#abilities,
      this.#ownMeters,
      this.#joinBar,
      this.#prompt,
      this.#help,
    ];
    this.element = el("div", "hud", ...parts.map(({ element }) => element), corner, this.#offer.element);
  }

  update(scene: Scene, controls: Controls, nowMs: number): void {
    const { device, aiming } = this.#controller;
    const { seat, stats, state } = this.#session;
    const own = scene.ships.find(({ id }) => id === seat);
    const isPlaying = scene.phase === "playing";
    const advice = shownAdvice(scene, seat);
    this.#bossBar.update(scene);
    this.#advice.update(scene, advice);
    this.#ownMeters.update(scene.meters?.filter(({ on }) => on === own?.id) ?? []);
    this.#party.update(scene, seat, state.seats, state.lobby.leader);
    this.#party.setPicking(own?.slots?.some(isForAlly) ? aiming : undefined);
    this.banner.update(scene);
    this.#abilities.update(scene, own, device);
    this.#help.update(scene, own, controls, device);
    this.#offer.update(scene, own, device);
    this.element.classList.toggle("in-danger", isPlaying && own !== undefined && isLowOnHull(own));
    this.#prompt.update(isPlaying ? own : undefined, ownSeat(this.#session)?.inheritedDamage === true, nowMs);
    this.#joinBar.update();
    this.#showSeatsToLeader();

    if (nowMs - this.#slowUpdateMs < SLOW_UPDATE_MS) return;
    this.#slowUpdateMs = nowMs;
    this.#help.keepClearOf(this.#controller.shipOnScreen);
    this.#minimap.update(scene, seat, advice);
    const lines = [
      `Ping ${Math.round(stats.pingMs)} ms`,
      `Down ${(stats.bytesPerSecond / 1000).toFixed(1)} kB/s`,
      `Prediction error ${stats.predictionError.toFixed(2)}`,
    ];
    setText(this.#network, lines.join("\n"));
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
}
