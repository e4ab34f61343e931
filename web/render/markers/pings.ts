import { bodyById, type PingView, type Scene } from "../../../src/client/index.ts";
import { DANGER, SHIELD, WARNING } from "../../art/colour.ts";
import { below, offset, ramp } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import type { Viewpoint } from "../viewpoint.ts";

const DEFAULT_STYLE = { word: "Look", colour: SHIELD };
const PING_STYLES = new Map([
  ["attack", { word: "Attack", colour: 0xff9f43 }],
  ["danger", { word: "Danger", colour: DANGER }],
  ["help", { word: "Help", colour: WARNING }],
]);
const RIPPLES = 5;

export function pingStyle({ kind }: PingView): typeof DEFAULT_STYLE {
  return PING_STYLES.get(kind) ?? DEFAULT_STYLE;
}

export function pingText(ping: PingView, names: Viewpoint["names"]): string {
  return [names.get(ping.seat), pingStyle(ping).word].filter(Boolean).join(": ");
}

/** A pin that drops onto the spot, with ripples round it. An attack has arrows that close in. */
export function drawPings(context: RenderContext, scene: Scene, { names }: Viewpoint): void {
  const { captions, light, textures } = context;
  for (const ping of scene.pings ?? []) {
    const bodyRadius = bodyById(scene, ping.on)?.radius ?? 0;
    const radius = bodyRadius * 1.25 + context.px(22);
    if (!context.camera.sees(ping, radius)) continue;
    const tint = pingStyle(ping).colour;
    const alpha = ramp(ping.progress, 1, 0.85);
    const ripple = (ping.progress * RIPPLES) % 1;
    light.draw(textures.shock, ping, 2 * (radius + context.px(26) * ripple), { tint, alpha: alpha * (1 - ripple) });
    context.gauges.circle(ping.x, ping.y, radius).stroke({ color: tint, width: context.px(2), alpha });
    for (let arrow = 0; arrow < 4 && ping.kind === "attack"; arrow++) {
      const angle = ((arrow + 0.5) * Math.PI) / 2;
      const at = offset(ping, angle, radius + context.px(22 - 12 * ripple));
      captions.draw(textures.chevron, at, context.px(18), { angle: angle + Math.PI, tint, alpha });
    }
    const pin = below(ping, -(bodyRadius && radius) - context.px(12 + 50 * ramp(ping.progress, 0.05, 0)));
    captions.draw(textures.chevron, pin, context.px(26), { angle: Math.PI / 2, tint, alpha });
    context.label(pingText(ping, names), below(pin, context.px(-24)), { sizePx: 13, tint, alpha });
  }
}
