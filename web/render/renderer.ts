// Lets PixiJS run without `eval`, which the server's Content-Security-Policy forbids.
import "pixi.js/unsafe-eval";
import { CanvasRenderer, WebGLRenderer } from "pixi.js";
import type { Point, Scene } from "../../src/client/index.ts";
import { SPACE } from "../art/colour.ts";
import { assetsKey } from "../assets/current.ts";
import { usePack } from "../assets/load.ts";
import { backgroundColour } from "../assets/theme.ts";
import { playFightSounds } from "../audio/fight-sounds.ts";
import type { Change } from "../changes/change.ts";
import { changesBetween } from "../changes/index.ts";
import { runChanges } from "../changes/level.ts";
import { distance } from "../geometry.ts";
import { shownAdvice } from "../scene/advice.ts";
import { Arena } from "./arena/arena.ts";
import { drawBackdrop } from "./arena/backdrop.ts";
import { drawObstacles } from "./arena/obstacles.ts";
import { drawBeams } from "./attacks/beams.ts";
import { drawBullets } from "./attacks/bullets.ts";
import { drawZones } from "./attacks/zones.ts";
import { drawEnemies } from "./bodies/enemies.ts";
import { drawMeters } from "./bodies/meters.ts";
import { drawShips } from "./bodies/ships.ts";
import { cameraTarget, followedPoint } from "./core/camera-target.ts";
import { RenderContext } from "./core/context.ts";
import { Effects } from "./effects.ts";
import { MapRenderer } from "./map/map-renderer.ts";
import { drawAdvice, drawCover } from "./markers/advice.ts";
import { drawAimingMarks } from "./markers/aiming-marks.ts";
import { drawCues } from "./markers/cues.ts";
import { drawIndicators } from "./markers/off-screen/indicators.ts";
import { drawPings } from "./markers/pings.ts";
import type { Viewpoint } from "./viewpoint.ts";

type Backend = WebGLRenderer | CanvasRenderer;

/** Scenes further apart than this are not compared. They are a jump, as at a new run, a seek or a tab's return. */
const MAX_GAP_TICKS = 45;
/** The camera snaps, and does not glide, when what it follows moves further than this in one frame. */
const SNAP_DISTANCE = 600;
const MAX_STEP_SECONDS = 0.25;
const MAX_PIXEL_RATIO = 2;

/** Draws scenes, and plays the effects and sounds of what changes between them. It knows nothing of sessions. */
export class Renderer {
  readonly #backend: Backend;
  readonly canvas: HTMLCanvasElement;
  readonly #maxPixelRatio: number;
  readonly #context = new RenderContext();
  readonly #effects = new Effects(this.#context);
  readonly #arena = new Arena();
  readonly #map = new MapRenderer(this.#context);
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #last: { scene: Scene; nowMs: number } | undefined;
  #isAfterSeek = false;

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

  /** Changes when the same scene would now look different, as when a map's art has loaded. */
  get revision(): string {
    return `${this.#map.revision} ${assetsKey(this.#last?.scene.kinds ?? { hash: "" })}`;
  }

  /** Where a point of the world was in the last frame, in CSS pixels. */
  toScreen(point: Point): Point {
    return this.#context.camera.toScreen(point);
  }

  toWorld(onScreen: Point): Point {
    return this.#context.camera.toWorld(onScreen);
  }

  /** Call it when the next scene does not follow from the last. With a `seekTarget`, no level's opening is played. */
  reset(seekTarget?: Scene): void {
    this.#last = undefined;
    this.#isAfterSeek = seekTarget !== undefined;
  }

  /** Frees the map's textures. Call it when nothing will be drawn for a while. */
  releaseMap(): void {
    this.#map.draw(undefined, 0, 1);
  }

  draw(given: Scene, viewpoint: Viewpoint, nowMs: number): void {
    const scene = frozenOnDefeat(given, this.#last?.scene);
    const context = this.#context;
    const stepSeconds = Math.min(MAX_STEP_SECONDS, (nowMs - (this.#last?.nowMs ?? nowMs)) / 1000);
    void usePack(scene.kinds);
    this.#fitCanvas();
    this.#backend.background.color = backgroundColour();
    context.isMotionReduced = this.#reducedMotion.matches;
    context.begin(context.seconds + stepSeconds);
    const changes = this.#applyChanges(scene, viewpoint.seat);
    this.#last = { scene, nowMs };
    if (this.#arena.advance(scene, stepSeconds)) context.camera.shake(12);
    if (context.isMotionReduced) context.camera.stopShaking();
    context.camera.follow(
      cameraTarget(context.camera, scene, viewpoint.seat),
      stepSeconds,
      context.isMotionReduced ? undefined : this.#arena.overview,
    );
    playFightSounds(changes, scene, { x: context.camera.x, y: context.camera.y, seat: viewpoint.seat });

    const advice = scene.phase === "playing" ? shownAdvice(scene, viewpoint.isPlayer ? viewpoint.seat : undefined) : [];
    this.#map.draw(scene.map, stepSeconds, this.#backend.resolution);
    if (!scene.map) drawBackdrop(context, scene);
    this.#arena.draw(context);
    drawCover(context, scene, advice);
    drawZones(context, scene);
    drawObstacles(context, scene.obstacles);
    drawAdvice(context, scene, advice);
    drawCues(context, scene);
    drawEnemies(context, scene, this.#effects);
    drawShips(context, scene, viewpoint, this.#effects);
    drawMeters(context, scene, viewpoint.isPlayer ? viewpoint.seat : undefined);
    drawBeams(context, scene);
    drawBullets(context, scene, viewpoint.seat);
    this.#effects.draw(stepSeconds);
    drawAimingMarks(context, scene, viewpoint);
    drawPings(context, scene, viewpoint);
    drawIndicators(context, scene, viewpoint, advice);
    context.finish();
    this.#backend.render(context.view);
  }

  /** Starts the effects of what has happened since the last scene, and returns those changes. */
  #applyChanges(scene: Scene, seat: number | undefined): Change[] {
    const before = this.#last?.scene;
    const follows = before !== undefined && Math.abs(scene.tick - before.tick) <= MAX_GAP_TICKS;
    if (follows && scene.map?.kind.id === before.map?.kind.id) {
      const changes = changesBetween(before, scene);
      for (const change of changes) this.#effects.show(change, before, seat);
      const [from, to] = [followedPoint(before, seat), followedPoint(scene, seat)];
      const isSameParty = before.ships.length === scene.ships.length;
      if (isSameParty && from && to && distance(from, to) > SNAP_DISTANCE) this.#context.camera.reset();
      return [...runChanges(before, scene), ...changes];
    }
    const isUnderWay = !follows && (this.#isAfterSeek || scene.tick > MAX_GAP_TICKS);
    this.#effects.clear();
    this.#context.camera.reset();
    this.#arena.reset(scene, isUnderWay);
    this.#map.reset();
    if (follows) return runChanges(before, scene);
    return isUnderWay ? [] : [{ type: "levelStarted" }];
  }

  #fitCanvas(): void {
    const { camera } = this.#context;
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
function frozenOnDefeat(scene: Scene, before: Scene | undefined): Scene {
  if (scene.phase !== "defeat" || !before) return scene;
  return { ...before, tick: scene.tick, phase: scene.phase, ships: scene.ships };
}

/** Without one, a plain canvas draws several times faster than WebGL does. */
function hasGpu(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const info = probe?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(probe?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  return probe !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
