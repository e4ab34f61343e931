import { z } from "zod";
import type { Message, MessageField } from "../../sim/definitions/messages.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { ITEM_TYPES, LIST_TYPES, type ValueType } from "../../sim/script/values.ts";
import { id, MAX_AMOUNT, basicParams as p } from "./basic-params.ts";
import { isFields } from "./fields.ts";
import type { Linker } from "./linker.ts";
import { variableSchema } from "./routines.ts";
import { nameSchema } from "./script-params.ts";

const MAX_FIELDS = 16;
const MAX_LIST_LENGTH = 32;
const NO_FREE_TEXT = {
  misfit: "Players cannot send text of their own. List the words that they may send, as in [yes, no].",
};

export function messageSchema(linker: Linker): Param<Omit<Message, "id">> {
  return z
    .strictObject({
      takes: z
        .record(nameSchema, fieldSchema(linker))
        .refine((fields) => Object.keys(fields).length <= MAX_FIELDS, {
          error: `This is too long: the limit is ${MAX_FIELDS}.`,
        })
        .prefault({})
        .describe("Its fields, each with a type, a list of words, or a number's { min, max }."),
      cooldown: p.interval(1).describe("A player gets to send one more this often."),
      burst: p.count(3, { max: 30 }).describe("How many a player can send at once."),
    })
    .transform(({ takes, cooldown, ...rest }) => ({
      ...rest,
      takes: new Map(Object.entries(takes)),
      cooldownTicks: cooldown,
    }));
}

export function fieldOfType(type: ValueType): MessageField {
  const item = ITEM_TYPES[type];
  if (item) return { type: "list", item: fieldOfType(item), maxLength: MAX_LIST_LENGTH };
  if (type === "flag" || type === "body" || type === "point") return { type };
  return { type: "number", min: -MAX_AMOUNT, max: MAX_AMOUNT, isWhole: false };
}

export function typeOfField(field: MessageField): ValueType {
  return field.type === "list" ? (LIST_TYPES[typeOfField(field.item)] as ValueType) : field.type;
}

function fieldSchema(linker: Linker): Param<MessageField> {
  const type = variableSchema.transform(fieldOfType);
  const words = z
    .array(id)
    .min(1)
    .max(256)
    .transform((list): MessageField => ({ type: "text", words: list }));
  const range = z
    .strictObject({ min: p.number(0), max: p.number(), whole: p.flag(false) })
    .refine(({ min, max }) => min <= max, { error: "The `min` cannot be more than the `max`." })
    .transform(({ min, max, whole }): MessageField => ({ type: "number", min, max, isWhole: whole }));
  return linker.either([type, words, range], (written) =>
    Array.isArray(written)
      ? words
      : isFields(written)
        ? range
        : written === "text" || written === "string"
          ? NO_FREE_TEXT
          : type,
  );
}
