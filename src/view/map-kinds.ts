import type { MapGeometry } from "../map/index.ts";

/** A map's walls and doors. `art` is the name of the asset that holds its `MapArt`, if it has images. */
export interface MapKind extends MapGeometry {
  id: string;
  art: string | undefined;
}

const MAX_KEPT = 256;
const parsed = new Map<string, { geometry: string; kind: MapKind }>();

/** The same object for every catalogue that has this map, so that the bots of all rooms share its paths. */
export function mapKindOf({ id, geometry, art }: { id: string; geometry: string; art?: string | undefined }): MapKind {
  const known = parsed.get(id);
  if (known?.geometry === geometry && known.kind.art === art) return known.kind;
  if (parsed.size === MAX_KEPT) parsed.clear();
  const kind = { ...(JSON.parse(geometry) as MapGeometry), id, art };
  parsed.set(id, { geometry, kind });
  return kind;
}
