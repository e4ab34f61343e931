import type { AdviceView, Bounds, Point, Scene } from "../../../src/client/index.ts";
import { enemyAppearance, shipAppearance } from "../../art/appearance.ts";
import { createContext2D } from "../../art/canvas.ts";
import { ALLY, DANGER, NEUTRAL, SAFE, SHIELD, toCss, WARNING, WHITE } from "../../art/colour.ts";
import { colourOf } from "../../art/meta.ts";
import { labelled, withRole } from "../../dom.ts";
import { pingStyle } from "../../render/markers/pings.ts";
import { ADVICE_STYLES } from "../../scene/advice.ts";
import { immunitySourcesIn } from "../../scene/immunity.ts";
import { minimapColours } from "./colours.ts";
import { MinimapWalls, windowOn } from "./walls.ts";

const SIZE_PX = 300;
/** With no arena, it shows this far around the player. */
const OPEN_REACH = 1800;

export class Minimap {
  readonly #ctx = createContext2D(SIZE_PX, SIZE_PX);
  readonly #walls = new MinimapWalls(SIZE_PX);
  readonly element = labelled("Map", withRole("img", Object.assign(this.#ctx.canvas, { className: "minimap" })));

  update(scene: Scene, seat: number | undefined, advice: readonly AdviceView[]): void {
    const ctx = this.#ctx;
    const { centre, reach } = shownPart(scene, seat);
    const unit = (2.14 * reach) / SIZE_PX;
    ctx.reset();
    ctx.translate(SIZE_PX / 2, SIZE_PX / 2);
    ctx.scale(1 / unit, 1 / unit);
    ctx.translate(-centre.x, -centre.y);

    const bossColour = scene.boss ? colourOf(scene.boss.kind) : DANGER;
    ctx.lineWidth = 3 * unit;
    if (scene.map) this.#walls.draw(ctx, scene.map, centre, unit);
    else {
      this.#outline(scene.finalBounds, toCss(bossColour, 0.3));
      this.#outline(scene.bounds, toCss(bossColour, 0.8));
    }
    const colours = minimapColours();
    for (const obstacle of scene.obstacles) this.#dot(obstacle, obstacle.radius, colours.obstacle);
    for (const zone of scene.zones) if (zone.advice === "stand") this.#dot(zone, zone.reach, toCss(SAFE, 0.35));
    const immunitySources = immunitySourcesIn(scene);
    for (const neutral of scene.neutrals ?? []) this.#ring(neutral, 5 * unit, NEUTRAL);
    for (const ally of scene.allies ?? []) {
      this.#dot(ally, 4 * unit, toCss(ALLY));
      this.#ring(ally, 8 * unit, ALLY);
    }
    for (const one of advice) this.#ring(one, Math.max(one.radius, 16 * unit), ADVICE_STYLES[one.kind].colour);
    for (const enemy of scene.enemies) {
      ctx.globalAlpha = enemy.untargetable ? 0.35 : 1;
      if (enemy.isBoss) this.#dot(enemy, 12 * unit, toCss(enemyAppearance(enemy, scene.boss?.kind).colour));
      else if (immunitySources.has(enemy.id)) this.#dot(enemy, 7 * unit, toCss(SHIELD));
      else this.#dot(enemy, (enemy.affixes.length > 0 ? 5.5 : 3.5) * unit, toCss(DANGER, 0.9));
    }
    ctx.globalAlpha = 1;
    for (const ship of scene.ships) {
      ctx.save();
      ctx.translate(ship.x, ship.y);
      ctx.rotate(ship.downed ? 0 : ship.aim);
      ctx.scale(unit * (ship.id === seat ? 1.4 : 1), unit * (ship.id === seat ? 1.4 : 1));
      ctx.fillStyle = toCss(
        ship.downed ? WARNING : ship.id === seat ? WHITE : shipAppearance(ship.kind, ship.side).colour,
      );
      ctx.fill(new Path2D(ship.downed ? "M-9 -3h18v6h-18ZM-3 -9h6v18h-6Z" : "M10 0L-7 7L-3 0L-7 -7Z"));
      ctx.restore();
    }
    ctx.lineWidth = 5 * unit;
    for (const ping of scene.pings ?? []) {
      this.#dot(ping, 5 * unit, toCss(pingStyle(ping).colour));
      this.#ring(ping, (14 + 16 * ((ping.progress * 5) % 1)) * unit, pingStyle(ping).colour);
    }
  }

  #outline({ shape, x, y, halfWidth, halfHeight }: Bounds, colour: string): void {
    const ctx = this.#ctx;
    ctx.beginPath();
    if (shape === "circle") ctx.arc(x, y, halfWidth, 0, 2 * Math.PI);
    else ctx.rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
    ctx.strokeStyle = colour;
    ctx.stroke();
  }

  #ring({ x, y }: Point, radius: number, colour: number): void {
    this.#outline({ shape: "circle", x, y, halfWidth: radius, halfHeight: radius }, toCss(colour));
  }

  #dot({ x, y }: Point, radius: number, colour: string): void {
    const ctx = this.#ctx;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fillStyle = colour;
    ctx.fill();
  }
}

function shownPart({ ships, bounds, arena, map }: Scene, seat: number | undefined): { centre: Point; reach: number } {
  const player = ships.find(({ id }) => id === seat) ?? ships[0] ?? bounds;
  if (map) return windowOn(map.kind, player);
  if (arena === "none") return { centre: player, reach: OPEN_REACH };
  return { centre: bounds, reach: Math.max(bounds.halfWidth, bounds.halfHeight) };
}
