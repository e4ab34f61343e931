import { defineEffect } from "../mechanics/define.ts";

export const letNames = defineEffect({
  id: "let",
  description: "Names values or selections for the rest of this list. A name that is known gets a new value.",
  params: (p) => ({ let: p.bindings("names") }),
  run: ({ params }) => ({ names: params.let }),
});
