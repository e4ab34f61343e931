import { saveSheet } from "../sheet.ts";
import { BLASTS } from "./blasts.ts";
import { BULLETS } from "./bullets.ts";
import { BURSTS } from "./bursts.ts";
import { FIELDS } from "./fields.ts";
import { HITS } from "./hits.ts";
import { STATUSES } from "./statuses.ts";
import { STRIKES } from "./strikes.ts";

saveSheet("art/effects", { ...BULLETS, ...FIELDS, ...STATUSES, ...HITS, ...STRIKES, ...BURSTS, ...BLASTS });
