import { z } from "zod";
import { packButtons, withButtons } from "../motion/index.ts";
import type { Command } from "../sim/step.ts";
import { inputSchema, type RecordedCommand } from "./format/records.ts";

/** `fire`, `dash`, `ability1` and `ability2`. */
const RELEASE_1_BUTTON_BITS = 0b1111;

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
  const input: z.infer<typeof inputSchema> = [seat, moveX, moveY, aim, buttons];
  if (aimDistance || ally) input.push(aimDistance, ally);
  // Release 1 calls a file corrupt for a bare input that it does not know, but can play one with any other command.
  return input.length === 5 && buttons <= RELEASE_1_BUTTON_BITS ? input : { type: "input", input };
}

export function fromRecorded(recorded: RecordedCommand): Command {
  if (!Array.isArray(recorded) && recorded.type !== "input") return otherCommand.parse(recorded);
  const input = Array.isArray(recorded) ? recorded : inputSchema.parse(recorded.input);
  const [seat, moveX, moveY, aim, buttons, aimDistance, ally] = input;
  const controls = withButtons({ moveX, moveY, aim, aimDistance, ally }, buttons);
  return { type: "input", seat, controls };
}
