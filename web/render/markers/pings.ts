import { bodyById, type PingView, type Scene } from "../../../src/client/index.ts";
import { DANGER, SHIELD, WARNING } from "../../art/colour.ts";
import { below, offset, ramp } from "../../geometry.ts";
import type { Viewpoint } from "../bodies/ships.ts";
import type { Easel } from "../core/context.ts";

const LOOK = { word: "Look", colour: SHIELD };
const PING_LOOKS = new Map([
  ["attack", { word: "Attack", colour: 0xff9f43 }],
  ["danger", { word: "Danger", colour: DANGER }],
  ["help", { word: "Help", colour: WARNING }],
]);
const RIPPLES = 5;

export function pingLook({ kind }: PingView): typeof LOOK {
  return PING_LOOKS.get(kind) ?? LOOK;
}

export function pingText(ping: PingView, names: Viewpoint["names"]): string {
  return [names.get(ping.seat), pingLook(ping).word].filter(Boolean).join(": ");
}

/** A pin that drops onto the spot, with ripples round it. An attack has arrows that close in. */
export function drawPings(easel: Easel, scene: Scene, { names }: Viewpoint): void {
  const { captions, light, textures } = easel;
  for (const ping of scene.pings ?? []) {
    const bodyRadius = bodyById(scene, ping.on)?.radius ?? 0;
    const radius = bodyRadius * 1.25 + easel.px(22);
    if (!easel.camera.sees(ping, radius)) continue;
    const tint = pingLook(ping).colour;
    const alpha = ramp(ping.progress, 1, 0.85);
    const ripple = (ping.progress * RIPPLES) % 1;
    light.put(textures.shock, ping, 2 * (radius + easel.px(26) * ripple), { tint, alpha: alpha * (1 - ripple) });
    easel.gauges.circle(ping.x, ping.y, radius).stroke({ color: tint, width: easel.px(2), alpha });
    for (let arrow = 0; arrow < 4 && ping.kind === "attack"; arrow++) {
      const angle = ((arrow + 0.5) * Math.PI) / 2;
      const at = offset(ping, angle, radius + easel.px(22 - 12 * ripple));
      captions.put(textures.chevron, at, easel.px(18), { angle: angle + Math.PI, tint, alpha });
    }
    const pin = below(ping, -(bodyRadius && radius) - easel.px(12 + 50 * ramp(ping.progress, 0.05, 0)));
    captions.put(textures.chevron, pin, easel.px(26), { angle: Math.PI / 2, tint, alpha });
    easel.label(pingText(ping, names), below(pin, easel.px(-24)), { sizePx: 13, tint, alpha });
  }
}
