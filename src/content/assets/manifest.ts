import type { Assets, GameAssets, Manifest } from "../../assets/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import type { Boss } from "../../sim/definitions/encounter.ts";
import type { MapSource } from "../document.ts";
import { IMAGE_FILE } from "../files/file-names.ts";
import { assetName } from "./files.ts";
import type { AssetLibrary } from "./library.ts";

type Definitions = Pick<
  Content,
  "ships" | "enemies" | "weapons" | "abilities" | "statuses" | "cues" | "bullets" | "bosses" | "runs"
>;
type Owner = readonly [key: string, assets: Assets | undefined];

/** All files that clients may fetch, and among them the manifest. */
export function listAssets(
  definitions: Definitions,
  game: GameAssets,
  library: AssetLibrary | undefined,
  maps: readonly MapSource[],
): Pick<Content, "assets" | "manifest"> {
  const assets = new Map([library?.files, ...maps.map((map) => map.assets)].flatMap((files = new Map()) => [...files]));
  if (assets.size === 0) return { assets, manifest: undefined };
  const manifest: Manifest = {
    game,
    definitions: Object.fromEntries(ownersIn(definitions).flatMap(([key, own]) => (own ? [[key, own]] : []))),
    sheets: library?.sheets ?? [],
    files: Object.fromEntries(Array.from(assets, ([name, { length }]) => [name, length])),
    images: [...assets.keys()].filter((name) => IMAGE_FILE.test(name)),
  };
  return withManifest(assets, manifest);
}

export function withManifest(
  assets: Map<string, Uint8Array>,
  manifest: Manifest,
): Pick<Content, "assets" | "manifest"> {
  const bytes = Buffer.from(JSON.stringify(manifest));
  const name = assetName(bytes, ".json");
  return { assets: assets.set(name, bytes), manifest: name };
}

function ownersIn({ ships, enemies, weapons, abilities, statuses, cues, bullets, bosses, runs }: Definitions): Owner[] {
  const plain = Object.entries({ weapon: weapons, ability: abilities, status: statuses, cue: cues, run: runs });
  return [
    ...plain.flatMap(([kind, all]) => [...all.values()].map(({ id, assets }): Owner => [`${kind}:${id}`, assets])),
    ...Object.entries({ ship: ships, enemy: enemies }).flatMap(([kind, all]) =>
      [...all.values()].map(({ id, assets, radius }): Owner => [`${kind}:${id}`, assets && { ...assets, radius }]),
    ),
    ...bullets.map(({ assets }, index): Owner => [`bullet:${index}`, assets]),
    ...[...bosses.values()].flatMap((boss): Owner[] => [
      [`boss:${boss.id}`, withPortrait(boss, enemies)],
      ...boss.phases.map(({ id, assets }): Owner => [`phase:${boss.id}.${id}`, assets]),
    ]),
    ...[...runs.values()].flatMap(({ id, levels }) =>
      levels.map(({ assets }, index): Owner => [`level:${id}.${index + 1}`, assets]),
    ),
  ];
}

function withPortrait({ assets, bodies }: Boss, enemies: Definitions["enemies"]): Assets | undefined {
  const body = enemies.get(bodies[0]?.enemy ?? "")?.assets;
  const icon = assets?.icon ?? body?.icon ?? body?.sprite;
  return icon ? { ...assets, icon } : assets;
}
