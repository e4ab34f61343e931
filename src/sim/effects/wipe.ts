import { defineEffect } from "../mechanics/define.ts";

export const wipe = defineEffect({
  id: "wipe",
  description: "Every ship goes down.",

  run({ fight }) {
    for (const ship of fight.bodies("ships")) fight.setHealth(ship, 0);
  },
});
