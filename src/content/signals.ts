import { toTicks } from "../motion/index.ts";
import type { Content } from "../sim/definitions/content.ts";
import { type Message, PING } from "../sim/definitions/messages.ts";
import { isFields } from "./format/fields.ts";
import { fieldOfType, messageSchema, typeOfField } from "./format/player-messages.ts";
import type { EntryParser } from "./parser.ts";
import { quote } from "./suggest.ts";

/** A backend is trusted, but each signal is a command that a replay keeps. */
const BACKEND_RATE = { cooldownTicks: toTicks(0.1), burst: 30 };

/** Makes messages' fields known as their signals' arguments. Must come after the signals, and before any expression. */
export function parseMessages(parser: EntryParser): Pick<Content, "messages" | "signals"> {
  const { linker } = parser.vocabulary;
  const declared = parser.entriesOf("messages").flatMap((entry) => {
    const parsed = parser.parse(entry, messageSchema(linker));
    return parsed ? { id: entry.id, ...parsed.value } : [];
  });
  const messages = new Map([PING, ...declared].map((message) => [message.id, message]));
  for (const entry of parser.entriesOf("messages", "signals")) {
    const name = String(entry.path.at(-1));
    if (name === PING.id) parser.complain(entry, [], `${quote(name)} is built in. Choose another name.`);
    else if (entry.section === "signals" && messages.has(name))
      parser.complain(
        entry,
        [],
        `${quote(name)} is already a message, which arrives as a signal. Delete one of the two.`,
      );
    // Its triggers would otherwise report each of its fields as well.
    const takes = entry.section === "messages" && !messages.has(name) && isFields(entry.data) && entry.data.takes;
    for (const field of isFields(takes) ? Object.keys(takes) : []) linker.lostNames.add(field);
  }
  for (const { id, takes } of messages.values())
    linker.arguments.set(`signal ${id}`, new Map(Array.from(takes, ([name, field]) => [name, typeOfField(field)])));

  linker.scope = undefined;
  const ids = [...linker.visible("signal"), ...parser.entriesOf("signals").map(({ id }) => id)];
  const signalOf = (id: string): Message => {
    const types = linker.arguments.get(`signal ${id}`) ?? [];
    const takes = messages.get(id)?.takes ?? new Map(Array.from(types, ([name, type]) => [name, fieldOfType(type)]));
    return { id, takes, ...BACKEND_RATE };
  };
  return { messages, signals: new Map(ids.filter((id) => id !== PING.id).map((id) => [id, signalOf(id)])) };
}
