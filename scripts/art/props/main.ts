import { animate } from "../effects/sketch.ts";
import type { Picture } from "../picture.ts";
import { type Animation, saveSheet } from "../sheet.ts";
import { ballista } from "./ballista.ts";
import { cage } from "./cage.ts";
import { brazier, lever, phylactery, potion } from "./fixtures.ts";
import { rune } from "./runes.ts";

function still(picture: Picture): Animation {
  return { frames: [picture], durationMs: 1000 };
}

saveSheet("art/props", {
  cage: still(cage()),
  brazier_cold: still(brazier()),
  brazier_lit: animate(8, 75, brazier),
  phylactery: animate(8, 120, phylactery),
  lever_off: animate(8, 130, (time) => lever(false, time)),
  lever_on: still(lever(true)),
  ballista: still(ballista()),
  ballista_loaded: animate(6, 100, ballista),
  potion: animate(8, 120, potion),
  rune_off: still(rune()),
  rune_on: animate(8, 100, rune),
});
