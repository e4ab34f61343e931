import type { Kinds, Scene } from "../../src/client/index.ts";
import type { BossRoomState } from "../../src/schema/index.ts";
import { type Field, ROOT_CLASS, STATE_CLASSES } from "../clients/model.ts";

// What the client library gives, as the kit's JSON. What is unset is written as null, so that it is checked too.

/** Only the built-in bots read these. */
const LEFT_OUT = ["bots"];
const DECIMALS = 4;

export function stateForm(state: BossRoomState): unknown {
  return classForm(ROOT_CLASS, state);
}

export function kindsForm(kinds: Kinds): unknown {
  const inFull = (kind: object): unknown =>
    mapValues(kind, (value, key) => (key === "ability" && value ? mapValues(value, formOf) : formOf(value, key)));
  const isBlank = (kind: object): boolean => Object(kind).id === "" || Object(kind).lifeTicks === 0;
  return mapValues(kinds, (value, key) =>
    Array.isArray(value)
      ? (value as object[]).map((kind) => (isBlank(kind) ? formOf(kind) : inFull(kind)))
      : formOf(value, key),
  );
}

export function sceneForm({ kinds, ships, ...scene }: Scene): unknown {
  // `abilities` is what release 1 had of `slots`.
  return formOf({ ...scene, ships: ships.map(({ abilities, ...ship }) => ship) });
}

/** Of a view or an event, with each definition in it cut down to what names it. */
export function formOf(value: unknown, key?: string): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? Number(value.toFixed(DECIMALS)) + 0 : undefined;
  if (typeof value !== "object" || key === "meta" || key === "theme") return value ?? null;
  if (Array.isArray(value)) return value.map((item) => formOf(item));
  // A cast's goal is a point, though a predicted one may be the ally that stands there.
  if (key === "goal" && value) return formOf({ x: Object(value).x, y: Object(value).y });
  const { id, index, radius, speed, lifeTicks, meta, outlines, press } = Object(value);
  if (press) return { index };
  if (meta || outlines) return id === undefined ? { radius, speed, lifeTicks } : { id };
  return mapValues(value as object, formOf);
}

function classForm(className: string, object: object): unknown {
  const { fields = [] } = STATE_CLASSES.find(({ name }) => name === className) ?? {};
  return Object.fromEntries(fields.map((field) => [field.name, fieldForm(field, Reflect.get(object, field.name))]));
}

function fieldForm({ shape, item }: Field, value: unknown): unknown {
  const itemForm = (one: unknown): unknown => (typeof one === "object" ? classForm(item, one as object) : formOf(one));
  if (value === undefined || shape === "one") return itemForm(value);
  if (shape === "array") return Array.from(value as unknown[], itemForm);
  return Object.fromEntries(Array.from(value as Map<string, unknown>, ([key, one]) => [key, itemForm(one)]));
}

function mapValues(object: object, map: (value: never, key: string) => unknown): Record<string, unknown> {
  const entries = Object.entries(object).filter(([key]) => !LEFT_OUT.includes(key));
  return Object.fromEntries(entries.map(([key, value]) => [key, map(value as never, key)]));
}
