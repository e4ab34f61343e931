import { NO_CONTROLS, type Point, type Session } from "../src/client/index.ts";
import { el, fill, setText, whenChanged, withRole } from "./dom.ts";
import { Hud } from "./hud/hud.ts";
import { GamepadDevice } from "./input/gamepad.ts";
import { KeyboardAndMouse } from "./input/keyboard.ts";
import { PlayerInput } from "./input/player-input.ts";
import { TouchDevice } from "./input/touch.ts";
import type { Renderer } from "./render/renderer.ts";
import { DevPanel } from "./screens/dev-panel.ts";
import { openDialog } from "./screens/dialog.ts";
import { Lobby } from "./screens/lobby.ts";
import { ResultScreen } from "./screens/result.ts";
import type { RoomActions, RoomScreen } from "./screens/room-screen.ts";
import { namesBySeat } from "./wording.ts";

/** Long enough to watch the boss die and the walls fall before the result covers them. */
const CURTAIN_MS = { victory: 3400, defeat: 2000 };
const REFUSAL_MS = 5000;

/** Everything on the page from joining a room until leaving it. */
export class RoomPage {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #renderer: Renderer;
  readonly #onExit: (message?: string) => void;
  readonly #input: PlayerInput;
  readonly #hud: Hud;
  readonly #actions: RoomActions;
  readonly #dev: DevPanel | undefined;
  readonly #overlay = el("div");
  readonly #toast = withRole("status", el("p", "toast"));
  readonly #ended = new AbortController();
  readonly #onNewRun = whenChanged();
  readonly #onNewScreen = whenChanged();
  #screen: RoomScreen | undefined;
  #leaveDialog: HTMLDialogElement | undefined;
  #shipOnScreen: Point = { x: 0, y: 0 };
  #lastPlayingMs = Number.NEGATIVE_INFINITY;
  #drawnTick: number | undefined;
  #dismissedResult = "";
  #refusal = { text: "", untilMs: 0 };

  /** `onExit` gets the reason, unless the player chose to leave. */
  constructor(session: Session, renderer: Renderer, onExit: (message?: string) => void) {
    const { signal } = this.#ended;
    const leave = (): void => this.askToLeave();
    this.#session = session;
    this.#renderer = renderer;
    this.#onExit = onExit;
    this.#actions = { ask: (answer) => void this.#showRefusal(answer), leave };
    const touch = new TouchDevice(renderer.canvas, signal);
    const devices = [new KeyboardAndMouse(renderer.canvas, signal), new GamepadDevice(), touch];
    this.#input = new PlayerInput(devices, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    this.#hud = new Hud(session, leave, signal);
    this.#dev = session.state.lobby.dev ? new DevPanel(session, this.#actions) : undefined;
    const sticks = session.seat !== undefined && touch.element;
    this.element = el(
      "div",
      "room",
      renderer.canvas,
      sticks,
      this.#hud.element,
      this.#overlay,
      this.#dev?.element,
      this.#toast,
    );

    session.on("closed", ({ message }) => this.#exit(message));
    const loop = (nowMs: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(loop);
      this.#frame(nowMs);
    };
    requestAnimationFrame(loop);
  }

  /** Asks first only if that gives up a ship in a fight. */
  askToLeave(): void {
    const { state, seat } = this.#session;
    if (state.phase !== "playing" || !state.ships.has(String(seat))) this.#exit();
    else if (!this.#leaveDialog?.open) {
      const warning = el("p", "", "The fight does not pause, and you will give up your seat.");
      this.#leaveDialog = openDialog(
        this.element,
        "Leave the fight?",
        [warning],
        [
          { text: "Keep fighting", look: "primary" },
          { text: "Leave the fight", look: "danger", act: () => this.#exit() },
        ],
      );
    }
  }

  #exit(message?: string): void {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort();
    this.#onExit(message);
    void this.#session.leave();
  }

  #frame(nowMs: number): void {
    const session = this.#session;
    const { phase, run } = session.state;
    if (phase === "playing") this.#lastPlayingMs = nowMs;
    else this.#leaveDialog?.close();
    this.#showScreen(nowMs);
    this.#dev?.update();
    const refusal = nowMs < this.#refusal.untilMs ? this.#refusal.text : "";
    setText(this.#toast, session.status === "reconnecting" ? "Connection lost. Reconnecting…" : refusal);
    if (phase !== "lobby") {
      this.#onNewRun(run, () => {
        this.#renderer.cut();
        this.#hud.banner.cut();
      });
      this.#play(nowMs);
    }
    const facts = { phase, arena: session.state.arena.state, device: this.#input.device };
    for (const [name, value] of Object.entries(facts)) {
      if (this.element.dataset[name] !== value) this.element.dataset[name] = value;
    }
  }

  #play(nowMs: number): void {
    const session = this.#session;
    const pressed = this.#input.read(this.#shipOnScreen);
    const controls = this.#screen || this.#leaveDialog?.open ? { ...NO_CONTROLS, aim: pressed.aim } : pressed;
    const scene = session.frame(nowMs, controls);
    // Behind a screen, a run that has stopped needs no more frames.
    if (this.#screen && scene.tick === this.#drawnTick) return;
    this.#drawnTick = scene.tick;
    this.#renderer.draw(scene, { seat: session.seat, names: namesBySeat(session.state.seats) }, nowMs);
    this.#hud.update(scene, controls, this.#input.device, nowMs);
    const own = scene.ships.find(({ id }) => id === session.seat);
    if (own) this.#shipOnScreen = this.#renderer.toScreen(own);
  }

  #showScreen(nowMs: number): void {
    const session = this.#session;
    const { phase } = session.state;
    const curtainMs = phase === "victory" || phase === "defeat" ? CURTAIN_MS[phase] : 0;
    const isInFight = phase === "playing" || nowMs < this.#lastPlayingMs + curtainMs;
    const result = session.result?.result.id === this.#dismissedResult ? undefined : session.result?.result;
    this.#onNewScreen(isInFight || (result?.id ?? "lobby"), () => {
      const toLobby = (): void => {
        this.#dismissedResult = result?.id ?? "";
      };
      if (isInFight) this.#screen = undefined;
      else
        this.#screen = result
          ? new ResultScreen(session, result, this.#actions, toLobby)
          : new Lobby(session, this.#actions);
      fill(this.#overlay, this.#screen?.element);
      this.element.classList.toggle("covered", !isInFight);
    });
    this.#screen?.update();
  }

  async #showRefusal(answer: Promise<string | undefined>): Promise<void> {
    this.#refusal = { text: (await answer) ?? "", untilMs: performance.now() + REFUSAL_MS };
  }
}
