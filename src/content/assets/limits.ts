/** An image, a sheet's JSON or a sound: 32 MB. */
export const MAX_ASSET_BYTES: number = 32 * 1024 * 1024;

/** All sprites and sounds together, which a server keeps in memory: 256 MB. */
export const MAX_TOTAL_ASSET_BYTES: number = 256 * 1024 * 1024;

/** Of a sprite's image. Most graphics cards take no larger texture. */
export const MAX_IMAGE_SIDE: number = 8192;

/** In one sheet. */
export const MAX_FRAMES: number = 10_000;

/** Of all sheets and of all sprites' animations together, each of which is a part of the manifest. */
export const MAX_TOTAL_FRAMES: number = 200_000;
