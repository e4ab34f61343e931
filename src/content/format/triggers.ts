import { z } from "zod";
import type { Condition, Effects, Figure, Membership, Trigger } from "../../sim/definitions/script.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { type CarrierKind, EVENTS, type EventName, isPolled } from "../../sim/script/events.ts";
import { own } from "../expressions/names.ts";
import { type Site, siteOf } from "../expressions/site.ts";
import { quote, suggestWord } from "../suggest.ts";
import { basicParams as p } from "./basic-params.ts";
import { type Complaint, describeWrongType, isRequired, type Parsing, parseField } from "./complaints.ts";
import { isFields } from "./fields.ts";
import { describeValue, parseValue } from "./formulas.ts";
import type { Linker } from "./linker.ts";
import { DURATION, figureSchema, INTERVAL } from "./live-numbers.ts";
import { isPool, membershipOf } from "./selectors.ts";
import type { Vocabulary } from "./vocabulary.ts";

type When = Pick<Trigger, "event" | "id" | "ticks" | "becomes" | "region">;

const EVENT_NAMES = Object.keys(EVENTS) as EventName[];
/** Those that say nothing without a value. */
const NEED_VALUE: readonly EventName[] = ["after", "every", "becomes", "signal"];

export function triggersSchema(v: Vocabulary, carrier: CarrierKind): Param<readonly Trigger[]> {
  const { linker } = v;
  const trigger = linker.custom(
    () => linker.shared("trigger", () => z.lazy(() => z.strictObject({ when: describeWhen(v), ...otherFields(v) }))),
    (written) => linker.scripted(() => parseTrigger(v, carrier, written)),
  );
  return p.list(trigger).prefault([]).describe("`when` an event happens, `if` a condition holds, `do` effects.");
}

function parseTrigger(v: Vocabulary, carrier: CarrierKind, written: unknown): Parsing<Trigger> {
  const { linker } = v;
  if (!isFields(written)) return { complaints: [{ path: [], message: describeWrongType(written, "object") }] };
  const origin = linker.originOf(written);
  const waiting = { ...siteOf(carrier, carrier === "cast" || carrier === "zone" ? ["target"] : []), origin };
  const when = linker.at(waiting, () => parseWhen(v, written.when));
  // With no event, what its other fields may use is not known.
  if ("complaints" in when) {
    const slips = when.complaints.some(isRequired) ? unknownKeys(v, written) : [];
    return {
      complaints:
        slips.length > 0 ? slips : when.complaints.map(({ path, message }) => ({ path: ["when", ...path], message })),
    };
  }
  const hears = whoseEvents(carrier, when.value, "of" in written);
  if (typeof hears === "object") {
    const slips = unknownKeys(v, written);
    return { complaints: slips.length > 0 ? slips : [{ path: [hears.field], message: hears.message }] };
  }
  const site = { ...siteFor(linker, carrier, when.value, hears), origin };
  const schema = linker.shared("triggerFields", () => z.strictObject({ when: z.unknown(), ...otherFields(v) }));
  const parsed = linker.at(site, () => parseField(schema, written));
  if ("complaints" in parsed) return parsed;
  const { when: _when, cooldown, ...rest } = parsed.value;
  if (rest.by && !site.supplied.has("source")) {
    return { complaints: [{ path: ["by"], message: `Nobody causes \`${when.value.event}\`, so there is no \`by\`.` }] };
  }
  const trigger = { ...rest, ...when.value, hears, cooldownTicks: cooldown, origin };
  if (trigger.event === "pressed") linker.needs.push({ reason: "the use button", origin });
  linker.triggers.push(trigger);
  return { value: trigger };
}

interface OtherFields {
  of: Param<Membership | undefined>;
  by: Param<Membership | undefined>;
  if: Param<Condition | undefined>;
  once: Param<boolean>;
  cooldown: Param<Figure>;
  chance: Param<Figure>;
  do: Param<Effects>;
}

function otherFields(v: Vocabulary): { [Key in keyof OtherFields]: OtherFields[Key] } {
  const { linker } = v;
  const membership = linker.custom<Membership>(
    () => describeValue(linker, "bodies"),
    (written) => {
      const parsed = parseValue(linker, written, "bodies");
      return "value" in parsed ? { value: membershipOf(parsed.value, isPool(parsed.value)) } : parsed;
    },
  );
  return {
    of: membership.optional().describe("Whose event: a selector. By default, that of the body that carries it."),
    by: membership.optional().describe("Who caused it: a selector."),
    if: v.condition().optional(),
    once: p.flag(false),
    cooldown: figureSchema(linker, p.duration(), DURATION).prefault(0).describe("The least time between two firings."),
    chance: figureSchema(linker, p.fraction(), { min: 0, max: 1 }).prefault(1),
    do: v.effectParser.list(),
  };
}

function unknownKeys(v: Vocabulary, written: unknown): Complaint[] {
  const anything = ["when", ...Object.keys(otherFields(v))].map((key) => [key, z.unknown().optional()]);
  const parsed = parseField(z.strictObject(Object.fromEntries(anything)), written);
  return "complaints" in parsed ? parsed.complaints : [];
}

function valueSchema(v: Vocabulary, event: EventName): Param<Omit<When, "event">> | undefined {
  const { narrowedBy } = EVENTS[event];
  if (narrowedBy) return v.linker.reference(narrowedBy).transform((id) => ({ id }));
  if (event === "entered" || event === "left") return v.linker.reference("region").transform((region) => ({ region }));
  if (event === "becomes") return v.condition().transform((becomes) => ({ becomes }));
  if (event !== "after" && event !== "every") return undefined;
  const [fixed, range] = event === "after" ? [p.duration(), DURATION] : [p.interval(), INTERVAL];
  return figureSchema(v.linker, fixed, range).transform((ticks) => ({ ticks }));
}

function describeWhen(v: Vocabulary): z.ZodType {
  const forms = EVENT_NAMES.flatMap((event) => {
    const value = valueSchema(v, event);
    return value ? z.strictObject({ [event]: value }).describe(EVENTS[event].description) : [];
  });
  return z.union([z.enum(EVENT_NAMES.filter((event) => !NEED_VALUE.includes(event))), ...forms]);
}

function parseWhen(v: Vocabulary, written: unknown): Parsing<When> {
  const refuse = (message: string, ...path: string[]): Parsing<When> => ({ complaints: [{ path, message }] });
  if (written === undefined) return refuse("This is required: the event that the trigger waits for.");
  const [name, second] = isFields(written) ? Object.keys(written) : [written];
  if (second !== undefined)
    return refuse(
      `\`when\` holds one event. Put ${quote(second)} beside \`when\`, or in a trigger of its own.`,
      String(second),
    );
  if (typeof name !== "string" || !own(EVENTS, name))
    return refuse(`${quote(name)} is not an event. ${eventHint(name)}`);
  const event = name as EventName;
  if (!isFields(written))
    return NEED_VALUE.includes(event) ? refuse(`This needs a value: write { ${event}: ... }.`) : { value: { event } };
  const value = valueSchema(v, event);
  if (!value) return refuse(`Write \`when: ${event}\`, and say whose with \`of\` beside it.`, event);
  const parsed = parseField(z.strictObject({ [event]: value }), written);
  return "value" in parsed ? { value: { event, ...parsed.value[event] } } : parsed;
}

function eventHint(written: unknown): string {
  if (typeof written === "string" && /[<>=.]/.test(written)) return "For a condition, write { becomes: ... }.";
  return suggestWord(written, EVENT_NAMES);
}

function whoseEvents(
  carrier: CarrierKind,
  { event, id, region }: When,
  hasOf: boolean,
): Trigger["hears"] | { field: string; message: string } {
  const { subject, carriers = [] } = region === undefined ? EVENTS[event] : { subject: "target" };
  const { description, supplied } = siteOf(carrier);
  if (carriers.includes(carrier) && id === undefined && !hasOf) return "carrier";
  if (!subject && hasOf) return { field: "of", message: `\`${event}\` is no body's event, so there is no \`of\`.` };
  if (!subject && carriers.length > 0) {
    return {
      field: "when",
      message: `\`${event}\` is an event of ${carriers.map((kind) => siteOf(kind).description).join(", or ")}, and this trigger is on ${description}.`,
    };
  }
  if (!subject || hasOf) return "anyone";
  if (supplied.has("owner")) return "self";
  return {
    field: "when",
    message: `On ${description}, say whose \`${event}\` is meant, with \`of: boss\`, \`of: ships\` or another selector.`,
  };
}

function siteFor(linker: Linker, carrier: CarrierKind, { event, id, region }: When, hears: Trigger["hears"]): Site {
  const isOwn = hears === "carrier";
  const isTimed = isPolled(event) && event !== "touched";
  const isOfStage = isOwn && !siteOf(carrier).supplied.has("owner");
  const missesNobody = isOwn && carrier === "bullet" && (event === "expired" || event === "ended");
  const supplies = region === undefined ? EVENTS[event].supplies : ["target"];
  const names = [
    ...(isOfStage ? [] : supplies.filter((name) => !(missesNobody && name === "target"))),
    ...(isTimed && (carrier === "cast" || carrier === "zone") ? ["target"] : []),
    ...(carrier === "bullet" && (isOwn || isTimed) ? ["angle"] : []),
  ];
  const site = { ...siteOf(carrier, names), description: `the event \`${event}\` of ${siteOf(carrier).description}` };
  if (event === "signal" && id)
    for (const [name, type] of linker.argumentsOf("signal", id)) site.locals.set(name, type);
  return site;
}
