import { defineAbility } from "../mechanics/define.ts";

export const stance = defineAbility({
  id: "stance",
  description: "Does nothing of its own: for an ability that is all `while` and triggers, such as a block or a parry.",
});
