import { defineEffect } from "../mechanics/define.ts";

export const close = defineEffect({
  id: "close",
  description: "Closes a door of the map. Whoever stands in it is put out on the nearer side.",
  params: (p) => ({ close: p.id("door") }),
  run: ({ params, fight }) => fight.map?.setOpen(params.close, false),
});
