import { angleTo } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

export const hold = defineBehaviour({
  id: "hold",
  description: "Stays where it is and watches its target.",
  steer: ({ self, target }) => ({ heading: angleTo(self, target), throttle: 0 }),
});
