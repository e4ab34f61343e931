import { defineEffect } from "../mechanics/define.ts";

export const win = defineEffect({
  id: "win",
  description: "The party wins the level.",
  run: ({ fight }) => fight.win(),
});
