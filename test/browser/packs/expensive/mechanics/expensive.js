import { defineAffix } from "bossroom/sim";

/** Takes 15% of a core's time, and none of its work. */
export default defineAffix({
  id: "expensive",
  name: "Expensive",
  priority: 1,
  onUpdate: () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5),
});
