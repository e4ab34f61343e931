import type { Point, Scene, Sound } from "../../src/client/index.ts";
import { assetsAt, assetsOf, assetsOfBullet, gameAssets, sceneAsset, sceneAssets } from "../assets/current.ts";
import type { Change } from "../changes/change.ts";
import { distance, ramp } from "../geometry.ts";
import { playMusic, playSound } from "./mixer.ts";

export interface Listener extends Point {
  seat: number | undefined;
}

/** A sound, and where it comes from unless it is heard everywhere. */
type PlacedSound = readonly [sound: Sound | undefined, from?: Point];

/** How far from the middle of the screen a sound starts to fade, and how far it carries. */
const [NEAR, FAR] = [450, 2200];
/** A team-mate's attacks are quieter than the player's own. */
const OTHER_SHIP_LOUDNESS = 0.5;

export function playFightSounds(changes: readonly Change[], scene: Scene, listener: Listener): void {
  for (const change of changes) {
    const [sound, from] = soundOf(change, scene, listener.seat);
    const seat = seatBehind(change);
    const share = seat !== 0 && seat !== listener.seat ? OTHER_SHIP_LOUDNESS : 1;
    playSound(sound, share * (from ? ramp(distance(from, listener), FAR, NEAR) : 1));
  }
  // Between levels, what was playing goes on.
  if (scene.phase !== "playing") playMusic(undefined);
  else if (!scene.level.cleared) playMusic(sceneAsset(scene, "music"));
}

export function soundOf(change: Change, scene: Scene, seat: number | undefined): PlacedSound {
  const game = gameAssets().sounds ?? {};
  const ownOnly = ({ id }: { id: number }, sound: Sound | undefined): PlacedSound => [id === seat ? sound : undefined];
  const hostile = (attack: { seat: number }, sound: Sound | undefined): Sound | undefined =>
    attack.seat === 0 ? sound : undefined;
  switch (change.type) {
    case "enemySpawned":
      return [assetsOf(change.enemy.kind).sound, change.enemy];
    case "enemyHurt":
      return [assetsOf(change.enemy.kind).hurtSound ?? game.hit, change.enemy];
    case "enemyRemoved":
      return [assetsOf(change.enemy.kind).dieSound ?? (change.isDeath ? game.kill : undefined), change.enemy];
    case "enemyCast":
      return [assetsOf(change.ability).sound ?? (change.enemy.isBoss ? game.warning : undefined), change.enemy];
    case "shipSpawned":
      return [assetsOf(change.ship.kind).sound, change.ship];
    case "shipHurt":
      return ownOnly(change.ship, assetsOf(change.ship.kind).hurtSound ?? game.hurt);
    case "shipHealed":
      return ownOnly(change.ship, change.amount >= 3 ? game.heal : undefined);
    case "shipDowned":
      return [assetsOf(change.ship.kind).dieSound ?? game.down];
    case "shipRevived":
      return [game.revive];
    case "shipDashed":
      return ownOnly(change.ship, game.dash);
    case "shipCast":
      return [assetsOf(change.ability).sound, change.ship];
    case "upgradeTaken":
      return ownOnly(change.ship, game.upgrade);
    case "statusGained":
      return [assetsOf(change.status).sound, change.body];
    case "volleyFired":
      return [
        assetsOfBullet(change.bullet.kind, scene.kinds).sound ?? hostile(change.bullet, game.shot),
        change.bullet,
      ];
    case "bulletHit":
      return [assetsOfBullet(change.bullet.kind, scene.kinds).impactSound, change.bullet];
    case "zoneLanded": {
      const { zone } = change;
      return [
        assetsOf(zone.mechanic).impactSound ?? (zone.advice === "ignore" ? undefined : hostile(zone, game.blast)),
        zone,
      ];
    }
    case "beamLanded":
      return [assetsOf(change.beam.mechanic).impactSound, change.beam];
    case "pillarFell":
      return [game.blast, change.pillar];
    case "cueShown":
      return [assetsAt(`cue:${change.cue.kind.id}`).sound];
    case "levelStarted": {
      const { boss, level, run } = sceneAssets(scene);
      return [boss.sound ?? level.sound ?? (scene.level.number === 1 ? run.sound : undefined) ?? game.level];
    }
    case "phaseStarted":
      return [sceneAssets(scene).phase.sound];
    case "levelCleared":
      return [game.cleared];
    case "runEnded":
      return [scene.phase === "victory" ? game.victory : game.defeat];
    case "doorMoved":
      return [game.door];
    case "pinged":
      return [game.ping];
    case "abilityUsed":
    case "shipBlinked":
      return [undefined];
  }
}

/** The ship whose attack it is, or 0. */
function seatBehind(change: Change): number {
  if (change.type === "shipCast") return change.ship.id;
  return "bullet" in change ? change.bullet.seat : "zone" in change ? change.zone.seat : 0;
}
