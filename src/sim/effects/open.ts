import { defineEffect } from "../mechanics/define.ts";

export const open = defineEffect({
  id: "open",
  description: "Opens a door of the map.",
  params: (p) => ({ open: p.id("door") }),
  run: ({ params, fight }) => fight.map?.setOpen(params.open, true),
});
