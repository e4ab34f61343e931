import { z } from "zod";
import type { Command } from "../sim/step.ts";
import type { RecordedCommand } from "./format/records.ts";

const factor = z.number().positive().max(100).optional();
const seatCommand = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("join"),
    seat: z.int(),
    player: z.string(),
    ship: z.string(),
    loadout: z
      .object({
        weapon: z.string().optional(),
        abilities: z.array(z.string()).optional(),
        modifiers: z.object({ hull: factor, shield: factor, speed: factor, damage: factor }).optional(),
      })
      .optional(),
  }),
  z.object({ type: z.literal("leave"), seat: z.int() }),
  z.object({ type: z.literal("abandon") }),
]);

export function toRecorded(command: Command): RecordedCommand {
  if (command.type !== "input") return { ...command };
  const { moveX, moveY, aim, fire, dash, ability1, ability2, use = false } = command.controls;
  return [
    command.seat,
    moveX,
    moveY,
    aim,
    Number(fire) | (Number(dash) << 1) | (Number(ability1) << 2) | (Number(ability2) << 3) | (Number(use) << 4),
  ];
}

export function fromRecorded(recorded: RecordedCommand): Command {
  if (!Array.isArray(recorded)) return seatCommand.parse(recorded);
  const [seat, moveX, moveY, aim, buttons] = recorded;
  const [fire, dash, ability1, ability2] = [1, 2, 4, 8].map((bit) => (buttons & bit) !== 0) as [
    boolean,
    boolean,
    boolean,
    boolean,
  ];
  const use = (buttons & 16) !== 0;
  return { type: "input", seat, controls: { moveX, moveY, aim, fire, dash, ability1, ability2, ...(use && { use }) } };
}
