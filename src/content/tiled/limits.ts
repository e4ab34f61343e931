/** A map, tileset or template: 64 MB. */
export const MAX_MAP_FILE_BYTES: number = 64 * 1024 * 1024;

/** In one file. Only the deprecated XML layer format comes near it, and each costs a kilobyte to parse. */
export const MAX_XML_ELEMENTS: number = 500_000;

export const MAX_TILES_A_SIDE: number = 2000;

/** In all tile layers together. */
export const MAX_CELLS: number = 32_000_000;

/** Groups of layers inside one another. */
export const MAX_GROUP_DEPTH: number = 32;

/** After merging, with those of doors. */
export const MAX_WALL_SEGMENTS: number = 20_000;

/** Of all wall segments together, in world units. The mesh that paths are found on grows with it. */
export const MAX_WALL_LENGTH: number = 2_000_000;

export const MAX_DOORS: number = 500;

export const MAX_PLACES: number = 5000;

/** The corners of all places together. */
export const MAX_PLACE_POINTS: number = 500_000;

/** Of a door or a place. */
export const MAX_NAME_LENGTH: number = 200;

/** Any position or size in a file, either way from zero. */
export const MAX_PIXELS: number = 10_000_000;

/** The longest side of a map, in world units. */
export const MAX_MAP_UNITS: number = 16_000;

/** How far from the map's centre a wall or a place may reach along an axis, in world units. */
export const MAX_COORDINATE: number = 32_000;

/** Of a line of wall, in world units. */
export const MAX_THICKNESS: number = 128;

/** Such as `the limit of 2,000 tiles a side`. */
export function theLimit(limit: number, unit: string): string {
  return `the limit of ${limit.toLocaleString("en-US")} ${unit}`;
}

export function theSizeLimit(bytes: number, unit: string): string {
  return theLimit(bytes / 1024 / 1024, `MB ${unit}`);
}
