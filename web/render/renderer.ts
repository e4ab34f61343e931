// Lets PixiJS run without `eval`, which the server's Content-Security-Policy forbids.
import "pixi.js/unsafe-eval";
import { CanvasRenderer, WebGLRenderer } from "pixi.js";
import type { Point, Scene } from "../../src/client/index.ts";
import { SPACE } from "../art/colour.ts";
import { lookKey } from "../assets/current.ts";
import { usePack } from "../assets/load.ts";
import { backgroundColour } from "../assets/theme.ts";
import { playFightSounds } from "../audio/fight-sounds.ts";
import type { Change } from "../changes/change.ts";
import { changesBetween } from "../changes/index.ts";
import { runChanges } from "../changes/level.ts";
import { clamp, distance } from "../geometry.ts";
import { shownAdvice } from "../scene/advice.ts";
import { Arena } from "./arena/arena.ts";
import { drawBackdrop, drawObstacles } from "./arena/backdrop.ts";
import { drawBeams, drawBullets } from "./attacks/bullets.ts";
import { drawZones } from "./attacks/zones.ts";
import { drawEnemies } from "./bodies/enemies.ts";
import { drawMeters } from "./bodies/meters.ts";
import { drawShips, type Viewpoint } from "./bodies/ships.ts";
import { Easel } from "./core/context.ts";
import { Effects } from "./effects.ts";
import { MapGround } from "./map/map-renderer.ts";
import { drawAdvice, drawCover } from "./markers/advice.ts";
import { drawAimingMarks } from "./markers/aiming-marks.ts";
import { drawCues } from "./markers/cues.ts";
import { drawPointers } from "./markers/off-screen/indicators.ts";
import { drawPings } from "./markers/pings.ts";

type Backend = WebGLRenderer | CanvasRenderer;

/** Scenes further apart than this are a cut, such as a new run, a seek or a tab coming back, and not a change. */
const CUT_TICKS = 45;
/** The camera cuts when those whom it follows are moved further than this at once. */
const CUT_DISTANCE = 600;
const MAX_STEP_SECONDS = 0.25;
const MAX_PIXEL_RATIO = 2;
/** The camera leans this share of the way to the boss, up to this share of the screen: less towards a phone's buttons. */
const LEAN = { share: 0.35, ofScreen: 0.16, overButtons: 0.04 };

/** Scenes go in and pixels come out. It knows nothing of sessions or sockets. */
export class Renderer {
  readonly #backend: Backend;
  readonly canvas: HTMLCanvasElement;
  readonly #maxPixelRatio: number;
  readonly #easel = new Easel();
  readonly #effects = new Effects(this.#easel);
  readonly #arena = new Arena();
  readonly #ground = new MapGround(this.#easel);
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #last: { scene: Scene; nowMs: number } | undefined;
  #isSought = false;

  /** The canvas keeps whatever size the page's styles give it. */
  static async create(canvas: HTMLCanvasElement, useWebGl = hasGpu()): Promise<Renderer> {
    const backend = useWebGl ? new WebGLRenderer() : new CanvasRenderer();
    await backend.init({ canvas, background: SPACE, skipExtensionImports: true });
    return new Renderer(backend, canvas, useWebGl ? MAX_PIXEL_RATIO : 1);
  }

  private constructor(backend: Backend, canvas: HTMLCanvasElement, maxPixelRatio: number) {
    this.#backend = backend;
    this.canvas = canvas;
    this.#maxPixelRatio = maxPixelRatio;
  }

  /** Changes when the same scene would now look different, as when a map's art has come. */
  get revision(): string {
    return `${this.#ground.revision} ${lookKey(this.#last?.scene.kinds ?? { hash: "" })}`;
  }

  /** Where a point of the world was in the last frame, in CSS pixels. */
  toScreen(point: Point): Point {
    return this.#easel.camera.toScreen(point);
  }

  toWorld(onScreen: Point): Point {
    return this.#easel.camera.toWorld(onScreen);
  }

  /** The next scene does not follow from the last one. One that was `sought` opens nothing, however early it is. */
  cut(sought?: Scene): void {
    this.#last = undefined;
    this.#isSought = sought !== undefined;
  }

  /** Nothing will be drawn for a while, so a map's textures can go. */
  rest(): void {
    this.#ground.draw(undefined, 0, 1);
  }

  draw(given: Scene, viewpoint: Viewpoint, nowMs: number): void {
    const scene = heldOnDefeat(given, this.#last?.scene);
    const easel = this.#easel;
    const stepSeconds = Math.min(MAX_STEP_SECONDS, (nowMs - (this.#last?.nowMs ?? nowMs)) / 1000);
    void usePack(scene.kinds);
    this.#fitCanvas();
    this.#backend.background.color = backgroundColour();
    easel.isCalm = this.#calm.matches;
    easel.begin(easel.seconds + stepSeconds);
    const changes = this.#react(scene, viewpoint.seat);
    this.#last = { scene, nowMs };
    if (this.#arena.advance(scene, stepSeconds)) easel.camera.shake(12);
    if (easel.isCalm) easel.camera.steady();
    easel.camera.follow(
      this.#focus(scene, viewpoint.seat),
      stepSeconds,
      easel.isCalm ? undefined : this.#arena.overview,
    );
    playFightSounds(changes, scene, { x: easel.camera.x, y: easel.camera.y, seat: viewpoint.seat });

    const advice = scene.phase === "playing" ? shownAdvice(scene, viewpoint.isPlayer ? viewpoint.seat : undefined) : [];
    this.#ground.draw(scene.map, stepSeconds, this.#backend.resolution);
    if (!scene.map) drawBackdrop(easel, scene);
    this.#arena.draw(easel);
    drawCover(easel, scene, advice);
    drawZones(easel, scene);
    drawObstacles(easel, scene.obstacles);
    drawAdvice(easel, scene, advice);
    drawCues(easel, scene);
    drawEnemies(easel, scene, this.#effects);
    drawShips(easel, scene, viewpoint, this.#effects);
    drawMeters(easel, scene, viewpoint.isPlayer ? viewpoint.seat : undefined);
    drawBeams(easel, scene);
    drawBullets(easel, scene, viewpoint.seat);
    this.#effects.draw(stepSeconds);
    drawAimingMarks(easel, scene, viewpoint);
    drawPings(easel, scene, viewpoint);
    drawPointers(easel, scene, viewpoint, advice);
    easel.finish();
    this.#backend.render(easel.view);
  }

  /** Returns what has happened since the last scene. */
  #react(scene: Scene, seat: number | undefined): Change[] {
    const before = this.#last?.scene;
    const follows = before !== undefined && Math.abs(scene.tick - before.tick) <= CUT_TICKS;
    if (follows && scene.map?.kind.id === before.map?.kind.id) {
      const changes = changesBetween(before, scene);
      for (const change of changes) this.#effects.show(change, before, seat);
      const [from, to] = [followed(before, seat), followed(scene, seat)];
      const isSameParty = before.ships.length === scene.ships.length;
      if (isSameParty && from && to && distance(from, to) > CUT_DISTANCE) this.#easel.camera.cut();
      return [...runChanges(before, scene), ...changes];
    }
    const isUnderWay = !follows && (this.#isSought || scene.tick > CUT_TICKS);
    this.#effects.clear();
    this.#easel.camera.cut();
    this.#arena.cut(scene, isUnderWay);
    this.#ground.cut();
    if (follows) return runChanges(before, scene);
    return isUnderWay ? [] : [{ type: "levelStarted" }];
  }

  #focus(scene: Scene, seat: number | undefined): Point {
    const { camera } = this.#easel;
    const party = followed(scene, seat) ?? camera;
    const boss = centreOf(scene.enemies.filter(({ isBoss }) => isBoss)) ?? party;
    const lean = (gap: number, screenPx: number, backShare = LEAN.ofScreen): number =>
      clamp(gap * LEAN.share, -this.#easel.px(screenPx * backShare), this.#easel.px(screenPx * LEAN.ofScreen));
    const isUpright = camera.heightPx > camera.widthPx;
    return {
      x: party.x + lean(boss.x - party.x, camera.widthPx),
      y: party.y + lean(boss.y - party.y, camera.heightPx, isUpright ? LEAN.overButtons : undefined),
    };
  }

  #fitCanvas(): void {
    const { camera } = this.#easel;
    const [widthPx, heightPx] = [Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight)];
    const ratio = Math.min(devicePixelRatio, this.#maxPixelRatio);
    if (widthPx === camera.widthPx && heightPx === camera.heightPx && ratio === this.#backend.resolution) return;
    Object.assign(camera, { widthPx, heightPx });
    this.#backend.resize(widthPx, heightPx, ratio);
    // Mipmaps for the plain canvas, which has just been reset.
    if (this.#backend instanceof CanvasRenderer)
      this.#backend.canvasContext.rootContext.imageSmoothingQuality = "medium";
  }
}

/** A defeat clears the arena as a victory does. The last moment stays up instead, or the boss would seem to die. */
function heldOnDefeat(scene: Scene, before: Scene | undefined): Scene {
  if (scene.phase !== "defeat" || !before) return scene;
  return { ...before, tick: scene.tick, phase: scene.phase, ships: scene.ships };
}

function followed({ ships }: Scene, seat: number | undefined): Point | undefined {
  return ships.find(({ id }) => id === seat) ?? centreOf(ships);
}

function centreOf(points: readonly Point[]): Point | undefined {
  if (points.length === 0) return undefined;
  const mean = (axis: "x" | "y"): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Without one, a plain canvas draws several times faster than WebGL does. */
function hasGpu(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const info = probe?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(probe?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  return probe !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
