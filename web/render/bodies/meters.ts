import { bodyById, type Scene } from "../../../src/client/index.ts";
import { colourOf } from "../../art/meta.ts";
import { below } from "../../geometry.ts";
import { isOnBossBar, shareOf } from "../../scene/meters.ts";
import type { RenderContext } from "../core/context.ts";

const ROW_PX = 6;

/** Small bars under a body. The boss's, the fight's and those of the ship in `seat` are in the HUD instead. */
export function drawMeters(context: RenderContext, scene: Scene, seat: number | undefined): void {
  const rows = new Map<number, number>();
  for (const meter of scene.meters ?? []) {
    const body = bodyById(scene, meter.on);
    if (!body || body.id === seat || isOnBossBar(meter, scene) || !context.camera.sees(body, body.radius * 2)) continue;
    const row = rows.get(body.id) ?? 0;
    rows.set(body.id, row + 1);
    const at = below(body, body.radius * 1.1 + context.px(4 + row * ROW_PX));
    context.bar(at, Math.max(context.px(28), body.radius * 1.6), shareOf(meter), colourOf(meter.kind));
  }
}
