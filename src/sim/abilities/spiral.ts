import { FULL_TURN, SECONDS_PER_TICK } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";

export const spiral = defineAbility({
  id: "spiral",
  description: "Turning arms of bullets for as long as the ability sustains.",
  needsSustain: true,
  params: (p) => ({
    bullet: p.bullet(),
    arms: p.count(4),
    turn: p.angle(70).describe("Degrees a second. Negative turns anticlockwise."),
    every: p.interval(0.2).describe("Between two bullets of an arm."),
  }),
  state: () => ({ elapsedTicks: 0 }),

  // Ring by ring and not all at once, so that a long spiral does not use up the room's bullets before they fly.
  onSustain({ origin, params, state, fight, angle }) {
    const elapsedTicks = state.elapsedTicks++;
    if (elapsedTicks % params.every !== 0) return;
    fight.fire({
      bullet: params.bullet,
      x: origin.x,
      y: origin.y,
      angle: angle + params.turn * elapsedTicks * SECONDS_PER_TICK,
      stepAngle: FULL_TURN / params.arms,
      count: params.arms,
    });
  },
});
