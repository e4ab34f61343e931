import { bat } from "./bat.ts";
import { saveBody } from "./body.ts";
import { cleric } from "./cleric.ts";
import { cultist } from "./cultist.ts";
import { dragon } from "./dragon.ts";
import { gaoler } from "./gaoler.ts";
import { imp } from "./imp.ts";
import { knight } from "./knight.ts";
import { mage } from "./mage.ts";
import { queen } from "./queen.ts";
import { ranger } from "./ranger.ts";
import { archer, skeleton } from "./skeletons.ts";
import { slime } from "./slime.ts";
import { wraith } from "./wraith.ts";

const FOLDERS = {
  heroes: { knight, ranger, mage, cleric },
  monsters: { skeleton, archer, cultist, wraith, bat, slime, imp },
  bosses: { gaoler, queen, dragon },
};

for (const [folder, bodies] of Object.entries(FOLDERS))
  for (const [name, draw] of Object.entries(bodies)) saveBody(`art/${folder}/${name}`, draw());
