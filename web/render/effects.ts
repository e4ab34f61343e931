import type { Circle, EnemyView, Point, Scene, ZoneView } from "../../src/client/index.ts";
import { bodyAppearance, enemyAppearance } from "../art/appearance.ts";
import { DANGER, mix, SAFE, WHITE } from "../art/colour.ts";
import { colourOf } from "../art/meta.ts";
import type { Change } from "../changes/change.ts";
import { below, offset, turnBetween } from "../geometry.ts";
import { traceArea } from "./attacks/area-paths.ts";
import { isSwing, zoneColour } from "./attacks/zones.ts";
import { drawBlink, drawSwing } from "./bodies/casts.ts";
import type { RenderContext } from "./core/context.ts";
import { type OneShot, oneShotFor } from "./sprites/one-shots.ts";

const MAX_EFFECTS = 500;
const FLASH_SECONDS = 0.14;
const REDUCED_FLASH = 0.25;
const SWING_SECONDS = 0.26;
const TURN_RATE = 14;
/** Damage to one enemy is added up for this long, and shown as one number. */
const TALLY_SECONDS = 0.35;

interface Effect extends OneShot {
  startSeconds: number;
}

/** Everything that outlives the frame in which it happened: flashes, sparks, blasts and numbers. */
export class Effects {
  readonly #context: RenderContext;
  readonly #bodies = new Map<
    number,
    { hitSeconds: number; angle?: number; tally?: { amount: number; since: number } }
  >();
  #running: Effect[] = [];
  #stepSeconds = 0;

  constructor(context: RenderContext) {
    this.#context = context;
  }

  clear(): void {
    this.#running = [];
    this.#bodies.clear();
    this.#context.animator.clear();
  }

  /** From 1, as a body is hit, down to 0. */
  flashOf(id: number): number {
    const hitSeconds = this.#bodies.get(id)?.hitSeconds ?? Number.NEGATIVE_INFINITY;
    const flash = Math.max(0, 1 - (this.#context.seconds - hitSeconds) / FLASH_SECONDS);
    return this.#context.isMotionReduced ? flash * REDUCED_FLASH : flash;
  }

  /** An enemy's facing comes in steps. This eases between them. Call it once a frame. */
  turnOf({ id, facing }: EnemyView): number {
    const body = this.#bodies.get(id) ?? { hitSeconds: Number.NEGATIVE_INFINITY };
    const angle = body.angle ?? facing;
    body.angle = angle + turnBetween(angle, facing) * (1 - Math.exp(-TURN_RATE * this.#stepSeconds));
    this.#bodies.set(id, body);
    return body.angle;
  }

  draw(stepSeconds: number): void {
    const { seconds } = this.#context;
    this.#stepSeconds = stepSeconds;
    this.#running = this.#running.filter((effect) => seconds < effect.startSeconds + effect.lifeSeconds);
    for (const { startSeconds, lifeSeconds, draw } of this.#running) {
      if (seconds >= startSeconds) draw((seconds - startSeconds) / lifeSeconds);
    }
  }

  /** `scene` is the one before the change, which still has the boss that has just died. */
  show(change: Change, scene: Scene, seat: number | undefined): void {
    const { camera, animator, seconds } = this.#context;
    animator.note(change, scene, seconds);
    const own = oneShotFor(this.#context, change, scene);
    if (own) this.#start(own.lifeSeconds, own.draw);
    switch (change.type) {
      case "enemySpawned":
        this.#wave(
          change.enemy,
          change.enemy.radius * 3,
          change.enemy.radius,
          enemyAppearance(change.enemy).colour,
          0.45,
        );
        break;
      case "enemyHurt":
        this.#hurtEnemy(change.enemy, change.amount);
        break;
      case "enemyRemoved":
        this.#removeBody(change.enemy, scene, own ? undefined : change.isDeath);
        break;
      case "shipHurt":
        this.#bodies.set(change.ship.id, { hitSeconds: this.#context.seconds });
        if (change.ship.id !== seat || change.amount < 3) break;
        camera.shake(2 + change.amount * 0.2);
        this.#float(`−${Math.round(change.amount)}`, below(change.ship, -50), mix(DANGER, WHITE, 0.2), 16);
        break;
      case "shipHealed":
        if (change.amount >= 3) this.#float("+", offset(change.ship, Math.random() * 7, 26), SAFE, 16);
        break;
      case "shipDowned":
        this.#blast(change.ship, colourOf(change.ship.kind));
        if (change.ship.id === seat) camera.shake(12);
        break;
      case "shipRevived":
        this.#wave(change.ship, 20, 200, SAFE, 0.6);
        break;
      case "abilityUsed":
        this.#wave(change.ship, 20, 130, colourOf(change.ship.kind), 0.4);
        if (change.ship.id === seat)
          this.#float(change.ability.name, below(change.ship, 80), colourOf(change.ship.kind), 13);
        break;
      case "shipBlinked":
        this.#start(0.45, (share) => drawBlink(this.#context, change.ship, change.from, share));
        break;
      case "zoneLanded":
        if (!own) this.#land(change.zone, scene);
        break;
      case "pillarFell":
        this.#blast(change.pillar, 0x7788b8);
        break;
    }
  }

  #land(zone: ZoneView, scene: Scene): void {
    const color = mix(zoneColour(zone, scene), WHITE, 0.3);
    if (isSwing(zone)) {
      const { vx = 0, vy = 0 } = scene.ships.find(({ id }) => id === zone.follow) ?? {};
      this.#start(SWING_SECONDS, (share) => {
        const at = { x: zone.x + vx * share * SWING_SECONDS, y: zone.y + vy * share * SWING_SECONDS };
        drawSwing(this.#context, { ...zone, ...at }, color, share);
      });
      return;
    }
    const { markings } = this.#context;
    const strength = zone.advice === "ignore" || zone.needsSight ? 0.05 : zone.reach > 450 ? 0.22 : 0.38;
    this.#start(0.35, (share) => traceArea(markings, zone).fill({ color, alpha: strength * (1 - share) ** 2 }));
    if (zone.shape !== "circle") return;
    this.#wave(zone, zone.reach * 0.7, zone.reach * 1.08, color, 0.35);
    const { aim, purpose } = zone.mechanic.ability ?? {};
    if (zone.seat !== 0 && aim === "point" && purpose === "attack")
      this.#blast({ ...zone, radius: zone.reach / 3.2 }, color);
  }

  #hurtEnemy(enemy: EnemyView, amount: number): void {
    const { seconds, camera } = this.#context;
    const body = { ...this.#bodies.get(enemy.id), hitSeconds: seconds };
    this.#bodies.set(enemy.id, body);
    if (!camera.sees(enemy, enemy.radius)) return;
    this.#sparks(offset(enemy, enemy.facing + Math.random() - 0.5, enemy.radius * 0.8), 3, 55, 0xffe2b0);
    if (body.tally && seconds - body.tally.since < TALLY_SECONDS) {
      body.tally.amount += amount;
      return;
    }
    const tally = { amount, since: seconds };
    body.tally = tally;
    const at = offset(enemy, -Math.PI / 2 + (Math.random() - 0.5) * 2.2, enemy.radius * 1.3 + 14);
    this.#start(0.7, (share) => {
      const style = { sizePx: tally.amount >= 80 ? 18 : 12, tint: 0xffeccb, alpha: 2.2 * (1 - share) };
      this.#context.label(String(Math.round(tally.amount)), below(at, -36 * share), style);
    });
  }

  /** `isDeath` is undefined if its sprite has a death animation, which then replaces the blast. */
  #removeBody(enemy: EnemyView, scene: Scene, isDeath: boolean | undefined): void {
    const { colour } = bodyAppearance(enemy, scene);
    this.#bodies.delete(enemy.id);
    if (!this.#context.camera.sees(enemy, enemy.radius * 6)) return;
    if (isDeath) this.#blast(enemy, colour);
    else if (isDeath === false) this.#wave(enemy, enemy.radius * 3, 0, colour, 0.35);
    if (!enemy.isBoss) return;
    this.#context.camera.shake(14);
    this.#wave(enemy, enemy.radius, 1500, colour, 1.3);
    for (let echo = 1; isDeath && echo <= 6; echo++) {
      const at = offset(enemy, echo * 2.4, enemy.radius * 1.1);
      this.#blast({ ...at, radius: enemy.radius * 0.5 }, colour, echo * 0.11);
    }
  }

  #blast(at: Circle, tint: number, delaySeconds = 0): void {
    const { light, textures } = this.#context;
    const flare = (share: number): void => {
      light.draw(textures.glow, at, at.radius * (5 + 3 * share), { tint, alpha: 1 - share });
      light.draw(textures.glow, at, at.radius * 4 * (1 - share));
    };
    this.#start(0.35, flare, delaySeconds);
    this.#wave(at, at.radius, at.radius * 3.2, tint, 0.4, delaySeconds);
    this.#sparks(at, 10, at.radius * 4.5, tint, delaySeconds);
  }

  #sparks(from: Point, count: number, reach: number, tint: number, delaySeconds = 0): void {
    const { light, textures } = this.#context;
    const sparks = Array.from({ length: this.#context.isMotionReduced ? 0 : count }, () => ({
      angle: Math.random() * 2 * Math.PI,
      pace: 0.4 + Math.random() * 0.6,
    }));
    const fly = (share: number): void => {
      for (const { angle, pace } of sparks) {
        const at = offset(from, angle, reach * pace * easeOut(share));
        light.draw(textures.shard, at, (6 + reach * 0.09) * (1 - share), { angle: angle + share * pace * 6, tint });
      }
    };
    this.#start(0.25 + Math.min(0.7, reach / 300), fly, delaySeconds);
  }

  #wave(at: Point, from: number, to: number, tint: number, lifeSeconds: number, delaySeconds = 0): void {
    const { light, textures } = this.#context;
    const spread = (share: number): void =>
      light.draw(textures.shock, at, 2 * (from + (to - from) * easeOut(share)), { tint, alpha: 0.8 * (1 - share) });
    if (!this.#context.isMotionReduced) this.#start(lifeSeconds, spread, delaySeconds);
  }

  #float(text: string, at: Point, tint: number, sizePx: number): void {
    this.#start(0.8, (share) =>
      this.#context.label(text, below(at, -34 * share), { sizePx, tint, alpha: 2.2 * (1 - share) }),
    );
  }

  #start(lifeSeconds: number, draw: Effect["draw"], delaySeconds = 0): void {
    if (this.#running.length >= MAX_EFFECTS) this.#running.shift();
    this.#running.push({ startSeconds: this.#context.seconds + delaySeconds, lifeSeconds, draw });
  }
}

function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
