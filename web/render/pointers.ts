import type { AdviceView, Circle, Scene } from "../../src/client/index.ts";
import { ADVICE_LOOKS } from "../advice.ts";
import { SHIELD, WARNING } from "../art/colour.ts";
import { enemyLook } from "../art/look.ts";
import { offset } from "../geometry.ts";
import { anchorsIn } from "./cues.ts";
import type { Easel } from "./easel.ts";
import { pingLook, pingText } from "./pings.ts";
import type { Viewpoint } from "./ships.ts";

/** Keeps pointers clear of the boss bar and the ability buttons. */
const INSET_PX = { x: 24, y: 104 };

/** Arrows at the screen's edge, to whatever a player should go to and cannot see. */
export function drawPointers(easel: Easel, scene: Scene, { names }: Viewpoint, advice: readonly AdviceView[]): void {
  const anchors = anchorsIn(scene);
  for (const one of advice) {
    const { word, colour } = ADVICE_LOOKS[one.kind];
    point(easel, { ...one, radius: 0 }, word, colour, 30);
  }
  const { pings = [] } = scene;
  for (const ping of pings) point(easel, { ...ping, radius: 0 }, pingText(ping, names), pingLook(ping).colour, 30);
  for (const enemy of scene.enemies) {
    if ([...advice, ...pings].some(({ on }) => on === enemy.id)) continue;
    if (enemy.isBoss) point(easel, enemy, enemy.kind.name, enemyLook(enemy, scene.boss?.kind).colour, 30);
    else if (anchors.has(enemy.id)) point(easel, enemy, enemy.kind.name, SHIELD, 23);
  }
  for (const ship of scene.ships) {
    if (ship.downed && !pings.some(({ on }) => on === ship.id))
      point(easel, ship, `Revive ${names.get(ship.id) ?? ""}`, WARNING, 26);
  }
}

function point(easel: Easel, target: Circle, text: string, tint: number, sizePx: number): void {
  const { camera, captions, textures } = easel;
  if (camera.sees(target, target.radius * 0.5)) return;
  const angle = Math.atan2(target.y - camera.y, target.x - camera.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const halfHeightPx = camera.heightPx / 2 - Math.min(INSET_PX.y, camera.heightPx * 0.19);
  const reachPx = Math.min((camera.widthPx / 2 - INSET_PX.x) / Math.abs(cos), halfHeightPx / Math.abs(sin));
  const at = offset(camera, angle, easel.px(reachPx + 3 * Math.sin(easel.seconds * 6)));
  captions.put(textures.glow, at, easel.px(sizePx * 2.6), { tint, alpha: 0.4 });
  captions.put(textures.chevron, at, easel.px(sizePx), { angle, tint });
  const halfLabelPx = textures.label(text).width * 0.22;
  easel.label(
    text,
    { x: at.x - easel.px(cos * (halfLabelPx + 16)), y: at.y - easel.px(sin * 26) },
    { sizePx: 12, tint },
  );
}
