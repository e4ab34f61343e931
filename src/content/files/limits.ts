/** 1 MB. */
export const MAX_FILE_BYTES: number = 1024 * 1024;

/** Content files and mechanics together. */
export const MAX_PACK_FILES: number = 2000;

/** Maps and lists inside one another, and folders inside a pack. */
export const MAX_NESTING: number = 32;

/** How much text a file's aliases may stand for, all together: 1 MB. */
export const MAX_ALIAS_CHARACTERS: number = 1024 * 1024;

/** Past this many, a file is unlikely to be content at all, and the rest are only counted. */
export const MAX_PROBLEMS_PER_FILE: number = 100;

export const FILE_TOO_LARGE: string =
  `The file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MB a content file. ` +
  "Split it, or move it out of the pack.";

export const TOO_MANY_FILES: string =
  `The folder holds more than the limit of ${MAX_PACK_FILES.toLocaleString("en-US")} files a pack. ` +
  "Check that it is the pack's own folder, or split the pack.";

export const DATA_TOO_DEEP: string = `The data is nested deeper than the limit of ${MAX_NESTING} levels. Flatten it.`;

export const FOLDER_TOO_DEEP: string = `Folders are nested deeper than the limit of ${MAX_NESTING} levels. Move this one up.`;

export const ALIASES_TOO_LARGE: string =
  `Written out, this file's aliases would pass the limit of ${MAX_ALIAS_CHARACTERS / 1024 / 1024} MB. ` +
  "Use fewer aliases inside anchors.";
