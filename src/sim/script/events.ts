import type { Point } from "../../motion/index.ts";
import type { Body } from "../mechanics/fight.ts";
import type { Value } from "./values.ts";

export const HIT_KINDS = ["bullet", "beam", "zone", "contact", "status", "direct"] as const;
/** How a hit came. `direct` is a strike, a lunge or a `damage` effect. */
export type HitKind = (typeof HIT_KINDS)[number];

/** Something that has happened in a fight. Each field means the same in every event that has it. */
export interface FightEvent {
  readonly name: EventName;
  /** The status, ability, signal, phase or region that it is about. */
  readonly id?: string | undefined;
  /** Who caused it. */
  readonly source?: Body | undefined;
  /** Whom it happened to. */
  readonly target?: Body | undefined;
  readonly here?: Point | undefined;
  /** The mechanic behind a hit or a death, such as `ability:warden.fan`. */
  readonly cause?: string | undefined;
  /** Damage, healing or stacks. */
  readonly amount?: number | undefined;
  readonly kind?: HitKind | undefined;
  readonly tags?: readonly string[] | undefined;
  /** Where a hit came from. */
  readonly origin?: Point | undefined;
  /** Which way a bullet flew, in radians. */
  readonly angle?: number | undefined;
  /** A signal's arguments. */
  readonly args?: Readonly<Record<string, Value>> | undefined;
}

export type CarrierKind = "run" | "level" | "boss" | "phase" | "body" | "status" | "cast" | "zone" | "bullet";

/** The names that an event gives to expressions. `here` is in all of them. */
export type EventField = "source" | "target" | "amount" | "kind" | "tags" | "origin" | "angle";

export interface EventSpec {
  readonly description: string;
  readonly supplies: readonly EventField[];
  /** The body whose event it is. Without one it is the fight's, or only a carrier's. */
  readonly subject?: "source" | "target";
  /** On these it means "this one's", unless the trigger names another. */
  readonly carriers?: readonly CarrierKind[];
  /** What `when: { event: ... }` narrows it by. */
  readonly narrowedBy?: "status" | "ability" | "signal" | "phase";
}

const BOTH = ["source", "target"] as const;
export const HIT_FIELDS = [...BOTH, "amount", "kind", "tags", "origin"] as const;
const OF_BODY = { supplies: BOTH, subject: "target" } as const;
const OF_HIT = { supplies: HIT_FIELDS, subject: "target" } as const;
const OF_CAST = { supplies: BOTH, subject: "source", narrowedBy: "ability" } as const;
const OF_STATUS = { supplies: [...BOTH, "amount"], subject: "target", narrowedBy: "status" } as const;
const OF_ZONE = { supplies: BOTH, carriers: ["zone"] } as const;
const STAGES = ["run", "level", "boss", "phase"] as const;

const events = {
  spawned: { ...OF_BODY, description: "A body appears or takes a new form, or a ship enters a level." },
  damaged: { ...OF_HIT, description: "A body loses health or shield." },
  blocked: { ...OF_HIT, carriers: ["bullet"], description: "A guard cancels a hit, or terrain stops this bullet." },
  dealt: { ...OF_HIT, subject: "source", description: "A body deals damage." },
  healed: { ...OF_HIT, description: "A body gains health." },
  died: { ...OF_BODY, description: "A body is killed, or a ship goes down." },
  despawned: { ...OF_BODY, supplies: ["target"], description: "A body goes without dying, or a ship leaves." },
  revived: { ...OF_BODY, description: "A body is brought back." },
  touched: { ...OF_BODY, description: "Another body comes to touch it." },
  used: { ...OF_BODY, description: "A ship uses it." },
  pressed: { supplies: ["source"], subject: "source", description: "A ship presses the use button." },
  detached: { ...OF_BODY, description: "A body comes loose from the one that it followed." },
  started: { ...OF_CAST, carriers: [...STAGES, "cast", "zone"], description: "A cast begins, or this does." },
  landed: { ...OF_CAST, carriers: ["cast", "zone"], description: "A telegraph is over." },
  interrupted: { ...OF_CAST, carriers: ["cast", "zone"], description: "A cast is stopped." },
  hit: { ...OF_CAST, supplies: HIT_FIELDS, carriers: ["cast", "zone", "bullet"], description: "An attack hits." },
  applied: { ...OF_STATUS, carriers: ["status"], description: "A status is applied, or gains stacks." },
  expired: { ...OF_STATUS, carriers: ["status", "zone", "bullet"], description: "Its time runs out." },
  removed: { ...OF_STATUS, carriers: ["status"], description: "A status is taken off early, or used up." },
  entered: { ...OF_ZONE, description: "A body comes into this zone, or into a region of the map." },
  left: { ...OF_ZONE, description: "A body is no longer in this zone, or in a region of the map." },
  ended: {
    supplies: BOTH,
    carriers: ["phase", "status", "cast", "zone", "bullet"],
    description: "This is over, whichever way.",
  },
  signal: { supplies: ["source"], narrowedBy: "signal", description: "A signal is sent." },
  phase: { supplies: [], narrowedBy: "phase", description: "A phase begins." },
  won: { supplies: [], description: "The level is won. What does not wait still runs." },
  after: { supplies: [], description: "Once, this many seconds after its carrier began." },
  every: { supplies: [], description: "Each time that this many seconds have passed." },
  becomes: { supplies: [], description: "A condition turns true." },
} as const satisfies Record<string, EventSpec>;

/** What a trigger's `when` can be. */
export type EventName = keyof typeof events;
export const EVENTS: Readonly<Record<EventName, EventSpec>> = events;

/** Nothing sends these: the triggers that wait for them are looked at on every tick. */
export function isPolled(name: EventName): boolean {
  return name === "after" || name === "every" || name === "becomes" || name === "touched";
}
