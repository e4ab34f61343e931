import { type SchemaType, schema, t } from "@colyseus/schema";

/** A number that a script shows. It is sent when it is set, and `meterAt` gives it at any later tick. */
export const MeterState = schema(
  {
    /** Index into the catalogue's `meters`. */
    kind: t.uint16(),
    /** The id of the body that it is on, or 0 for the fight's. */
    on: t.uint32(),
    min: t.float32(),
    max: t.float32(),
    /** What it was at `tick`. */
    value: t.float32(),
    tick: t.uint32(),
    perSecond: t.float32(),
  },
  "MeterState",
);
export type MeterState = SchemaType<typeof MeterState>;

/** What an advice's `kind` indexes. Ignore one that you do not know. */
export const ADVICE_KINDS = ["go", "avoid", "hide", "attack", "spare", "heal", "use"] as const;

/** What some ships should do now. The HUD's arrows and the bots read the same thing. */
export const AdviceState = schema(
  {
    kind: t.uint8(),
    /** Bit `i` is set if it is for seat `i + 1`. */
    seats: t.uint8(),
    /** The id of the body that it is about, or 0 if it is about (x, y). */
    on: t.uint32(),
    x: t.float32(),
    y: t.float32(),
    /** From the centre: how near to `go`, or how far off to stay to `avoid`. */
    radius: t.float32(),
    /** The pack's own text. May be empty. */
    text: t.string(),
    endTick: t.uint32(),
  },
  "AdviceState",
);
export type AdviceState = SchemaType<typeof AdviceState>;
