import {
  type Button,
  DISABLES,
  type Kinds,
  type ShipView,
  type SlotView,
  TICKS_PER_SECOND,
} from "../../../src/client/index.ts";
import { abilityEntry, dashEntry, hasDash, type KitEntry } from "../../text/kit.ts";

/** What a slot shows at one moment. */
export interface SlotDisplay {
  button: Button;
  entry: KitEntry;
  slot: SlotView | undefined;
  /** `casting` is a telegraph, a charge or a channel that is filling, and `active` a cast that has landed and lasts. */
  state: "ready" | "combo" | "casting" | "active" | "cooling" | "unaffordable" | "blocked";
  /** How full it is drawn, from 0 to 1. */
  share: number;
  /** Whole seconds until it is ready, or nothing. */
  timer: string;
  /** Such as `●●○`, if it holds several. */
  charges: string;
}

const MAX_PIPS = 5;

/** A gun has no slot, since it is always ready. */
export function slotDisplays(ship: ShipView, kinds: Kinds): SlotDisplay[] {
  const displays = (ship.slots ?? []).map((slot) => abilityDisplay(ship, slot, kinds));
  return [
    ...displays.filter(({ button }) => button === "fire"),
    ...(hasDash(ship.kind) ? [dashDisplay(ship)] : []),
    ...displays.filter(({ button }) => button !== "fire"),
  ];
}

function dashDisplay({ dashTicksLeft, kind, downed, steered, disables = 0 }: ShipView): SlotDisplay {
  const isBlocked = downed || steered || disables & (DISABLES.move | DISABLES.dash);
  return {
    ...{ button: "dash", entry: dashEntry(), slot: undefined, timer: timerOf(dashTicksLeft), charges: "" },
    state: isBlocked ? "blocked" : dashTicksLeft > 0 ? "cooling" : "ready",
    share: 1 - dashTicksLeft / Math.max(1, kind.dashCooldownTicks),
  };
}

function abilityDisplay(ship: ShipView, slot: SlotView, kinds: Kinds): SlotDisplay {
  const { button, cast, charges, maxCharges, ticksLeft, ticksToCharge, cooldownTicks } = slot;
  const state = stateOf(ship, slot);
  const waitTicks = state === "combo" ? 0 : ticksLeft || ticksToCharge;
  const pips = maxCharges > MAX_PIPS ? `×${charges}` : "●".repeat(charges).padEnd(maxCharges, "○");
  return {
    ...{ button, slot, state, entry: abilityEntry(button, slot.kind, kinds, maxCharges) },
    share: cast ? cast.progress : 1 - waitTicks / Math.max(1, cooldownTicks),
    // A wait of under a second would only flicker.
    timer: cast || Math.max(cooldownTicks, ticksLeft) < TICKS_PER_SECOND ? "" : timerOf(ticksLeft),
    charges: maxCharges > 1 ? pips : "",
  };
}

function stateOf({ downed, steered }: ShipView, slot: SlotView): SlotDisplay["state"] {
  if (slot.cast) return slot.cast.progress < 1 ? "casting" : "active";
  if (downed || steered || slot.blocked) return "blocked";
  if (slot.ticksLeft > 0) return "cooling";
  if (!slot.affordable) return "unaffordable";
  return slot.comboTicksLeft === undefined ? "ready" : "combo";
}

function timerOf(ticks: number): string {
  return ticks > 0 ? String(Math.ceil(ticks / TICKS_PER_SECOND)) : "";
}
