import { winding } from "../../map/index.ts";
import { clamp, type Point, type ZoneArea, zoneContains } from "../../motion/index.ts";
import type { Body } from "../mechanics/fight.ts";

/** A shape on the ground: that of a zone at this tick, or one that an expression drew. */
export interface Area extends ZoneArea, Point {
  /** Set if it is a zone's, so that the zone can be cleared or resized. @internal */
  readonly zoneId?: number;
  /** Set if it is a map's region: its polygons. The rest then describes a circle round them. @internal */
  readonly polygons?: readonly (readonly number[])[];
}

export function areaContains(area: Area, point: Point): boolean {
  return area.polygons?.some((polygon) => winding(polygon, point) !== 0) ?? zoneContains(area, area, point);
}

/** What each type of expression gives. Angles are numbers, in degrees. */
export interface ValueTypes {
  number: number;
  flag: boolean;
  text: string;
  body: Body | undefined;
  point: Point | undefined;
  area: Area | undefined;
  numbers: readonly number[];
  bodies: readonly Body[];
  points: readonly Point[];
  areas: readonly Area[];
}

/** The type of an expression, a variable or an argument. */
export type ValueType = keyof ValueTypes;
/** Whatever an expression can give or a script can remember. */
export type Value = ValueTypes[ValueType];

export const ITEM_TYPES: Readonly<Partial<Record<ValueType, ValueType>>> = {
  numbers: "number",
  bodies: "body",
  points: "point",
  areas: "area",
};

export const LIST_TYPES: Readonly<Partial<Record<ValueType, ValueType>>> = {
  number: "numbers",
  body: "bodies",
  point: "points",
  area: "areas",
};

/** What stands for a value that was never set, or for a part of a body that is not there. */
export function emptyValue(type: ValueType): Value {
  if (ITEM_TYPES[type]) return [];
  return type === "number" ? 0 : type === "flag" ? false : type === "text" ? "" : undefined;
}

const MAX_MAGNITUDE = 1e12;

/** Every number of an expression passes through here, so none is NaN or infinite. */
export function tame(value: number): number {
  return Number.isNaN(value) ? 0 : clamp(value, -MAX_MAGNITUDE, MAX_MAGNITUDE);
}
