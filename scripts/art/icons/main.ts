import { saveSheet } from "../sheet.ts";
import { ITEMS } from "./items.ts";
import { SPELLS } from "./spells.ts";
import { WEAPONS } from "./weapons.ts";

const icons = Object.entries({ ...WEAPONS, ...SPELLS, ...ITEMS });
saveSheet(
  "art/icons",
  Object.fromEntries(icons.map(([tag, icon]) => [tag, { frames: [icon.outlined()], durationMs: 1000 }])),
);
