import { aimedVolley } from "../abilities/aimed-volley.ts";
import { beam } from "../abilities/beam.ts";
import { blink } from "../abilities/blink.ts";
import { cone } from "../abilities/cone.ts";
import { lunge } from "../abilities/lunge.ts";
import { radialBurst } from "../abilities/radial-burst.ts";
import { spiral } from "../abilities/spiral.ts";
import { stance } from "../abilities/stance.ts";
import { strike } from "../abilities/strike.ts";
import { summon } from "../abilities/summon.ts";
import { wall } from "../abilities/wall.ts";
import { zone } from "../abilities/zone.ts";
import { armored } from "../affixes/armored.ts";
import { burningAura } from "../affixes/burning-aura.ts";
import { gated } from "../affixes/gated.ts";
import { gravityWell } from "../affixes/gravity-well.ts";
import { hardened } from "../affixes/hardened.ts";
import { periodicInvuln } from "../affixes/periodic-invuln.ts";
import { phasing } from "../affixes/phasing.ts";
import { reflectiveBurst } from "../affixes/reflective-burst.ts";
import { regenerating } from "../affixes/regenerating.ts";
import { respawnAs } from "../affixes/respawn-as.ts";
import { shielded } from "../affixes/shielded.ts";
import { shieldedRespawn } from "../affixes/shielded-respawn.ts";
import { summoner } from "../affixes/summoner.ts";
import { volatile } from "../affixes/volatile.ts";
import { chase } from "../behaviours/chase.ts";
import { escort } from "../behaviours/escort.ts";
import { flank } from "../behaviours/flank.ts";
import { hold } from "../behaviours/hold.ts";
import { kite } from "../behaviours/kite.ts";
import { orbit } from "../behaviours/orbit.ts";
import { patrol } from "../behaviours/patrol.ts";
import { strafingRun } from "../behaviours/strafing-run.ts";
import { BUILT_IN_EFFECTS } from "../effects/index.ts";
import type { Mechanic } from "./define.ts";

/** A pack cannot have these ids. It may have that of any later one, and its own then wins. This list never changes. */
export const RELEASE_1_MECHANICS: readonly Mechanic[] = [
  aimedVolley,
  beam,
  cone,
  lunge,
  radialBurst,
  spiral,
  strike,
  summon,
  wall,
  zone,
  armored,
  burningAura,
  gated,
  gravityWell,
  hardened,
  periodicInvuln,
  phasing,
  reflectiveBurst,
  regenerating,
  respawnAs,
  shieldedRespawn,
  shielded,
  summoner,
  volatile,
  chase,
  flank,
  hold,
  kite,
  orbit,
  patrol,
  strafingRun,
];

/** Every pack can use these. They are made with the same functions as a studio's own. */
export const BUILT_IN_MECHANICS: readonly Mechanic[] = [
  ...RELEASE_1_MECHANICS,
  blink,
  stance,
  escort,
  ...BUILT_IN_EFFECTS,
];
