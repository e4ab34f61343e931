import { z } from "zod";
import { NO_CONTROLS, packButtons, unpackButtons, withButtons } from "../motion/index.ts";
import type { Command } from "../sim/step.ts";
import type { RecordedCommand } from "./format/records.ts";

const factor = z.number().positive().max(100).optional();
const otherCommand = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("join"),
    seat: z.int(),
    player: z.string(),
    ship: z.string(),
    loadout: z
      .object({
        weapon: z.string().optional(),
        abilities: z.array(z.string()).optional(),
        upgrades: z.array(z.string()).optional(),
        modifiers: z.object({ hull: factor, shield: factor, speed: factor, damage: factor }).optional(),
      })
      .optional(),
  }),
  z.object({ type: z.literal("leave"), seat: z.int() }),
  z.object({ type: z.literal("upgrade"), seat: z.int(), upgrade: z.string() }),
  z.object({
    type: z.literal("message"),
    seat: z.int().optional(),
    name: z.string(),
    fields: z.record(z.string(), z.unknown()).optional(),
  }),
  z.object({ type: z.literal("abandon") }),
]);

export function toRecorded(command: Command): RecordedCommand {
  if (command.type !== "input") return { ...command };
  const { seat, controls } = command;
  const { moveX, moveY, aim, aimDistance = 0, ally = 0 } = controls;
  const buttons = packButtons(controls);
  return aimDistance || ally
    ? [seat, moveX, moveY, aim, buttons, aimDistance, ally]
    : [seat, moveX, moveY, aim, buttons];
}

export function fromRecorded(recorded: RecordedCommand): Command {
  if (!Array.isArray(recorded)) return otherCommand.parse(recorded);
  const [seat, moveX, moveY, aim, buttons, aimDistance, ally] = recorded;
  const controls = withButtons({ ...NO_CONTROLS, moveX, moveY, aim, aimDistance, ally }, unpackButtons(buttons));
  return { type: "input", seat, controls };
}
