import type { Scene } from "../../src/client/index.ts";
import { ReplayError } from "../../src/replay/format/index.ts";
import { usePack } from "../assets/load.ts";
import { volumeControl } from "../audio/volume-control.ts";
import { button, el, whenChanged } from "../dom.ts";
import { BossBar } from "../hud/boss-bar/boss-bar.ts";
import { AdviceList } from "../hud/messages/advice-list.ts";
import { Banner } from "../hud/messages/banner.ts";
import { Minimap } from "../hud/minimap/minimap.ts";
import { PartyFrames } from "../hud/party/party-frames.ts";
import type { Renderer } from "../render/renderer.ts";
import { namesBySeat } from "../scene/ships.ts";
import { PlaybackControls } from "./controls/playback-controls.ts";
import { marksOf } from "./marks.ts";
import { Playhead, timeAt } from "./playhead.ts";
import type { ReplayScenes } from "./replay-scenes.ts";

/** Everything on the page while a replay is open. Show it at once: it plays for as long as it is on the page. */
export class ReplayPage {
  readonly element: HTMLElement;
  readonly #scenes: ReplayScenes;
  readonly #renderer: Renderer;
  readonly #playhead: Playhead;
  readonly #controls: PlaybackControls;
  readonly #bossBar = new BossBar();
  readonly #party = new PartyFrames();
  readonly #advice = new AdviceList();
  readonly #banner = new Banner();
  readonly #minimap = new Minimap();
  readonly #ended = new AbortController();
  readonly #onNewPicture = whenChanged();
  #shown: { jumps: number; seat: number | undefined } = { jumps: 0, seat: undefined };

  /** `onExit` gets the reason, unless the viewer chose to leave. `exitText` says where that leads. */
  constructor(scenes: ReplayScenes, renderer: Renderer, onExit: (message?: string) => void, exitText = "Menu") {
    const exit = (message?: string): void => {
      if (!this.#ended.signal.aborted) onExit(message);
      this.#ended.abort();
    };
    this.#scenes = scenes;
    this.#renderer = renderer;
    this.#playhead = new Playhead(scenes.firstTick, scenes.lastTick, scenes.finalMoment?.tick);
    const exitButton = { text: exitText, leave: (): void => exit() };
    this.#controls = new PlaybackControls(this.#playhead, scenes.replay, exitButton, this.#ended.signal);
    const tools = el("nav", "tools", volumeControl(), button("", exitText, exitButton.leave));
    // A button that kept the focus would be pressed again by the Space that is meant to pause.
    tools.onmousedown = (event) => event.preventDefault();
    const corner = el("div", "corner", tools, this.#minimap.element);
    const side = el("div", "side", this.#party.element, this.#advice.element);
    const parts = [this.#bossBar, this.#banner, this.#controls].map(({ element }) => element);
    this.element = el("div", "room replay", renderer.canvas, el("div", "hud", side, corner, ...parts));
    renderer.reset();
    this.#play().catch((error) => {
      const damaged = `This replay is corrupt: the picture at ${timeAt(this.#playhead.tick)} cannot be drawn.`;
      exit(error instanceof ReplayError ? error.message : damaged);
    });
  }

  async #play(): Promise<void> {
    const playhead = this.#playhead;
    const { kinds } = await this.#scenes.sceneAt(playhead.firstTick);
    // Before the marks, which are in the pack's words.
    await usePack(kinds);
    this.#controls.showMarks(await marksOf(this.#scenes.replay, kinds));
    let lastMs = await nextFrame();
    while (!this.#ended.signal.aborted) {
      // Read before waiting, because a seek may come in the meantime.
      const { tick, jumps, clockMs } = playhead;
      const scene = await this.#scenes.sceneAt(tick);
      if (this.element.isConnected) this.#show(scene, jumps, clockMs);
      else this.#ended.abort();
      const nowMs = await nextFrame();
      playhead.advance(nowMs - lastMs);
      lastMs = nowMs;
    }
  }

  #show(scene: Scene, jumps: number, clockMs: number): void {
    const renderer = this.#renderer;
    const seats = this.#scenes.seats();
    const seat = this.#controls.followedSeat;
    const names = namesBySeat(seats);
    // A scattered party has nobody in its middle, so a defeat ends on the last to fall.
    const inView = seat ?? (scene.phase === "defeat" ? this.#scenes.finalMoment?.seat : undefined);
    const draw = (): void => {
      renderer.draw(scene, { seat: inView, names }, clockMs);
      this.#bossBar.update(scene);
      this.#advice.update(scene, scene.advice ?? []);
      this.#party.update(scene, seat, seats);
      this.#banner.update(scene);
      this.#minimap.update(scene, inView, scene.advice ?? []);
    };
    const hasJumped = jumps !== this.#shown.jumps;
    // The camera cannot glide to another ship while the clock stands still.
    if (hasJumped || seat !== this.#shown.seat) renderer.reset(scene);
    if (hasJumped) this.#resetBanner(scene);
    this.#shown = { jumps, seat };
    this.#onNewPicture([clockMs, jumps, seat, innerWidth, innerHeight, renderer.revision], draw);
    // Or a health bar would slide to its place, as it does after a hit.
    if (hasJumped) for (const animation of this.element.getAnimations({ subtree: true })) finish(animation);
    this.#controls.update(scene, names);
  }

  /** Primes the banner as for a late joiner, so that a seek to a level's start shows no headline. */
  #resetBanner(scene: Scene): void {
    this.#banner.reset();
    this.#banner.update({ ...scene, level: { ...scene.level, ticksPlayed: Number.POSITIVE_INFINITY } });
  }
}

function finish(animation: Animation): void {
  if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
}

function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}
