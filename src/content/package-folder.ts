import { createRequire } from "node:module";
import path from "node:path";

/** Where Bossroom's own files are, whether it runs from its sources, from `dist` or from an install. */
export const PACKAGE_FOLDER: string = path.dirname(createRequire(import.meta.url).resolve("bossroom/package.json"));
