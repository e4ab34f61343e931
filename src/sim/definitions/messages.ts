import { toTicks } from "../../motion/index.ts";

/** What one field of a message may hold. */
export type MessageField = { isOptional?: boolean } & (
  | { type: "number"; min: number; max: number; isWhole: boolean }
  | { type: "text"; words: readonly string[] }
  | { type: "flag" | "body" | "point" }
  | { type: "list"; item: MessageField; maxLength: number }
);

/** A signal that can come from outside the fight. Each sender has `burst` to send, and gets one back every `cooldownTicks`. */
export interface Message {
  id: string;
  takes: ReadonlyMap<string, MessageField>;
  cooldownTicks: number;
  burst: number;
}

export const PING_KINDS = ["look", "attack", "danger", "help"] as const;

/** Every pack has it. With neither `at` nor `on`, it marks where its sender is. */
export const PING: Message = {
  id: "ping",
  takes: new Map<string, MessageField>([
    ["kind", { type: "text", words: PING_KINDS, isOptional: true }],
    ["at", { type: "point", isOptional: true }],
    ["on", { type: "body", isOptional: true }],
  ]),
  cooldownTicks: toTicks(1),
  burst: 3,
};
