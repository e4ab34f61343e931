import type { Closure, ResultNotice, Scene, Session } from "../../src/client/index.ts";
import { playMenuMusic } from "../audio/index.ts";
import { el, setChildren, setText, whenChanged, withRole } from "../dom.ts";
import { Hud } from "../hud/hud.ts";
import { ShipController } from "../input/ship-controller.ts";
import type { Renderer } from "../render/renderer.ts";
import { namesBySeat } from "../scene/ships.ts";
import { DevPanel } from "../screens/dev/dev-panel.ts";
import { Intro } from "../screens/intro.ts";
import { Lobby } from "../screens/lobby/lobby.ts";
import { lastResultScreen, ResultScreen } from "../screens/result/result.ts";
import type { RoomActions, RoomScreen } from "../screens/room-screen.ts";
import { type DialogOptions, openDialog } from "../screens/widgets/dialog.ts";
import { describeClosure } from "../text/errors.ts";

/** Long enough to watch the boss die and the walls fall before the result covers them. */
const RESULT_DELAY_MS = { victory: 3400, defeat: 2000 };
/** The server stores a result before it sends it. The lobby must not flash up in between. */
const RESULT_WAIT_MS = 8000;
const REFUSAL_MS = 5000;

/** How the page hands over to another. */
export interface RoomExits {
  /** With the reason, unless the player chose to leave. */
  toMenu(message?: string): void;
  /** It rejects if the file cannot be shown. The session goes on. */
  toReplay(file: File): Promise<void>;
}

/** Everything on the page from joining a room until leaving it. */
export class RoomPage {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #renderer: Renderer;
  readonly #exits: RoomExits;
  readonly #controller: ShipController;
  readonly #hud: Hud;
  readonly #actions: RoomActions;
  readonly #intro: Intro;
  readonly #dev: DevPanel | undefined;
  readonly #overlay = el("div");
  readonly #toast = withRole("status", el("p", "toast"));
  readonly #ended = new AbortController();
  readonly #onNewRun = whenChanged();
  readonly #onNewScreen = whenChanged();
  #screen: RoomScreen | undefined;
  #dialog: HTMLDialogElement | undefined;
  #lastPlayingMs = Number.NEGATIVE_INFINITY;
  #drawnTick: number | undefined;
  /** A reconnection brings a new state object, which is how the page notices one. */
  #drawnState: Session["state"];
  #dismissedResult: string | undefined;
  #refusal = { text: "", untilMs: 0 };

  constructor(session: Session, renderer: Renderer, exits: RoomExits) {
    const { signal } = this.#ended;
    this.#session = session;
    this.#drawnState = session.state;
    this.#renderer = renderer;
    this.#exits = exits;
    this.#actions = {
      ask: (answer) => void this.#showRefusal(answer),
      openDialog: (options) => this.#openDialog(options),
      leave: () => this.askToLeave(),
    };
    this.#controller = new ShipController(session, renderer, signal);
    this.#hud = new Hud(session, this.#controller, this.#actions, signal);
    this.#intro = new Intro(session, signal);
    this.#dev = session.state.lobby.dev ? new DevPanel(session, this.#actions, signal) : undefined;
    const layers = [
      renderer.canvas,
      this.#controller.sticks,
      this.#hud.element,
      this.#intro.element,
      this.#overlay,
      this.#dev?.element,
      this.#toast,
    ];
    this.element = el("div", "room", ...layers);
    // Set now, or a lobby would show the HUD until its first frame.
    this.element.dataset.screen = this.#chooseScreen(performance.now());

    const stopListening = session.on("closed", (closure) => this.showClosure(closure));
    signal.addEventListener("abort", stopListening);
    const loop = (nowMs: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(loop);
      this.#frame(nowMs);
    };
    requestAnimationFrame(loop);
  }

  get isOpen(): boolean {
    return !this.#ended.signal.aborted;
  }

  /** Asks first only if that gives up a ship in a fight. */
  askToLeave(): void {
    if (!this.isOpen || this.#session.state.phase !== "playing" || !this.#hasShip) this.#leave();
    else
      this.#openDialog({
        title: "Leave the fight?",
        body: [el("p", "", "You will give up your seat. The fight does not pause while you decide.")],
        buttons: [
          { text: "Keep fighting", variant: "primary" },
          { text: "Leave the fight", variant: "danger", act: () => this.#leave() },
        ],
      });
  }

  /** Another page takes this one's place, and the session stays open. */
  stop(): void {
    this.#ended.abort();
  }

  /** A result outlives its room, since the server may close that a moment after the run. */
  showClosure(closure: Closure): void {
    const [result, message] = [this.#unreadResult, describeClosure(closure)];
    this.stop();
    playMenuMusic();
    if (!result) this.#exits.toMenu(message);
    else {
      const screen = lastResultScreen(result, this.#session.kinds, message, this.#actions.leave);
      setChildren(this.element, this.#renderer.canvas, screen);
    }
  }

  get #hasShip(): boolean {
    return this.#session.state.ships.has(String(this.#session.seat));
  }

  get #unreadResult(): ResultNotice | undefined {
    const { result } = this.#session;
    return result?.result.id === this.#dismissedResult ? undefined : result;
  }

  #leave(): void {
    this.stop();
    this.#exits.toMenu();
    void this.#session.leave();
  }

  #frame(nowMs: number): void {
    const session = this.#session;
    const { phase, run, arena, lobby } = session.state;
    if (phase === "playing") this.#lastPlayingMs = nowMs;
    // A crash can undo the end of a run. It then ends again, with the same result id.
    if (!session.result) this.#dismissedResult = undefined;
    const screen = this.#chooseScreen(nowMs);
    const facts = { screen, phase, arena: arena.state, hold: lobby.hold, device: this.#controller.device };
    for (const [name, value] of Object.entries(facts)) {
      if (this.element.dataset[name] !== value) this.element.dataset[name] = value;
    }
    const { result, hasReplay } = (screen === "result" && this.#unreadResult) || {};
    this.#onNewScreen([screen, result?.id, result?.outcome, result?.durationSeconds, hasReplay], () =>
      this.#showScreen(screen),
    );
    this.#screen?.update();
    this.#dev?.update();
    const refusal = nowMs < this.#refusal.untilMs ? this.#refusal.text : "";
    const wait = session.status === "reconnecting" ? "Connection lost. Reconnecting…" : session.isLoading && "Loading…";
    setText(this.#toast, wait || refusal);
    if (screen === "lobby") return;
    this.#onNewRun(run, () => {
      this.#drawnState = session.state;
      this.#reset();
    });
    this.#play(nowMs);
    this.#intro.update(this.#controller.shipOnScreen);
  }

  #play(nowMs: number): void {
    const session = this.#session;
    const controller = this.#controller;
    const controls = controller.read(nowMs, this.#screen !== undefined || this.#dialog?.open === true);
    const scene = session.frame(nowMs, controls);
    // During a reconnection the run has moved on or, after a crash, back. The jump must cause no effects or sounds.
    if (session.state !== this.#drawnState) this.#reset(scene);
    this.#drawnState = session.state;
    // Behind a screen, a run that has stopped needs no more frames.
    if (this.#screen && scene.tick === this.#drawnTick) return;
    this.#drawnTick = scene.tick;
    const own = scene.ships.find(({ id }) => id === session.seat);
    const marks = own && !this.#screen ? controller.aiming.marks(scene, own) : [];
    const names = namesBySeat(session.state.seats);
    this.#renderer.draw(scene, { seat: session.seat, isPlayer: true, names, marks }, nowMs);
    this.#hud.update(scene, controls, nowMs);
    controller.sticks.hidden = !this.#hasShip;
    controller.setLastFrame(scene, own);
  }

  #reset(sought?: Scene): void {
    this.#renderer.reset(sought);
    this.#hud.banner.reset();
  }

  /** Someone who joins between runs is sent no result, and so gets the lobby. */
  #chooseScreen(nowMs: number): "fight" | "result" | "lobby" {
    const { state, result } = this.#session;
    if (state.phase !== "victory" && state.phase !== "defeat") return state.phase === "playing" ? "fight" : "lobby";
    // A room that was restored after its run has no last scene to show.
    const delayMs = state.level.number === 0 ? 0 : RESULT_DELAY_MS[state.phase];
    if (nowMs < this.#lastPlayingMs + (result ? delayMs : RESULT_WAIT_MS)) return "fight";
    return this.#unreadResult ? "result" : "lobby";
  }

  #showScreen(screen: "fight" | "result" | "lobby"): void {
    const result = this.#unreadResult;
    const toLobby = (): void => {
      this.#dismissedResult = result?.result.id;
    };
    if (screen === "lobby") this.#screen = new Lobby(this.#session, this.#actions);
    else if (screen === "result" && result)
      this.#screen = new ResultScreen(this.#session, result, this.#actions, { toLobby, watch: this.#exits.toReplay });
    else this.#screen = undefined;
    this.#dialog?.close();
    setChildren(this.#overlay, this.#screen?.element);
  }

  #openDialog(options: DialogOptions): void {
    this.#dialog?.close();
    this.#dialog = openDialog(this.element, options);
  }

  async #showRefusal(answer: Promise<string | undefined>): Promise<void> {
    this.#refusal = { text: (await answer) ?? "", untilMs: performance.now() + REFUSAL_MS };
  }
}
